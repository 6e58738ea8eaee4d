import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { HIRSIPUUTIN_RULES, MAX_LIVES, type Rules, type Scoring, SCORINGS } from "./rules.ts";

/** The environment variables that tell a solver the rules. */
export function makeRuleVariables(rules: Rules): Record<string, string> {
  return {
    GALLOWS_LIVES: String(rules.maxMisses),
    GALLOWS_LETTERS_ONLY: rules.lettersOnly ? "1" : "0",
    GALLOWS_SCORING: rules.scoring,
  };
}

/** The rules that those variables name. One that is unset or empty is as in Hirsipuutin. */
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
