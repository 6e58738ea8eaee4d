import { drawWords } from "../words/selection.ts";
import type { Run } from "./run.ts";

function sameOrder(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((word, at) => word === b[at]);
}

/** Whether each word of a run was as likely to come as any other that had not been played. */
export function wasDrawnAtRandom(run: Run, secrets: readonly string[]): boolean {
  const { words, seed, command, drawnByServer } = run;
  if (drawnByServer !== undefined) return drawnByServer;
  // A server's record need not say so: it has no command, and is never in the list's order.
  if (seed === null) return command.length === 0 && !sameOrder(words, secrets);
  // `--word` with `--shuffle` has a seed too, but not one that picks those words from the list.
  return words.length <= secrets.length &&
    sameOrder(words, drawWords(secrets, words.length, BigInt(seed)));
}
