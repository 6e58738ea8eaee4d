// Judges guesses by a search of the dictionary, which holds the secrets.
import type { Rules, Scoring } from "../../rules/rules.ts";
import { isLetter } from "../../text/text.ts";
import {
  bestGuess,
  type Choice,
  costOfGuess,
  expectedPoints,
  splitsNothing,
  unlessStopped,
} from "../search/best_guess.ts";
import { ABSENT, type Lexicon } from "../search/lexicon.ts";
import { Search } from "../search/search.ts";
import { type DealtGame, type ListedTurn, replayListed } from "./replay.ts";
import type { Habit, JudgedMove } from "./results.ts";

/** The wide search's work for each game reviewed, and the least that any length may use. */
const WORK_PER_GAME = 30_000;
const LEAST_WORK = 20_000_000;
/** With memory every position is new, so a whole run would always use up all that it is given. */
const LEAST_WORK_WITH_MEMORY = 2_000_000;
/** Positions this small get the wide search whatever work is left. */
const SMALL = 25;
/** The most candidates that a move lists. */
const FEW = 12;
/** Differences below these are the search's own noise. */
const LEAST_LOSS: Record<Scoring, number> = { points: 0.005, misses: 0.002, wins: 0.0005 };

type MoveVerdict = Pick<JudgedMove, "better" | "loss" | "habit" | "rough">;

/** Games of one length, and how to judge them. */
export interface JudgeRequest {
  games: readonly DealtGame[];
  /** Whether to leave the words already played out of each position. */
  remembers: boolean;
  /** The indices of the games to judge, if not all. The others still use up their words. */
  only?: ReadonlySet<number>;
}

/** The habits that a search can find to cost something under these rules. */
export function searchedHabits({ lettersOnly, scoring }: Rules): Habit[] {
  if (lettersOnly) return ["ruledOut", "notALetter", "weaker"];
  // Only points charge for a guess that hits.
  if (scoring !== "points") return ["ruledOut", "cannotFit", "tooEarly", "weaker"];
  return ["ruledOut", "noSplit", "cannotFit", "tooEarly", "tooLate", "weaker"];
}

function habitOf(turn: ListedTurn, better: string, { lexicon, rules }: Search): Habit {
  const { position: { members }, tried, guess } = turn;
  if (!isLetter(guess)) {
    if (rules.lettersOnly) return "notALetter";
    return members.includes(lexicon.wordId(guess) ?? -1) ? "tooEarly" : "cannotFit";
  }
  const letter = lexicon.letterId(guess);
  if (letter === undefined || tried.includes(guess)) return "ruledOut";
  const tellsNothing = splitsNothing(lexicon, members, letter);
  if (tellsNothing && lexicon.column(letter, members)[members[0]] === ABSENT) return "ruledOut";
  if (!searchedHabits(rules).includes("tooLate")) return "weaker";
  if (tellsNothing) return members.length === 1 ? "tooLate" : "noSplit";
  return isLetter(better) ? "weaker" : "tooLate";
}

function lossOf(turn: ListedTurn, best: Choice, search: Search): number {
  const { tried, guess, position, forfeit } = turn;
  if (guess === best.guess) return 0;
  const loss = (costOfGuess(search, position, tried, guess) - best.cost) / position.members.length;
  // The search does not know that too many repeats lose the game.
  return forfeit === null
    ? loss
    : Math.max(loss, expectedPoints(search, position, tried) - forfeit);
}

function judgeWith(search: Search, turn: ListedTurn): MoveVerdict {
  const best = bestGuess(search, turn.position, turn.tried);
  const loss = lossOf(turn, best, search);
  return loss < LEAST_LOSS[search.rules.scoring]
    ? { better: turn.guess, loss: 0, habit: null }
    : { better: best.guess, loss, habit: habitOf(turn, best.guess, search) };
}

/** Judges with a wide search until its allowance of work runs out, and then with a narrow one. */
class Judge {
  readonly #wide: Search;
  #narrow: Search | undefined;
  #workLeft: number;

  constructor(wide: Search, work: number) {
    this.#wide = wide;
    this.#workLeft = work;
  }

  verdictOn(turn: ListedTurn): MoveVerdict {
    const wide = this.#wide;
    const judgeWidely = (): MoveVerdict => judgeWith(wide, turn);
    if (turn.position.members.length <= SMALL) return judgeWidely();
    const end = wide.work + this.#workLeft;
    const verdict = this.#workLeft > 0 && unlessStopped(wide, () => wide.work > end, judgeWidely);
    this.#workLeft = end - wide.work;
    if (verdict) return verdict;
    this.#narrow ??= new Search(wide.lexicon, 1, wide.rules);
    return { ...judgeWith(this.#narrow, turn), rough: true };
  }
}

/** Judges every guess of some games, all of the search's word length. */
export function judgeGames(request: JudgeRequest, search: Search): JudgedMove[][] {
  const { games, remembers, only } = request;
  const { lexicon, rules } = search;
  const leastWork = remembers && !only ? LEAST_WORK_WITH_MEMORY : LEAST_WORK;
  const judge = new Judge(search, Math.max(leastWork, WORK_PER_GAME * games.length));
  /** Without memory, the same guesses on the same board get the same verdict. */
  const verdicts = new Map<string, MoveVerdict>();
  const moves: JudgedMove[][] = [];
  for (const { index, turns, isUnplayed } of replayListed(games, lexicon, rules)) {
    if (only && !only.has(index)) continue;
    moves.push(Array.from(turns(), (turn) => {
      const { pattern, missed, tried, guess, hit, position } = turn;
      if (remembers) position.members = position.members.filter(isUnplayed);
      const key = [pattern, ...tried, guess].join("\n");
      const verdict = verdicts.get(key) ?? judge.verdictOn(turn);
      if (!remembers) verdicts.set(key, verdict);
      const count = position.members.length;
      const words = count > FEW ? [] : Array.from(position.members, (id) => lexicon.words[id]);
      return { pattern, missed, guess, hit, ...verdict, fitting: { count, words } };
    }));
  }
  return moves;
}

// Tells whether a solver drops the words already played.
//
// When several words fit but only one is unplayed, a solver with memory knows the word and does not
// miss. To one without, each of them is as likely, so it misses as often as its guess would on them.

/** A solver with memory is allowed this share of the misses that one without would make. */
const SLIP = 0.1;
/** A solver without memory reaches these odds in at most one run in as many. */
const CONVINCING_ODDS = 40;

/** The share of the words that fitted on which the guess would have missed. */
function shareMissed({ position: { members }, guess }: ListedTurn, lexicon: Lexicon): number {
  const hits = (word: string): boolean => isLetter(guess) ? word.includes(guess) : word === guess;
  return members.filter((id) => !hits(lexicon.words[id])).length / members.length;
}

/** The log of the odds that these games give for memory. The figures of several lengths add up. */
export function evidenceOfMemory(
  games: readonly DealtGame[],
  lexicon: Lexicon,
  rules: Rules,
): number {
  let evidence = 0;
  for (const { turns, isUnplayed } of replayListed(games, lexicon, rules)) {
    for (const turn of turns()) {
      const { members } = turn.position;
      if (members.length === 1) break;
      if (members.findIndex(isUnplayed) !== members.findLastIndex(isUnplayed)) continue;
      if (rules.lettersOnly && (!isLetter(turn.guess) || turn.tried.includes(turn.guess))) continue;
      const risk = shareMissed(turn, lexicon);
      // A guess that misses on every word is poor, but says nothing about memory.
      if (risk < 1) evidence += Math.log(turn.hit ? (1 - SLIP * risk) / (1 - risk) : SLIP);
    }
  }
  return evidence;
}

/** Whether a run's {@link evidenceOfMemory}, added up, is enough to judge it as having memory. */
export function showsMemory(evidence: number): boolean {
  return evidence >= Math.log(CONVINCING_ODDS);
}
