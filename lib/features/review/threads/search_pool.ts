import type { Rules } from "../../../core/rules.ts";
import { type Call, type Service, startOnThisThread, Thread } from "../../../platform/threads.ts";
import { groupByLength } from "../../../solver/search/lexicon.ts";

/** A list of at most this many words is searched in less time than a thread takes to start. */
export const TINY_LIST = 300;
/** A list has few costly lengths, so more threads than this would only take memory. */
const MAX_THREADS = 8;

/** What a pool's service is started with, once for each word length. */
export interface LengthSetup {
  /** The list's words of that length, in the list's order, duplicates included. */
  words: readonly string[];
  rules: Rules;
}

/** How a pool runs. */
export interface PoolOptions {
  /** Closes the pool, and rejects every unfinished job with the signal's reason. */
  signal?: AbortSignal;
  /** At most this many threads; 0 runs jobs on the caller's. By default, one for each core. */
  threads?: number;
}

/** Runs one job at a time, on a thread that its first job starts, or on the caller's thread. */
interface Lane<Api> {
  thread?: Thread;
  busy: boolean;
  /** The services that it has started, by their length. */
  calls: Map<number, Call<Api>>;
}

interface Task<Api> {
  length: number;
  work(call: Call<Api>): Promise<unknown>;
  result: PromiseWithResolvers<unknown>;
}

/**
 * Runs jobs on a list's word lengths in parallel. A length stays on the thread that first took it,
 * so its search is built once. Its jobs run in the order asked for, so their results do not depend
 * on the number of threads.
 */
export class SearchPool<Api> {
  /** The most threads that it starts. At 0, jobs run on the caller's. */
  readonly threads: number;
  readonly #service: Service<LengthSetup, Api>;
  readonly #words: Map<number, string[]>;
  readonly #rules: Rules;
  readonly #signal: AbortSignal | undefined;
  readonly #lanes: Lane<Api>[];
  readonly #laneOf = new Map<number, Lane<Api>>();

  readonly #waiting: Task<Api>[] = [];
  readonly #unfinished = new Set<Task<Api>>();
  readonly #onAbort = (): void => this.close();
  #closed = false;

  constructor(
    service: Service<LengthSetup, Api>,
    words: readonly string[],
    rules: Rules,
    { signal, threads }: PoolOptions = {},
  ) {
    this.#words = groupByLength(words);
    this.#rules = rules;
    this.#service = service;
    this.threads = threads ??= words.length <= TINY_LIST
      ? 0
      : Math.min(navigator.hardwareConcurrency, MAX_THREADS);
    this.#lanes = Array.from(
      { length: Math.max(1, threads) },
      () => ({ busy: false, calls: new Map() }),
    );

    this.#signal = signal;
    signal?.addEventListener("abort", this.#onAbort);
  }

  /** The list's word lengths, shortest first. */
  get lengths(): number[] {
    return [...this.#words.keys()];
  }

  /** The list's word lengths, in the order in which their jobs are started. */
  get costliestFirst(): number[] {
    return this.lengths.sort((a, b) => this.#effortFor(b) - this.#effortFor(a));
  }

  /** The list's words of one length. */
  wordsOf(length: number): readonly string[] {
    return this.#words.get(length) ?? [];
  }

  /** Runs a job on one length. Ask for all lengths before awaiting any: the costliest go first. */
  run<Output>(length: number, work: (call: Call<Api>) => Promise<Output>): Promise<Output> {
    if (this.#closed || this.#signal?.aborted) return Promise.reject(this.#closeReason());
    const task = { length, work, result: Promise.withResolvers() };
    this.#waiting.push(task);
    this.#unfinished.add(task);
    queueMicrotask(() => this.#startTasks());
    return task.result.promise as Promise<Output>;
  }

  /**
   * The least used thread, to share with other work that searches, since a new thread would have to
   * JIT-compile the search again. It ends with the pool. Undefined if the pool has no threads.
   */
  spareThread(): Thread | undefined {
    return this.threads > 0 ? this.#lanes.at(-1)!.thread ??= new Thread() : undefined;
  }

  /** Lets any thread take a length's next job, which cannot then rely on what earlier ones built. */
  release(length: number): void {
    this.#laneOf.delete(length);
  }

  /** Ends the threads at once, and rejects every unfinished job. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#signal?.removeEventListener("abort", this.#onAbort);
    for (const { thread } of this.#lanes) thread?.terminate();
    this.#waiting.length = 0;
    for (const { result } of this.#unfinished) result.reject(this.#closeReason());
  }

  #closeReason(): unknown {
    return this.#signal?.reason ?? new DOMException("The search pool is closed", "AbortError");
  }

  #startTasks(): void {
    for (const lane of this.#lanes) {
      const task = lane.busy ? undefined : this.#takeTaskFor(lane);
      if (!task) continue;
      lane.busy = true;
      this.#runOn(lane, task).finally(() => {
        this.#unfinished.delete(task);
        lane.busy = false;
        this.#startTasks();
      }).then(task.result.resolve, task.result.reject);
    }
  }

  /** The oldest task that only this lane can run, or else the first of the costliest new length. */
  #takeTaskFor(lane: Lane<Api>): Task<Api> | undefined {
    let task = this.#waiting.find(({ length }) => this.#laneOf.get(length) === lane);
    task ??= this.#waiting.filter(({ length }) => !this.#laneOf.has(length))
      .sort((a, b) => this.#effortFor(b.length) - this.#effortFor(a.length))[0];
    if (task) this.#waiting.splice(this.#waiting.indexOf(task), 1);
    return task;
  }

  /** Roughly what a length's search costs. Short words are slow to tell apart. */
  #effortFor(length: number): number {
    return this.wordsOf(length).length / Math.max(length, 4) ** 3;
  }

  async #runOn(lane: Lane<Api>, { length, work }: Task<Api>): Promise<unknown> {
    this.#laneOf.set(length, lane);
    if (!lane.calls.has(length)) {
      const setup = { words: this.wordsOf(length), rules: this.#rules };
      if (this.threads > 0) lane.thread ??= new Thread();
      lane.calls.set(
        length,
        lane.thread?.start(this.#service, setup) ?? startOnThisThread(this.#service, setup),
      );
    }
    return await work(lane.calls.get(length)!);
  }
}
