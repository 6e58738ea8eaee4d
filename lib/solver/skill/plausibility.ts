// Tests whether a solver knew the words, by betting that it will be lucky.
//
// Each bettor starts with 1, and on every guess stakes it at exactly the guess's true odds. Whatever
// a solver does that knows only the list and the words already played, a bettor's expected wealth
// therefore stays 1. By Ville's inequality, the chance that their mean wealth ever reaches W is at
// most 1 in W, for a run of any length.
import { grouped, isLetter } from "../../text/text.ts";
import type { Gamble } from "./outcomes.ts";

/** The wealth at which a run is implausible, and so the odds against flagging an honest one. */
export const IMPLAUSIBLE_ODDS = 20_000;

/** The factor by which a guess multiplies a bettor's wealth. Over its outcomes, it averages 1. */
type Bet = (gamble: Gamble) => number;

/** The chance that a guess had of hitting. */
export function chanceOfHit({ outcomes }: Gamble): number {
  return outcomes.reduce((sum, { chance, hit }) => hit ? sum + chance : sum, 0);
}

/** Stakes this share of the wealth on each guess being a hit. */
function onHits(share: number): Bet {
  return (gamble) => {
    const chance = chanceOfHit(gamble);
    if (chance === 0) return 1;
    return 1 - share + (gamble.came.hit ? share / chance : 0);
  };
}

/** The same, for a solver whose letters are honest and whose words are not. */
function onWordHits(share: number): Bet {
  const bet = onHits(share);
  return (gamble) => isLetter(gamble.guess) ? 1 : bet(gamble);
}

/** Favours each outcome by its value, the more so the larger `boldness` is. */
function onLuck(boldness: number): Bet {
  return ({ outcomes, came }) =>
    1 / outcomes.reduce(
      (sum, { chance, value }) => sum + chance * Math.exp(boldness * (value - came.value)),
      0,
    );
}

/** Nobody knows how much a solver knew, so there is a bettor for every amount. */
const SHARES = [0.003, 0.03, 0.1, 0.3, 0.7, 0.97];
const BETS: readonly Bet[] = [
  ...SHARES.map(onHits),
  ...SHARES.map(onWordHits),
  ...[0.05, 0.2, 0.7, 2.5].map(onLuck),
];

/** The bettors' wealth over a run, and the counts that explain it to a person. */
export class Plausibility {
  readonly #logWealth = BETS.map(() => 0);
  readonly #hits = { letters: { came: 0, expected: 0 }, words: { came: 0, expected: 0 } };

  add(gamble: Gamble): void {
    const hits = this.#hits[isLetter(gamble.guess) ? "letters" : "words"];
    hits.came += Number(gamble.came.hit);
    hits.expected += chanceOfHit(gamble);
    if (gamble.outcomes.length === 1) return;
    BETS.forEach((bet, at) => this.#logWealth[at] += Math.log(bet(gamble)));
  }

  /** The decimal logarithm of the bettors' mean wealth. */
  get log10Odds(): number {
    const most = Math.max(...this.#logWealth);
    const sum = this.#logWealth.reduce((sum, wealth) => sum + Math.exp(wealth - most), 0);
    return (most + Math.log(sum / BETS.length)) / Math.LN10;
  }

  get implausible(): boolean {
    return this.log10Odds >= Math.log10(IMPLAUSIBLE_ODDS);
  }

  /** The figures, for an implausible run. They say what happened, and not why. */
  describe(): string {
    const counts = Object.entries(this.#hits).filter(([, { came }]) => came > 0).map(
      ([kind, { came, expected }]) =>
        `${grouped(came)} of its ${kind} were right, where the odds gave about ` +
        (expected < 10 ? expected.toFixed(1) : grouped(Math.round(expected))),
    );
    const digits = Math.floor(this.log10Odds);
    const odds = digits > 9 ? `10^${digits}` : grouped(10 ** digits);
    return `${counts.join("; ")}. A solver that does not know the words is this lucky in under ` +
      `1 run in ${odds}. Words can be known from an earlier run, or from the seed.`;
  }
}
