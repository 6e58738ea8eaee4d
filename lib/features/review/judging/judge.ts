// Judges guesses by a search of the dictionary, when the dictionary contains the secrets.
import type { Rules, Scoring } from "../../../core/rules.ts";
import {
  bestGuess,
  type Choice,
  costOfGuess,
  expectedPoints,
  splitsNothing,
  unlessStopped,
} from "../../../solver/search/best_guess.ts";
import { ABSENT, type Lexicon } from "../../../solver/search/lexicon.ts";
import { Search } from "../../../solver/search/search.ts";
import { isLetter } from "../../../text/text.ts";
import { type DealtGame, type ListedGame, ListedReplay, type ListedTurn } from "./replay.ts";
import type { Habit, JudgedMove } from "./results.ts";

/** The wide search's budget for each game reviewed, and the minimum budget for a word length. */
const WORK_PER_GAME = 30_000;
const LEAST_WORK = 20_000_000;
/** A lower minimum for solvers with memory: every position is new, so any budget gets used up. */
const LEAST_WORK_WITH_MEMORY = 2_000_000;
/** Positions this small get the wide search whatever work is left. */
const SMALL = 25;
/** The most candidates that a move lists. */
const FEW = 12;
/** Differences below these are the search's own noise. */
const LEAST_LOSS: Record<Scoring, number> = { points: 0.005, misses: 0.002, wins: 0.0005 };

const SURE_MISSES: readonly Habit[] = ["ruledOut", "cannotFit", "notALetter"];

type MoveVerdict = Pick<JudgedMove, "better" | "loss" | "habit" | "rough" | "sureMiss">;

/** How to judge a run's games. */
export interface JudgeTerms {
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
  // The search does not model losing by too many repeats. This is the loss of all the repeats.
  if (forfeit !== null) {
    return expectedPoints(search, position, withoutRepeatedHits(turn)) - forfeit;
  }
  return (costOfGuess(search, position, tried, guess) - best.cost) / position.members.length;
}

function withoutRepeatedHits({ tried, missed }: ListedTurn): string[] {
  return tried.filter((guess, at) => missed.includes(guess) || tried.indexOf(guess) === at);
}

/** Divides the loss of a game that was lost by repeats equally among the repeated guesses. */
function shareForfeit(moves: JudgedMove[]): JudgedMove[] {
  const isRepeat = ({ guess, hit, habit }: JudgedMove, at: number): boolean =>
    hit && habit !== null && moves.findIndex((move) => move.guess === guess) < at;
  const loss = moves.at(-1)!.loss / moves.filter(isRepeat).length;
  return moves.map((move, at) => isRepeat(move, at) ? { ...move, loss } : move);
}

function judgeWith(search: Search, turn: ListedTurn): MoveVerdict {
  const best = bestGuess(search, turn.position, turn.tried);
  const loss = lossOf(turn, best, search);
  if (loss >= LEAST_LOSS[search.rules.scoring]) {
    return { better: best.guess, loss, habit: habitOf(turn, best.guess, search) };
  }
  const sureMiss = !turn.hit && SURE_MISSES.includes(habitOf(turn, best.guess, search));
  return { better: turn.guess, loss: 0, habit: null, ...sureMiss && { sureMiss } };
}

/** Judges with a wide search until its budget runs out, and then with a narrow search. */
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

/** Judges every guess in a run's games of one word length. Games can be added in batches. */
export class GameJudge {
  readonly terms: JudgeTerms;
  /** For each game judged so far, its moves. */
  readonly moves: JudgedMove[][] = [];
  readonly #words: readonly string[];
  readonly #judge: Judge;
  readonly #replay: ListedReplay;
  /** Without memory, the same guesses on the same board get the same verdict. */
  readonly #verdicts = new Map<string, MoveVerdict>();

  /** `games` is the run's total number of games with the search's word length. */
  constructor(search: Search, games: number, terms: JudgeTerms) {
    const leastWork = terms.remembers && !terms.only ? LEAST_WORK_WITH_MEMORY : LEAST_WORK;
    this.terms = terms;
    this.#words = search.lexicon.words;
    this.#judge = new Judge(search, Math.max(leastWork, WORK_PER_GAME * games));
    this.#replay = new ListedReplay(search.lexicon, search.rules);
  }

  /** Judges the run's next games. Returns the moves of all so far. */
  add(games: readonly DealtGame[]): JudgedMove[][] {
    const { only } = this.terms;
    for (const game of this.#replay.play(games)) {
      if (only && !only.has(game.index)) continue;
      const turns = [...game.turns()];
      const moves = turns.map((turn) => this.#judgeMove(turn, game));
      this.moves.push(turns.at(-1)?.forfeit == null ? moves : shareForfeit(moves));
    }
    return this.moves;
  }

  #judgeMove(turn: ListedTurn, { isUnplayed }: ListedGame): JudgedMove {
    const { remembers } = this.terms;
    const { pattern, missed, tried, guess, hit, position } = turn;
    if (remembers) position.members = position.members.filter(isUnplayed);
    const key = [pattern, ...tried, guess].join("\n");
    const verdict = this.#verdicts.get(key) ?? this.#judge.verdictOn(turn);
    if (!remembers) this.#verdicts.set(key, verdict);
    const count = position.members.length;
    const words = count > FEW ? [] : Array.from(position.members, (id) => this.#words[id]);
    return { pattern, missed, guess, hit, ...verdict, fitting: { count, words } };
  }
}

// Detects whether a solver rules out the words already played, by a likelihood ratio test.
//
// When several words fit but only one is unplayed, a solver with memory knows the word and does not
// miss. For a solver without memory the fitting words are equally likely, so its chance of a miss
// is the share of them that its guess misses.

/** A solver with memory is assumed to miss this often, relative to a solver without memory. */
const MISS_RATE_WITH_MEMORY = 0.1;
/** The threshold. A solver without memory reaches a ratio of N in at most one run in N. */
const CONVINCING_ODDS = 40;

/** The share of the fitting words that the guess would have missed. */
function shareMissed({ position: { members }, guess }: ListedTurn, lexicon: Lexicon): number {
  const hits = (word: string): boolean => isLetter(guess) ? word.includes(guess) : word === guess;
  return members.filter((id) => !hits(lexicon.words[id])).length / members.length;
}

/**
 * The log likelihood ratio in favour of memory. The ratios of several word lengths can be summed.
 */
export class MemoryEvidence {
  readonly #lexicon: Lexicon;
  readonly #rules: Rules;
  readonly #replay: ListedReplay;
  #evidence = 0;

  constructor(lexicon: Lexicon, rules: Rules) {
    this.#lexicon = lexicon;
    this.#rules = rules;
    this.#replay = new ListedReplay(lexicon, rules);
  }

  /** Weighs the run's next games. Returns the evidence of all so far. */
  add(games: readonly DealtGame[]): number {
    for (const { turns, isUnplayed } of this.#replay.play(games)) {
      for (const turn of turns()) {
        const { position: { members }, guess, tried, hit } = turn;
        if (members.length === 1) break;
        if (members.findIndex(isUnplayed) !== members.findLastIndex(isUnplayed)) continue;
        if (this.#rules.lettersOnly && (!isLetter(guess) || tried.includes(guess))) continue;
        const risk = shareMissed(turn, this.#lexicon);
        // A guess that misses on every word is poor, but says nothing about memory.
        if (risk < 1) {
          this.#evidence += Math.log(
            hit ? (1 - MISS_RATE_WITH_MEMORY * risk) / (1 - risk) : MISS_RATE_WITH_MEMORY,
          );
        }
      }
    }
    return this.#evidence;
  }
}

/** Whether the {@link MemoryEvidence} of a run's lengths is enough to judge it as having memory. */
export function showsMemory(evidence: readonly number[]): boolean {
  return evidence.reduce((sum, each) => sum + each, 0) >= Math.log(CONVINCING_ODDS);
}
