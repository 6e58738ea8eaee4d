import type { Challenge } from "../../run/terms.ts";
import { type LengthJob, lengthJob, SearchPool } from "../../runner/analysis/search_pool.ts";
import { judgeGames, type JudgeRequest } from "../../solver/review/judge.ts";
import { evidenceOfMemory, showsMemory } from "../../solver/review/memory.ts";
import { dealByLength, type DealtGame } from "../../solver/review/replay.ts";
import type { JudgedMove, Rival } from "../../solver/review/results.ts";
import type { Part } from "../../solver/review/review.ts";
import { playRivals } from "../../solver/review/rivals.ts";
import { Lexicon } from "../../solver/search/lexicon.ts";
import type { PartMaker, Parts, PartsRequest } from "./parts.ts";

/** Looks for signs of memory in the games of one length, and has the rivals play them if asked. */
export const prepareJob: LengthJob<
  { games: readonly DealtGame[]; withRivals: boolean },
  { evidence: number; rivals: Rival[] }
> = lengthJob("review prepare", ({ words, searches }, { games, withRivals }) => {
  // A walkthrough must not wait for the searches of the lengths that it does not show.
  const lexicon = withRivals ? searches.for(games[0].word)!.lexicon : new Lexicon(words);
  return {
    evidence: evidenceOfMemory(games, lexicon, searches.rules),
    rivals: withRivals ? playRivals(games, words, searches) : [],
  };
});

/** Judges the games of one length. */
export const judgeJob: LengthJob<JudgeRequest, JudgedMove[][]> = lengthJob(
  "review judge",
  ({ searches }, request) => judgeGames(request, searches.for(request.games[0].word)!),
);

/** Judges by searching the dictionary, a word length at a time. */
export class SearchedParts implements PartMaker {
  readonly #pool: SearchPool;

  constructor({ dictionary, terms }: Challenge, threads?: number) {
    this.#pool = new SearchPool(dictionary, terms.rules, { threads });
  }

  async partsOf({ run, only, onProgress }: PartsRequest): Promise<Parts> {
    const lengths = await Promise.all(Array.from(dealByLength(run), async ([length, games]) => {
      const prepared = await this.#pool.run(prepareJob, length, { games, withRivals: !only });
      if (!only) onProgress(games.length / 2);
      return { length, games, ...prepared };
    }));
    const remembers = showsMemory(lengths.reduce((sum, { evidence }) => sum + evidence, 0));
    const parts = lengths.map(async ({ length, games, rivals }): Promise<Part[]> => {
      const wanted = games.filter(({ index }) => !only || only.has(index));
      if (wanted.length === 0) return [];
      const moves = await this.#pool.run(judgeJob, length, { games, only, remembers });
      onProgress(only ? wanted.length : games.length / 2);
      return [{ games: wanted, moves, rivals }];
    });
    return { parts: (await Promise.all(parts)).flat(), remembers };
  }

  close(): void {
    this.#pool.close();
  }
}
