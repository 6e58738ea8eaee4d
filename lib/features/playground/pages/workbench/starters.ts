// The code that a student begins with.
import javascript from "../../../../core/functions/starter.js" with { type: "text" };
import python from "../../../../core/functions/starter.py" with { type: "text" };
import type { Challenge } from "../../../../core/run/terms.ts";
import type { CodeLanguage } from "../messages.ts";
import { alphabetOf } from "../steps.ts";

/** Some code in each language. */
type Starter = Record<CodeLanguage, string>;

/** Replaces the body of each starter's function, and keeps the explanation of its arguments. */
function alphabetStarter(alphabet: readonly string[]): Starter {
  const letters = JSON.stringify(alphabet.join(""));
  const headOf = (code: string): string => /^[^]*? guess\(.*\n/.exec(code)![0];
  return {
    python: `${headOf(python)}    for letter in ${letters}:
        if letter not in tried:
            return letter
    return "?"
`,
    javascript: `${headOf(javascript)}  for (const letter of ${letters}) {
    if (!tried.has(letter)) return letter;
  }
  return "?";
}
`,
  };
}

/**
 * `alphabet` is minimal code, for students who want to take every step themselves. `usual` is what
 * `gallows init --function` writes, or the minimal code if there is no word list.
 */
export function startersFor(
  challenge: Omit<Challenge, "secrets">,
): Record<"usual" | "alphabet", Starter> {
  const alphabet = alphabetStarter(alphabetOf(challenge));
  return { alphabet, usual: challenge.terms.skipDictionary ? alphabet : { python, javascript } };
}
