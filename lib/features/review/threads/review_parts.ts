// Shares the judging of a run's games among threads.
import type { Run } from "../../../core/run/run.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { type Call, type Service, Thread } from "../../../platform/threads.ts";
import { type Batch, Estimator, type EstimatorSetup } from "../judging/estimate.ts";
import { showsMemory } from "../judging/judge.ts";
import { LengthReviewer } from "../judging/length_reviewer.ts";
import { byLength, dealGames, type DealtGame, startsWithGames } from "../judging/replay.ts";
import type { Part } from "../judging/review.ts";
import type { LiveGames } from "./live_games.ts";
import { type LengthSetup, SearchPool } from "./search_pool.ts";

/** What to find out about a run. */
export interface PartsRequest {
  run: Run;
  /** The indices of the games to judge, if not all. The rivals then need not play. */
  only?: ReadonlySet<number>;
  /** Called with the amount of work just done, measured in games. */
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
  /** Starts on a run that is being played. It must be the first that `partsOf` is asked about. */
  follow(live: LiveGames): void;
  partsOf(request: PartsRequest): Promise<FoundParts>;
  /** A thread that other work may share, if there is one. */
  spareThread?(): Thread | undefined;
  /** Ends the threads. */
  close(): void;
}

/** Reviews the games of one length. */
export const SEARCH_SERVICE: Service<LengthSetup, LengthReviewer> = {
  name: "search",
  start: ({ words, rules }) => new LengthReviewer(words, rules),
};

/** Judges by searching the dictionary, a word length at a time. */
export class SearchedParts implements PartMaker {
  readonly #pool: SearchPool<LengthReviewer>;

  constructor({ dictionary, terms }: Challenge, threads?: number) {
    this.#pool = new SearchPool(SEARCH_SERVICE, dictionary, terms.rules, { threads });
  }

  follow(live: LiveGames): void {
    const planned = byLength(live.planned);
    const evidence = new Map<number, number>();
    for (const length of this.#pool.costliestFirst.filter((length) => planned.has(length))) {
      live.follow(async (news) => {
        const games = byLength(news).get(length) ?? [];
        if (evidence.has(length) && games.length === 0) return;
        await this.#pool.run(length, async (call) => {
          if (!evidence.has(length)) await call("expect", planned.get(length)!);
          const remembers = showsMemory([...evidence.values()]);
          evidence.set(length, await call("judgeAhead", games, remembers));
        });
      });
    }
  }

  async partsOf({ run, only, onProgress }: PartsRequest): Promise<FoundParts> {
    const dealt = byLength(dealGames(run));
    const lengths = await Promise.all(Array.from(dealt, async ([length, games]) => {
      const prepared = await this.#pool.run(length, (call) => call("prepare", games, !only));
      if (!only) onProgress(games.length / 2);
      return { length, games, ...prepared };
    }));
    const remembers = showsMemory(lengths.map(({ evidence }) => evidence));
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

  spareThread(): Thread | undefined {
    return this.#pool.spareThread();
  }

  close(): void {
    this.#pool.close();
  }
}

/** The games that a thread is given at a time. */
const BATCH = 25;
/**
 * A smaller batch for use during a run, so that no thread is still busy long after the run ends.
 */
const BATCH_AHEAD = 10;
/** Each thread learns a model of its own, which can take a second and a hundred megabytes. */
const GAMES_PER_THREAD = 100;
const MAX_THREADS = 4;

/** Learns the dictionary, and then judges batches of games. */
export const ESTIMATE_SERVICE: Service<EstimatorSetup, Estimator> = {
  name: "estimate",
  start: (setup) => new Estimator(setup),
};

function threadsFor(games: number, cores: number): number {
  return Math.min(cores, MAX_THREADS, Math.ceil(games / GAMES_PER_THREAD));
}

/** Splits the wanted games into batches of at most `size`. */
function makeBatches(
  games: readonly DealtGame[],
  isWanted: (game: DealtGame) => boolean,
  size: number,
): Batch[] {
  return [...Map.groupBy(games, ({ job }) => job).values()].flatMap((share) => {
    const words = share.map(({ word }) => word);
    const wanted = [...share.keys()].filter((at) => isWanted(share[at]));
    return wanted.filter((_, nth) => nth % size === 0).map((at) => ({
      games: share.slice(at, at + size),
      earlier: words.slice(0, at),
    }));
  });
}

/** The first games of a run in progress, and the pending results of judging them. */
interface PartsAhead {
  games: DealtGame[];
  parts: Promise<Part>[];
}

/** Judges by a model of the dictionary's words, for secrets that the dictionary lacks. */
export class EstimatedParts implements PartMaker {
  readonly #setup: EstimatorSetup;
  readonly #threads: Thread[] = [];
  readonly #calls: Call<Estimator>[] = [];
  #ahead: PartsAhead = { games: [], parts: [] };

  constructor({ dictionary, terms }: Challenge) {
    const listedShare = terms.dictionary!.secrets / terms.list.size;
    this.#setup = { dictionary, rules: terms.rules, listedShare };
  }

  follow(live: LiveGames): void {
    const { games, parts } = this.#ahead;
    const threads = threadsFor(live.planned.length, live.idleCores);
    for (let thread = 0; thread < threads; thread++) {
      live.follow(async () => {
        await this.#judgeOn(thread, { games: [], earlier: [] }); // Learns the dictionary.
        while (games.length < live.finished.length && !live.hasEnded) {
          const from = games.length;
          games.push(...live.finished.slice(from, from + BATCH_AHEAD));
          const batches = makeBatches(games, ({ index }) => index >= from, BATCH_AHEAD);
          const sent = batches.map((batch) => this.#judgeOn(thread, batch));
          parts.push(...sent);
          await Promise.all(sent);
        }
      });
    }
  }

  async partsOf({ run, only, onProgress }: PartsRequest): Promise<FoundParts> {
    const games = dealGames(run);
    const ahead = this.#takeAhead(games);
    const waiting = only
      ? makeBatches(games, ({ index }) => only.has(index), 1)
      : makeBatches(games, ({ index }) => index >= ahead.games.length, BATCH);
    const left = only?.size ?? games.length - ahead.games.length;
    const threads = Math.max(this.#threads.length, threadsFor(left, navigator.hardwareConcurrency));
    onProgress(ahead.games.length);
    const parts: Part[] = [];
    const work = async (_: unknown, thread: number): Promise<void> => {
      for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
        parts.push(await this.#judgeOn(thread, batch));
        onProgress(batch.games.length);
      }
    };
    await Promise.all(Array.from({ length: threads }, work));
    return { parts: [...await Promise.all(ahead.parts), ...parts], remembers: false };
  }

  close(): void {
    for (const thread of this.#threads) thread.terminate();
  }

  /** Takes the work done during the run, or nothing if `games` differ from the games followed. */
  #takeAhead(games: readonly DealtGame[]): PartsAhead {
    const ahead = this.#ahead;
    this.#ahead = { games: [], parts: [] };
    const holds = startsWithGames(games, ahead.games) &&
      ahead.games.every(({ job }, at) => job === games[at].job);
    return holds ? ahead : this.#ahead;
  }

  #judgeOn(thread: number, batch: Batch): Promise<Part> {
    this.#threads[thread] ??= new Thread();
    this.#calls[thread] ??= this.#threads[thread].start(ESTIMATE_SERVICE, this.#setup);
    return this.#calls[thread]("judge", batch);
  }
}
