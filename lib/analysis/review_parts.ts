// Shares the judging of a run's games among threads.
import { type Call, type Service, Thread } from "../platform/threads.ts";
import type { Run } from "../run/run.ts";
import type { Challenge } from "../run/terms.ts";
import { type Batch, Estimator, type EstimatorSetup } from "../solver/review/estimate.ts";
import {
  evidenceOfMemory,
  judgeGames,
  type JudgeRequest,
  showsMemory,
} from "../solver/review/judge.ts";
import { dealByLength, dealGames, type DealtGame } from "../solver/review/replay.ts";
import type { JudgedMove, Rival } from "../solver/review/results.ts";
import type { Part } from "../solver/review/review.ts";
import { playRivals } from "../solver/review/rivals.ts";
import { Lexicon } from "../solver/search/lexicon.ts";
import { Searches } from "../solver/search/searches.ts";
import { type LengthSetup, SearchPool } from "./search_pool.ts";

/** What to find out about a run. */
export interface PartsRequest {
  run: Run;
  /** The indices of the games to judge, if not all. The rivals then need not play. */
  only?: ReadonlySet<number>;
  /** Told how many more games' worth of the work is done. */
  onProgress(games: number): void;
}

/** What was found out about a run, in no particular order. */
export interface FoundParts {
  parts: Part[];
  /** Whether the solver was seen to drop the words already played. */
  remembers: boolean;
}

/** Judges runs on one challenge, on threads that it keeps from one run to the next. */
export interface PartMaker {
  partsOf(request: PartsRequest): Promise<FoundParts>;
  /** Ends the threads. */
  close(): void;
}

/** The search of one word length, which every run on the same challenge shares. */
class LengthReviewer {
  readonly #words: readonly string[];
  readonly #searches: Searches;

  constructor({ words, rules }: LengthSetup) {
    this.#words = words;
    this.#searches = new Searches(words, rules);
  }

  /** Looks for signs of memory in the games, and has the rivals play them if asked. */
  prepare(games: readonly DealtGame[], withRivals: boolean): { evidence: number; rivals: Rival[] } {
    const [words, searches] = [this.#words, this.#searches];
    // A walkthrough must not wait for the searches of the lengths that it does not show.
    const lexicon = withRivals ? searches.for(games[0].word)!.lexicon : new Lexicon(words);
    return {
      evidence: evidenceOfMemory(games, lexicon, searches.rules),
      rivals: withRivals ? playRivals(games, words, searches) : [],
    };
  }

  judge(request: JudgeRequest): JudgedMove[][] {
    return judgeGames(request, this.#searches.for(request.games[0].word)!);
  }
}

/** Reviews the games of one length. */
export const SEARCH_SERVICE: Service<LengthSetup, LengthReviewer> = {
  name: "search",
  start: (setup) => new LengthReviewer(setup),
};

/** Judges by searching the dictionary, a word length at a time. */
export class SearchedParts implements PartMaker {
  readonly #pool: SearchPool<LengthReviewer>;

  constructor({ dictionary, terms }: Challenge, threads?: number) {
    this.#pool = new SearchPool(SEARCH_SERVICE, dictionary, terms.rules, { threads });
  }

  async partsOf({ run, only, onProgress }: PartsRequest): Promise<FoundParts> {
    const lengths = await Promise.all(Array.from(dealByLength(run), async ([length, games]) => {
      const prepared = await this.#pool.run(length, (call) => call("prepare", games, !only));
      if (!only) onProgress(games.length / 2);
      return { length, games, ...prepared };
    }));
    const remembers = showsMemory(lengths.reduce((sum, { evidence }) => sum + evidence, 0));
    const parts = lengths.map(async ({ length, games, rivals }): Promise<Part[]> => {
      const wanted = games.filter(({ index }) => !only || only.has(index));
      if (wanted.length === 0) return [];
      const request = { games, only, remembers };
      const moves = await this.#pool.run(length, (call) => call("judge", request));
      onProgress(only ? wanted.length : games.length / 2);
      return [{ games: wanted, moves, rivals }];
    });
    return { parts: (await Promise.all(parts)).flat(), remembers };
  }

  close(): void {
    this.#pool.close();
  }
}

/** The games that a thread is given at a time. */
const BATCH = 50;
/** Each thread learns a model of its own, which takes seconds and hundreds of megabytes. */
const GAMES_PER_THREAD = 300;
const MAX_THREADS = 4;

/** Learns the dictionary, and then judges batches of games. */
export const ESTIMATE_SERVICE: Service<EstimatorSetup, Estimator> = {
  name: "estimate",
  start: (setup) => new Estimator(setup),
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
  readonly #calls: Call<Estimator>[] = [];

  constructor({ dictionary, terms }: Challenge) {
    const listedShare = terms.dictionary!.secrets / terms.list.size;
    this.#setup = { dictionary, rules: terms.rules, listedShare };
  }

  async partsOf(request: PartsRequest): Promise<FoundParts> {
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
    this.#threads[thread] ??= new Thread();
    this.#calls[thread] ??= this.#threads[thread].start(ESTIMATE_SERVICE, this.#setup);
    return this.#calls[thread]("judge", batch);
  }
}
