import { Random } from "../words/random.ts";
import { plannedGames, type Run } from "./run.ts";

/** `words` with one of each of `taken` left out. A list may hold a word twice. */
function without(words: readonly string[], taken: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const word of taken) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const times = left.get(word) ?? 0;
    if (times > 0) left.set(word, times - 1);
    return times === 0;
  });
}

/**
 * Gives words to the runs in which a server kept some unrevealed, so that they can be compared.
 * The words come from another of the runs, if one has all that were played. Any still missing are
 * drawn from `secrets`: a run that has faulted loses them whatever they are.
 */
export function fillUnrevealed(runs: readonly Run[], secrets: readonly string[]): Run[] {
  const fullestFirst = runs.toSorted((a, b) => b.words.length - a.words.length);
  return runs.map((run) => {
    const { unrevealed, ...revealed } = run;
    if (!unrevealed) return run;
    const count = plannedGames(run);
    const fits = (other: Run): boolean =>
      plannedGames(other) === count && without(run.words, other.words).length === 0;
    const known = fullestFirst.find(fits)!.words;
    const unplayed = without(secrets, known);
    const missing = Math.min(count - known.length, unplayed.length);
    const all = [...known, ...new Random(0n).sample(unplayed, missing)];
    return { ...revealed, words: [...run.words, ...without(all, run.words)] };
  });
}
