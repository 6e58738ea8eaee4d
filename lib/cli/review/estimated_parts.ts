import { type Job, Thread } from "../../platform/threads.ts";
import type { Challenge } from "../../run/terms.ts";
import { type Batch, Estimator, type EstimatorSetup } from "../../solver/review/estimate.ts";
import { dealGames } from "../../solver/review/replay.ts";
import type { Part } from "../../solver/review/review.ts";
import type { PartMaker, Parts, PartsRequest } from "./parts.ts";

/** The games that a thread is given at a time. */
const BATCH = 50;
/** Each thread learns a model of its own, which takes seconds and hundreds of megabytes. */
const GAMES_PER_THREAD = 300;
const MAX_THREADS = 4;

/** On a worker: what it has learnt of the dictionary. */
let estimator: Estimator;

/** Judges a batch of games. The setup comes with a thread's first batch only. */
export const estimateJob: Job<{ batch: Batch; setup?: EstimatorSetup }, Part> = {
  name: "review estimate",
  run({ batch, setup }): Part {
    if (setup) estimator = new Estimator(setup);
    return estimator.judge(batch);
  },
};

function makeBatches({ run, only }: PartsRequest): Batch[] {
  const shares = Map.groupBy(dealGames(run), ({ job }) => job);
  const size = only ? 1 : BATCH;
  return [...shares.values()].flatMap((share) => {
    const words = share.map(({ word }) => word);
    const starts = [...share.keys()].filter((at) => only?.has(share[at].index) ?? at % size === 0);
    return starts.map((at) => ({ games: share.slice(at, at + size), earlier: words.slice(0, at) }));
  });
}

/** Judges by a model of the dictionary's words, for secrets that the dictionary lacks. */
export class EstimatedParts implements PartMaker {
  readonly #setup: EstimatorSetup;
  readonly #threads: Thread[] = [];

  constructor({ dictionary, terms }: Challenge) {
    const listedShare = terms.dictionary!.secrets / terms.list.size;
    this.#setup = { dictionary, rules: terms.rules, listedShare };
  }

  async partsOf(request: PartsRequest): Promise<Parts> {
    const waiting = makeBatches(request);
    const games = request.only?.size ?? request.run.games.length;
    const worthStarting = Math.min(
      navigator.hardwareConcurrency,
      MAX_THREADS,
      Math.ceil(games / GAMES_PER_THREAD),
    );
    const parts: Part[] = [];
    const work = async (_: unknown, thread: number): Promise<void> => {
      for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
        parts.push(await this.#judgeOn(thread, batch));
        request.onProgress(batch.games.length);
      }
    };
    await Promise.all(Array.from({ length: worthStarting }, work));
    return { parts, remembers: false };
  }

  close(): void {
    for (const thread of this.#threads) thread.terminate();
  }

  #judgeOn(thread: number, batch: Batch): Promise<Part> {
    const setup = this.#threads[thread] ? undefined : this.#setup;
    this.#threads[thread] ??= new Thread();
    return this.#threads[thread].run(estimateJob, { batch, setup });
  }
}
