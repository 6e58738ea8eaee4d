/** What differs between the referee's hangman and the console game's. */
export interface Rules {
  /** The miss that reaches this number loses. At 0 the first miss does. */
  readonly maxMisses: number;
  /** Whether a wrong word is one miss or loses at once. */
  readonly wrongWord: "miss" | "lose";
}

/** The rules that solvers play by. */
export const REFEREE_RULES: Rules = { maxMisses: 8, wrongWord: "miss" };

/** The points of a game won with `guesses` guesses in all. */
export function pointsForWin(distinctLetters: number, guesses: number, rules: Rules): number {
  return 2 * distinctLetters + rules.maxMisses - guesses;
}
