// The code that a student begins with.
import javascript from "../../../../core/functions/starter.js" with { type: "text" };
import python from "../../../../core/functions/starter.py" with { type: "text" };
import type { Terms } from "../../../../core/run/terms.ts";
import type { CodeLanguage } from "../messages.ts";

/** Minimal code, for students who want to take every step themselves. It needs no word list. */
export const FIRST_STEPS: Record<CodeLanguage, string> = {
  python: `def guess(board, tried, candidates, words):
    for letter in "abcdefghijklmnopqrstuvwxyzäöüåß":
        if letter not in tried:
            return letter
    return "?"
`,
  javascript: `export function guess({ board, tried, candidates, words }) {
  for (const letter of "abcdefghijklmnopqrstuvwxyzäöüåß") {
    if (!tried.has(letter)) return letter;
  }
  return "?";
}
`,
};

/** The code that `gallows init --function` writes, or the minimal code if there is no word list. */
export function starterFor(language: CodeLanguage, { skipDictionary }: Terms): string {
  return (skipDictionary ? FIRST_STEPS : { python, javascript })[language];
}
