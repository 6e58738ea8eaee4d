import { casingOf } from "../text/casing.ts";
import { nearest } from "../text/nearest.ts";
import { counted, grouped, normalise, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { Random } from "./random.ts";
import type { WordList } from "./word_list.ts";

/** Refuses a `--count` that the list cannot fill. */
export function checkCount({ identity, words }: WordList, count: number): void {
  if (count <= words.length) return;
  throw new UserError(
    `--count ${count} is more than the ${counted(words.length, "word")} in ${identity.name}. ` +
      `Use at most ${grouped(words.length)}, or --count 0 for all of them.`,
  );
}

/** The words that `seed` picks, as in Hirsipuutin. A count of 0 shuffles them all. */
export function drawWords(words: readonly string[], count: number, seed: bigint): string[] {
  return new Random(seed).sample(words, count || words.length);
}

/** A word that the user typed, in the form that `words` would have it: KAPI as kapı in Turkish. */
export function findListed(typed: string, words: readonly string[]): string {
  const [standard, turkish] = [normalise(typed.trim()), normalise(typed.trim(), "turkish")];
  const [first, second] = casingOf(words) === "turkish" ? [turkish, standard] : [standard, turkish];
  return first !== second && !words.includes(first) && words.includes(second) ? second : first;
}

/** The words that the user asked for by name, each once. They must be in the list. */
export function namedWords({ identity, words }: WordList, asked: readonly string[]): string[] {
  const listed = new Set(words);
  return [...new Set(asked.map((word) => findListed(word, words)))].map((word) => {
    if (listed.has(word)) return word;
    const close = nearest(word, listed);
    throw new UserError(
      `${quote(word)} is not in ${identity.name}, so it cannot be played. ` +
        (close ? `Did you mean ${quote(close)}?` : "Choose a word from the list, or add it."),
    );
  });
}
