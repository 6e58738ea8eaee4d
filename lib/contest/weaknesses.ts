import { counted } from "../text/text.ts";
import type { Ranking, Settings } from "./settings.ts";

/** With fewer words than this, luck decides more than skill. */
const FEW_WORDS: Record<Ranking, number> = { best: 100, last: 100, skill: 20 };

/** A player can try every shorter seed, dates among them, against the first words that they see. */
const SAFE_SEED_DIGITS = 12;

/** Seeds that a player would try: short ones, repeats and runs along the keyboard. */
function isGuessable(seed: string): boolean {
  const digits = seed.replace("-", "");
  return digits.length < SAFE_SEED_DIGITS ||
    /^(?:(\d{1,4})\1+|\d0+)$/.test(digits) ||
    ["12345678901234567890", "9876543210", "3141592653589793"].some((run) => run.includes(digits));
}

/** What makes these settings a poor contest. */
export function weaknessesOf(settings: Settings): string[] {
  const { terms, count, seed, ranking, attempts, classList } = settings;
  const enough = FEW_WORDS[ranking];
  return [
    seed !== null && (attempts !== 1 || !classList) &&
    "with a fixed --seed, a player can learn the words and try again. Leave out --seed, or add " +
      "--players FILE and --attempts 1.",
    seed !== null && isGuessable(seed) &&
    "this --seed is easy to guess (gallows init tells everyone to use --seed 1), and whoever " +
      "guesses it has the words. Leave it out, or use 15 or more random digits.",
    count < enough &&
    `with ${counted(count, "word")} an attempt, luck decides the ranking. Use ` +
      (terms.list.size < enough ? "a longer list." : `--count ${enough} or more.`),
    attempts !== null && !classList &&
    "without --players, --attempts is counted by name, and anyone can take a new name.",
  ].filter((warning) => warning !== false);
}
