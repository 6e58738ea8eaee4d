// Reviews runs in workers, so that the page stays responsive.
import type { GameRecord, Run } from "../../../../core/run/run.ts";
import type { Challenge } from "../../../../core/run/terms.ts";
import { type Call, Thread } from "../../../../platform/threads.ts";
import { lengthOf } from "../../../../solver/search/lexicon.ts";
import { showsMemory } from "../../../review/judging/judge.ts";
import { byLength, dealGames } from "../../../review/judging/replay.ts";
import type { Review } from "../../../review/judging/results.ts";
import { basisOf, makeReview, type Part } from "../../../review/judging/review.ts";
import { PLAYGROUND_FOLDER } from "../../setup.ts";
import type { PracticeJudge } from "../judge/practice_judge.ts";
import { RequestError } from "../requests.ts";
import type { LessonStep } from "../steps.ts";

/** Each search worker keeps its own cache, and school computers have little memory. */
const MAX_SEARCHERS = 3;

/** A judge on a worker of its own. */
interface JudgeThread {
  call: Call<PracticeJudge>;
  close(): void;
}

function startJudge(challenge: Challenge): JudgeThread {
  const worker = new Worker(`${PLAYGROUND_FOLDER}/judge.js`, { type: "module" });
  const thread = new Thread(worker);
  worker.onerror = ({ message }) => thread.fail(message ? new Error(message) : new RequestError(0));
  const call = thread.start<Challenge, PracticeJudge>({ name: "judge" }, challenge);
  return { call, close: () => thread.terminate() };
}

/** The judges of one challenge. */
export class Judges {
  readonly #challenge: Challenge;
  /** The worker that computes the steps and the skill. */
  readonly #general: JudgeThread;
  /** The search workers. A given word length always goes to the same worker. */
  #searchers: JudgeThread[] = [];

  constructor(challenge: Challenge) {
    this.#challenge = challenge;
    this.#general = startJudge(challenge);
  }

  steps(words: readonly string[]): Promise<LessonStep[]> {
    return this.#general.call("steps", words);
  }

  /**
   * Starts judging a run while it is played. Returns a callback to call with each finished game.
   */
  follow(words: readonly string[]): (game: GameRecord) => void {
    if (basisOf(this.#challenge.terms) === "estimate") {
      this.#searcherFor(0).call("estimate", []); // Learns the dictionary.
      return () => {};
    }
    const planned = words.map((word, index) => ({ index, job: 0, word }));
    for (const [length, alike] of byLength(planned)) {
      this.#searcherFor(length).call("expect", alike);
    }
    const evidence = new Map<number, number>();
    let played = 0;
    return async ({ word, guesses }) => {
      const games = [{ ...planned[played++], guesses }];
      const [length, remembers] = [lengthOf(word), showsMemory([...evidence.values()])];
      evidence.set(
        length,
        await this.#searcherFor(length).call("judgeAhead", { games, remembers }),
      );
    };
  }

  /** Reviews a complete run. */
  async review(run: Run): Promise<Review> {
    const [{ parts, remembers }, skill] = await Promise.all([
      basisOf(run) === "search" ? this.#search(run) : this.#estimate(run),
      this.#general.call("skill", run),
    ]);
    return makeReview(run, parts, { remembers, skill, replayCommand: () => undefined });
  }

  /** Ends the reviewing in progress. The next review starts afresh. */
  stop(): void {
    for (const thread of this.#searchers.splice(0)) thread?.close();
  }

  async #search(run: Run): Promise<{ parts: Part[]; remembers: boolean }> {
    const lengths = await Promise.all(
      Array.from(byLength(dealGames(run)), async ([length, games]) => {
        const thread = this.#searcherFor(length);
        return { games, thread, ...await thread.call("prepare", games) };
      }),
    );
    const remembers = showsMemory(lengths.map(({ evidence }) => evidence));
    const parts = lengths.map(async ({ games, thread, rivals }): Promise<Part> => (
      { games, rivals, moves: await thread.call("judge", { games, remembers }) }
    ));
    return { parts: await Promise.all(parts), remembers };
  }

  async #estimate(run: Run): Promise<{ parts: Part[]; remembers: boolean }> {
    const part = await this.#searcherFor(0).call("estimate", dealGames(run));
    return { parts: [part], remembers: false };
  }

  #searcherFor(length: number): JudgeThread {
    const at = length % Math.min(navigator.hardwareConcurrency, MAX_SEARCHERS);
    return this.#searchers[at] ??= startJudge(this.#challenge);
  }
}
