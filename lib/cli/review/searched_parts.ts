import { delay } from "@std/async/delay";
import type { Challenge } from "../../run/terms.ts";
import {
  type LengthJob,
  lengthJob,
  type PoolOptions,
  SearchPool,
} from "../../runner/analysis/search_pool.ts";
import { judgeGames, type JudgeRequest } from "../../solver/review/judge.ts";
import { evidenceOfMemory, showsMemory } from "../../solver/review/memory.ts";
import { dealByLength, type DealtGame } from "../../solver/review/replay.ts";
import type { JudgedMove, Rival } from "../../solver/review/results.ts";
import type { Part } from "../../solver/review/review.ts";
import { playRivals } from "../../solver/review/rivals.ts";
import { groupByLength, Lexicon } from "../../solver/search/lexicon.ts";
import type { PartMaker, PartsRequest } from "./parts.ts";

/** Has the built-in solvers play the games of one length. */
export const rivalsJob: LengthJob<readonly DealtGame[], Rival[]> = lengthJob(
  "review rivals",
  ({ words, searches }, games) => playRivals(games, words, searches),
);

/** Judges the games of one length. */
export const judgeJob: LengthJob<JudgeRequest, JudgedMove[][]> = lengthJob(
  "review judge",
  ({ searches }, request) => judgeGames(request, searches.for(request.games[0].word)!),
);

/** Judges by searching the dictionary, a word length at a time. */
export class SearchedParts implements PartMaker {
  readonly #challenge: Challenge;
  readonly #pool: SearchPool;
  readonly #words: Map<number, string[]>;
  readonly #lexicons = new Map<number, Lexicon>();

  constructor(challenge: Challenge, options: PoolOptions) {
    this.#challenge = challenge;
    this.#pool = new SearchPool(challenge.dictionary, challenge.terms.rules, options);
    this.#words = groupByLength(challenge.dictionary);
  }

  async partsOf({ run, only, onProgress }: PartsRequest): ReturnType<PartMaker["partsOf"]> {
    const byLength = dealByLength(run);
    const remembers = this.#remembers(byLength);
    const parts = Array.from(byLength, async ([length, all]): Promise<Part[]> => {
      const games = all.filter(({ index }) => !only || only.has(index));
      if (games.length === 0) return [];
      // The rivals need not wait to hear whether the solver remembers, and they build the search.
      const [rivals, moves] = await Promise.all([
        only ? [] : this.#pool.run(rivalsJob, length, games),
        remembers.then((remembers) =>
          this.#pool.run(judgeJob, length, { games: all, only, remembers })
        ),
      ]);
      onProgress(games.length);
      return [{ games, rivals, moves }];
    });
    return { parts: (await Promise.all(parts)).flat(), remembers: await remembers };
  }

  close(): void {
    this.#pool.close();
  }

  /** This needs every length but no search, so it is done here while the threads get going. */
  async #remembers(byLength: ReadonlyMap<number, DealtGame[]>): Promise<boolean> {
    let evidence = 0;
    for (const [length, games] of byLength) {
      await delay(0); // Lets Ctrl-C through.
      const lexicon = this.#lexicons.get(length) ?? new Lexicon(this.#words.get(length)!);
      this.#lexicons.set(length, lexicon);
      evidence += evidenceOfMemory(games, lexicon, this.#challenge.terms.rules);
    }
    return showsMemory(evidence);
  }
}
