import { counted, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

/** What a game can earn: Hirsipuutin's points, 1 for a win, or minus its misses. */
export const SCORINGS = ["points", "wins", "misses"] as const;
export type Scoring = typeof SCORINGS[number];

/** The settings that distinguish one variant of hangman from another. */
export interface Rules {
  /** The game is lost when the misses reach this number. At 0, the first miss loses. */
  readonly maxMisses: number;
  /** Whether a wrong word is one miss or loses at once. */
  readonly wrongWord: "miss" | "lose";
  /** Whether only an untried letter can be a hit. Even the right word is then a miss. */
  readonly lettersOnly: boolean;
  readonly scoring: Scoring;
}

/** The most lives that a solver can be given. */
export const MAX_LIVES = 30;

/** The rules that solvers play by unless others are chosen. */
export const HIRSIPUUTIN_RULES: Rules = {
  maxMisses: 8,
  wrongWord: "miss",
  lettersOnly: false,
  scoring: "points",
};

/** The rules of most hangman challenges. */
export const CLASSIC_RULES: Rules = {
  maxMisses: 6,
  wrongWord: "miss",
  lettersOnly: true,
  scoring: "wins",
};

/** The rules that have a name. */
export const RULE_PRESETS: ReadonlyMap<string, Rules> = new Map([
  ["hirsipuutin", HIRSIPUUTIN_RULES],
  ["classic", CLASSIC_RULES],
]);

/** The facts about a finished game that determine its points. */
export interface Ending {
  won: boolean;
  /** The distinct letters showing. After a win, that is all of the word's. */
  found: number;
  guesses: number;
  misses: number;
}

/** What a finished game earns. */
export function pointsOf({ won, found, guesses, misses }: Ending, rules: Rules): number {
  switch (rules.scoring) {
    case "points":
      return won ? pointsForWin(found, guesses, rules) : found;
    case "wins":
      return won ? 1 : 0;
    case "misses":
      // A game lost by repeating hits also costs every life. Otherwise losing that way would pay
      // off.
      return 0 - (won ? misses : rules.maxMisses);
  }
}

/** Hirsipuutin's points for a game won with `guesses` guesses in all. */
function pointsForWin(distinctLetters: number, guesses: number, rules: Rules): number {
  return 2 * distinctLetters + rules.maxMisses - guesses;
}

/** The points for a word that a fault left unfinished: those of the worst possible loss. */
export function pointsForForfeit(rules: Rules): number {
  return pointsOf({ won: false, found: 0, guesses: 0, misses: 0 }, rules);
}

/** Whether two sets of rules make the same game. */
export function sameRules(a: Rules, b: Rules): boolean {
  return a.maxMisses === b.maxMisses && a.wrongWord === b.wrongWord &&
    a.lettersOnly === b.lettersOnly && a.scoring === b.scoring;
}

/** The rules in a few words: `6 lives, letters only, scored by wins`. */
export function describeRules({ maxMisses, wrongWord, lettersOnly, scoring }: Rules): string {
  return [
    counted(maxMisses, "life", "lives"),
    lettersOnly && "letters only",
    wrongWord === "lose" && "a wrong word loses",
    `scored by ${scoring}`,
  ].filter(Boolean).join(", ");
}

/** The environment variables that tell a solver the rules. */
export function makeRuleVariables(rules: Rules): Record<string, string> {
  return {
    GALLOWS_LIVES: String(rules.maxMisses),
    GALLOWS_LETTERS_ONLY: rules.lettersOnly ? "1" : "0",
    GALLOWS_SCORING: rules.scoring,
  };
}

/** Reads the rules from those variables. An unset or empty variable gets Hirsipuutin's value. */
export function parseRuleVariables(get: (name: string) => string | undefined): Rules {
  const defaults = makeRuleVariables(HIRSIPUUTIN_RULES);
  const read = (name: string, wanted: string, isValid: (value: string) => boolean): string => {
    const value = get(name) || defaults[name];
    if (isValid(value)) return value;
    throw new UserError(`${name} is ${quote(value)}. Set it to ${wanted}.`);
  };
  const isLives = (value: string): boolean => /^[1-9]\d?$/.test(value) && +value <= MAX_LIVES;
  const isScoring = (value: string): boolean => SCORINGS.includes(value as Scoring);
  return {
    ...HIRSIPUUTIN_RULES,
    maxMisses: Number(read("GALLOWS_LIVES", `a number from 1 to ${MAX_LIVES}`, isLives)),
    lettersOnly: read("GALLOWS_LETTERS_ONLY", "0 or 1", (value) => /^[01]$/.test(value)) === "1",
    scoring: read("GALLOWS_SCORING", `one of ${SCORINGS.join(", ")}`, isScoring) as Scoring,
  };
}
