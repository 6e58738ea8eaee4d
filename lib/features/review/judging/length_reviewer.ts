// Reviews the games of one word length, and can start on a run that is still being played.
import type { Rules } from "../../../core/rules.ts";
import { Lexicon } from "../../../solver/search/lexicon.ts";
import type { Search } from "../../../solver/search/search.ts";
import { Searches } from "../../../solver/search/searches.ts";
import { GameJudge, type JudgeTerms, MemoryEvidence } from "./judge.ts";
import { type DealtGame, type DealtWord, startsWithGames } from "./replay.ts";
import type { JudgedMove, Rival } from "./results.ts";
import { playRivals } from "./rivals.ts";

/** The results for a length's games that are needed before they are judged. */
export interface Prepared {
  /** See {@link MemoryEvidence}. */
  evidence: number;
  rivals: Rival[];
}

/** Games of one length, and how to judge them. */
export interface JudgeRequest extends JudgeTerms {
  games: readonly DealtGame[];
}

/** What has been found out about a run before its end. */
interface Ahead {
  planned: readonly DealtWord[];
  rivals: Rival[];
  games: DealtGame[];
  evidence: MemoryEvidence;
  judge?: GameJudge;
}

/** Whether the finished run matches both its plan and the games that were reported during it. */
function wentAsExpected(games: readonly DealtGame[], ahead: Ahead): boolean {
  return games.length === ahead.planned.length &&
    ahead.planned.every(({ word, job }, at) => word === games[at].word && job === games[at].job) &&
    startsWithGames(games, ahead.games);
}

/**
 * Owns the search for one word length, which all runs on the same challenge share.
 *
 * How far a judge's budget goes depends on what is in the search's memo. So work done during a run
 * follows exactly the order of a review made afterwards, and is discarded if any of its assumptions
 * turns out wrong.
 */
export class LengthReviewer {
  readonly #words: readonly string[];
  readonly #rules: Rules;
  #searches: Searches;
  #ahead: Ahead | undefined;

  constructor(words: readonly string[], rules: Rules) {
    this.#words = words;
    this.#rules = rules;
    this.#searches = new Searches(words, rules);
  }

  /** Before a run: searches, and has the rivals play the words that are planned. */
  expect(planned: readonly DealtWord[]): void {
    const rivals = playRivals(planned, this.#words, this.#searches);
    const evidence = new MemoryEvidence(this.#search.lexicon, this.#rules);
    this.#ahead = { planned, rivals, games: [], evidence };
  }

  /** During that run: judges its next games. Returns the evidence of memory so far. */
  judgeAhead(games: readonly DealtGame[], remembers: boolean): number {
    const ahead = this.#ahead!;
    for (const game of games) ahead.games.push(game);
    this.#catchUp(ahead, remembers);
    return ahead.evidence.add(games);
  }

  /** Looks for signs of memory in a run's games, and has the rivals play them if asked. */
  prepare(games: readonly DealtGame[], withRivals: boolean): Prepared {
    const [words, rules, ahead] = [this.#words, this.#rules, this.#ahead];
    if (ahead && withRivals && wentAsExpected(games, ahead)) {
      const rest = games.slice(ahead.games.length);
      ahead.games = [...games];
      return { evidence: ahead.evidence.add(rest), rivals: ahead.rivals };
    }
    if (ahead) this.#searches = new Searches(words, rules);
    this.#ahead = undefined;
    // A walkthrough must not wait for the searches of the lengths that it does not show.
    const lexicon = withRivals ? this.#search.lexicon : new Lexicon(words);
    return {
      evidence: new MemoryEvidence(lexicon, rules).add(games),
      rivals: withRivals ? playRivals(games, words, this.#searches) : [],
    };
  }

  /** Judges every guess of the games last prepared. */
  judge({ games, ...terms }: JudgeRequest): JudgedMove[][] {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    if (ahead) return this.#catchUp(ahead, terms.remembers);
    return new GameJudge(this.#search, games.length, terms).add(games);
  }

  get #search(): Search {
    return this.#searches.for(this.#words[0])!;
  }

  /**
   * Judges the games not yet judged. It uses a copy of the search, so that it can start again if
   * `remembers` changes.
   */
  #catchUp(ahead: Ahead, remembers: boolean): JudgedMove[][] {
    if (ahead.judge?.terms.remembers !== remembers) {
      ahead.judge = new GameJudge(this.#search.copy(), ahead.planned.length, { remembers });
    }
    return ahead.judge.add(ahead.games.slice(ahead.judge.moves.length));
  }
}
