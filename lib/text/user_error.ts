import { levenshteinDistance } from "@std/text/levenshtein-distance";

/** A mistake that the user can correct. The message names the value and the fix. */
export class UserError extends Error {
  override name = "UserError";
}

/** The choice that `typed` is most likely a typo for, if any is close enough. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = Math.min(typed.length, Math.max(3, typed.length / 3 + 1));
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= fewestEdits) continue;
    const edits: number = levenshteinDistance(typed, choice);
    if (edits < fewestEdits) [best, fewestEdits] = [choice, edits];
  }
  return best;
}

/** Shows the user a warning. */
export type Warn = (message: string) => void;
