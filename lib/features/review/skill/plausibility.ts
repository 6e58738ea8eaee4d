import type { Rules } from "../../../core/rules.ts";
import { ABSENT, type Lexicon } from "../../../solver/search/lexicon.ts";
import { grouped, isLetter } from "../../../text/text.ts";
import type { Guessed } from "../judging/replay.ts";
import type { Gamble } from "./outcomes.ts";

/** A guess that could have hit or missed. */
export interface HitOdds {
  kind: "letters" | "words";
  hit: boolean;
  /** The chance that it had of hitting. */
  chance: number;
}

/**
 * The odds of each guess in a game. `left` says, by word, how many times it could still come.
 * This needs no search, so a server can afford it for every run.
 */
export function oddsOfHits(
  lexicon: Lexicon,
  left: Int32Array,
  { word, guesses }: Guessed,
  { lettersOnly }: Rules,
): HitOdds[] {
  const hidden = lexicon.wordId(word)!;
  let members = lexicon.everyWord();
  return guesses.map((guess, at): HitOdds => {
    const kind = isLetter(guess) ? "letters" : "words";
    const isFutile = guesses.indexOf(guess) < at || (kind === "words" && lettersOnly);
    const letter = isFutile || kind === "words" ? undefined : lexicon.letterId(guess);
    const named = isFutile || kind === "letters" ? undefined : lexicon.wordId(guess);
    const placings = letter === undefined ? undefined : lexicon.column(letter, members);
    const answerFor = (member: number): number =>
      placings ? placings[member] : member === named ? 1 : ABSENT;

    const given = answerFor(hidden);
    let [all, hitting, kept] = [0, 0, 0];
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const answer = answerFor(member);
      all += left[member];
      if (answer !== ABSENT) hitting += left[member];
      if (answer === given) members[kept++] = member;
    }
    members = members.subarray(0, kept);
    return { kind, hit: given !== ABSENT, chance: hitting / all };
  });
}

// Tests whether a solver knew the words, with a betting martingale.
//
// Each bettor starts with a wealth of 1, and bets on every guess at exactly the guess's true odds.
// If the solver knows only the list and the words already played, a bettor's expected wealth
// therefore stays 1, however the solver plays. By Ville's inequality, the chance that the bettors'
// mean wealth ever reaches W is at most 1 in W, for a run of any length.

/** The wealth at which a run is implausible, and so the odds against flagging an honest one. */
const IMPLAUSIBLE_ODDS = 20_000;

/**
 * The share of its wealth that each bettor stakes. The best share depends on how much the solver
 * knew, so several are tried.
 */
const STAKES = [0.003, 0.03, 0.1, 0.3, 0.7, 0.97];
/** How strongly each bettor on luck favours an outcome, for each point that it is worth. */
const BOLDNESS = [0.05, 0.2, 0.7, 2.5];

/** The factor by which wealth grows when `stake` of it is put on a hit. */
function returnOnHit({ hit, chance }: HitOdds, stake: number): number {
  return 1 - stake + (hit ? stake / chance : 0);
}

/** The factor by which wealth grows when it is spread over the outcomes by their value. */
function returnOnLuck({ outcomes, actual }: Gamble, boldness: number): number {
  let mean = 0;
  for (const { chance, value } of outcomes) {
    mean += chance * Math.exp(boldness * (value - actual.value));
  }
  return 1 / mean;
}

/** The bettors' wealth over a run, and the counts that explain it to a person. */
export class Plausibility {
  /**
   * The logarithm of each bettor's wealth. Some bet only on whole-word guesses, to catch a solver
   * that guesses its letters honestly.
   */
  readonly #onHits = STAKES.map(() => 0);
  readonly #onWordHits = STAKES.map(() => 0);
  readonly #onLuck = BOLDNESS.map(() => 0);
  readonly #hits = { letters: { actual: 0, expected: 0 }, words: { actual: 0, expected: 0 } };

  addHit(odds: HitOdds): void {
    this.#hits[odds.kind].actual += Number(odds.hit);
    this.#hits[odds.kind].expected += odds.chance;
    if (odds.chance === 0 || odds.chance === 1) return;
    STAKES.forEach((stake, at) => {
      const growth = Math.log(returnOnHit(odds, stake));
      this.#onHits[at] += growth;
      if (odds.kind === "words") this.#onWordHits[at] += growth;
    });
  }

  addLuck(gamble: Gamble): void {
    BOLDNESS.forEach((boldness, at) =>
      this.#onLuck[at] += Math.log(returnOnLuck(gamble, boldness))
    );
  }

  /** The decimal logarithm of the bettors' mean wealth. */
  get log10Odds(): number {
    const wealths = [...this.#onHits, ...this.#onWordHits, ...this.#onLuck];
    const most = Math.max(...wealths);
    const sum = wealths.reduce((sum, wealth) => sum + Math.exp(wealth - most), 0);
    return (most + Math.log(sum / wealths.length)) / Math.LN10;
  }

  get implausible(): boolean {
    return this.log10Odds >= Math.log10(IMPLAUSIBLE_ODDS);
  }

  /** The figures, for an implausible run. They say what happened, and not why. */
  describe(): string {
    const counts = Object.entries(this.#hits).filter(([, { actual }]) => actual > 0).map(
      ([kind, { actual, expected }]) =>
        `${grouped(actual)} of its ${kind} were right, where the odds gave about ` +
        (expected < 10 ? expected.toFixed(1) : grouped(Math.round(expected))),
    );
    const digits = Math.floor(this.log10Odds);
    const odds = digits > 9 ? `10^${digits}` : grouped(10 ** digits);
    return `${counts.join("; ")}. A solver that does not know the words is this lucky in under ` +
      `1 run in ${odds}. Words can be known from an earlier run, or from the seed.`;
  }
}
