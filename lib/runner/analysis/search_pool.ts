import { type Job, Thread } from "../../platform/threads.ts";
import type { Rules } from "../../rules/rules.ts";
import { groupByLength } from "../../solver/search/lexicon.ts";
import { Searches } from "../../solver/search/searches.ts";

/** A list of at most this many words is searched in less time than a thread takes to start. */
const TINY_LIST = 300;
/** A list has few costly lengths, so more threads than this would only take memory. */
const MAX_THREADS = 8;

/** What a job is given of one word length. It is the same object for every job of that length. */
export interface LengthGroup {
  /** The list's words of that length, in the list's order, duplicates included. */
  words: readonly string[];
  /** Of those words alone. */
  searches: Searches;
}

interface LengthRequest<Input> {
  length: number;
  /** Sent with a length's first job on each thread. */
  setup: { words: readonly string[]; rules: Rules } | undefined;
  input: Input;
}

/** Work on the words of one length. Like any job, it must be listed in `lib/cli/jobs.ts`. */
export interface LengthJob<Input, Output> extends Job<LengthRequest<Input>, Output> {
  runOn(group: LengthGroup, input: Input): Output;
}

/** In a worker: the lengths that it has been given. A worker belongs to one pool. */
const workerGroups = new Map<number, LengthGroup>();

/** Makes a job for a {@link SearchPool}. Its input and output must be plain data. */
export function lengthJob<Input, Output>(
  name: string,
  runOn: (group: LengthGroup, input: Input) => Output,
): LengthJob<Input, Output> {
  const run = (request: LengthRequest<Input>): Output =>
    runOn(groupFor(request, workerGroups), request.input);
  return { name, run, runOn };
}

function groupFor(
  { length, setup }: LengthRequest<unknown>,
  groups: Map<number, LengthGroup>,
): LengthGroup {
  if (setup) {
    groups.set(length, { words: setup.words, searches: new Searches(setup.words, setup.rules) });
  }
  return groups.get(length)!;
}

/** How a pool runs. */
export interface PoolOptions {
  /** Closes the pool, and rejects every unfinished job with the signal's reason. */
  signal?: AbortSignal;
  /** At most this many threads; 0 runs jobs on the caller's. By default, one for each core. */
  threads?: number;
}

/** A thread, started by its first job, or else the caller's own. */
interface Slot {
  thread?: Thread;
  busy: boolean;
  /** The lengths whose words it has been sent. */
  knows: Set<number>;
}

interface Task {
  job: LengthJob<unknown, unknown>;
  length: number;
  input: unknown;
  result: PromiseWithResolvers<unknown>;
}

/**
 * Runs jobs on a list's word lengths in parallel. A length stays on the thread that first took it,
 * so its search is built once. Its jobs run in the order asked for, so their results do not depend
 * on the number of threads.
 */
export class SearchPool {
  /** The most threads that it starts. At 0, jobs run on the caller's. */
  readonly threads: number;
  readonly #words: Map<number, string[]>;
  readonly #rules: Rules;
  readonly #signal: AbortSignal | undefined;
  readonly #slots: Slot[];
  readonly #slotOf = new Map<number, Slot>();
  /** The lengths that are searched on the caller's thread, if the pool has no others. */
  readonly #localGroups: Map<number, LengthGroup> | undefined;
  readonly #waiting: Task[] = [];
  readonly #unfinished = new Set<Task>();
  readonly #onAbort = (): void => this.close();
  #closed = false;

  constructor(words: readonly string[], rules: Rules, { signal, threads }: PoolOptions = {}) {
    this.#words = groupByLength(words);
    this.#rules = rules;
    this.threads = threads ??= words.length <= TINY_LIST
      ? 0
      : Math.min(navigator.hardwareConcurrency, MAX_THREADS);
    this.#slots = Array.from(
      { length: Math.max(1, threads) },
      () => ({ busy: false, knows: new Set() }),
    );
    this.#localGroups = threads === 0 ? new Map() : undefined;
    this.#signal = signal;
    signal?.addEventListener("abort", this.#onAbort);
  }

  /** The list's word lengths, shortest first. */
  get lengths(): number[] {
    return [...this.#words.keys()];
  }

  /** The list's words of one length. */
  wordsOf(length: number): readonly string[] {
    return this.#words.get(length) ?? [];
  }

  /** Runs a job on one length. Ask for all lengths before awaiting any: the costliest go first. */
  run<Input, Output>(job: LengthJob<Input, Output>, length: number, input: Input): Promise<Output> {
    if (this.#closed || this.#signal?.aborted) return Promise.reject(this.#closeReason());
    const task = { job, length, input, result: Promise.withResolvers() };
    this.#waiting.push(task);
    this.#unfinished.add(task);
    queueMicrotask(() => this.#startTasks());
    return task.result.promise as Promise<Output>;
  }

  /** Lets any thread take a length's next job, which cannot then rely on what earlier ones built. */
  release(length: number): void {
    this.#slotOf.delete(length);
  }

  /** Ends the threads at once, and rejects every unfinished job. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#signal?.removeEventListener("abort", this.#onAbort);
    for (const { thread } of this.#slots) thread?.terminate();
    this.#waiting.length = 0;
    for (const { result } of this.#unfinished) result.reject(this.#closeReason());
  }

  #closeReason(): unknown {
    return this.#signal?.reason ?? new DOMException("The search pool is closed", "AbortError");
  }

  #startTasks(): void {
    for (const slot of this.#slots) {
      const task = slot.busy ? undefined : this.#takeTaskFor(slot);
      if (!task) continue;
      slot.busy = true;
      this.#runOn(slot, task).finally(() => {
        this.#unfinished.delete(task);
        slot.busy = false;
        this.#startTasks();
      }).then(task.result.resolve, task.result.reject);
    }
  }

  /** The oldest task that only this slot can run, or else the first of the costliest new length. */
  #takeTaskFor(slot: Slot): Task | undefined {
    let task = this.#waiting.find(({ length }) => this.#slotOf.get(length) === slot);
    task ??= this.#waiting.filter(({ length }) => !this.#slotOf.has(length))
      .sort((a, b) => this.#effortFor(b.length) - this.#effortFor(a.length))[0];
    if (task) this.#waiting.splice(this.#waiting.indexOf(task), 1);
    return task;
  }

  /** Roughly what a length's search costs. Short words are slow to tell apart. */
  #effortFor(length: number): number {
    return this.wordsOf(length).length / Math.max(length, 4) ** 3;
  }

  async #runOn(slot: Slot, { job, length, input }: Task): Promise<unknown> {
    const setup = slot.knows.has(length)
      ? undefined
      : { words: this.wordsOf(length), rules: this.#rules };
    slot.knows.add(length);
    this.#slotOf.set(length, slot);
    const request = { length, setup, input };
    if (this.#localGroups) return job.runOn(groupFor(request, this.#localGroups), input);
    return await (slot.thread ??= new Thread()).run(job, request);
  }
}
