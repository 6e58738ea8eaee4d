// A word list as solvers get it, and the ways to choose its words.
import { casingOf, normalise } from "../text/casing.ts";
import { counted, grouped, quote } from "../text/text.ts";
import { nearest, UserError } from "../text/user_error.ts";
import { Random } from "./random.ts";

/** The longest word that a list may hold, in letters. */
export const MAX_WORD_LETTERS = 256;

/** Identifies a word list in a run record. */
export interface ListIdentity {
  name: string;
  size: number;
  /**
   * The hash of the normalised words, each followed by a newline. For a clean file, it equals the
   * file's hash.
   */
  sha256: string;
}

/** A list that is ready to play. */
export interface WordList {
  identity: ListIdentity;
  words: readonly string[];
}

/** Refuses a `--count` that is larger than the list. */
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

/** Normalises a typed word to match `words`: KAPI becomes kapı if the list is Turkish. */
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

/** A list in two parts that share no word. Each keeps the list's order. */
export interface Halves {
  dictionary: string[];
  secrets: string[];
}

/**
 * A number from 0 up to 1 that depends on the word alone: FNV-1a over its code points, then
 * MurmurHash3's finaliser, so that similar words land far apart. Records rely on it never changing.
 */
function hashToFraction(word: string): number {
  let hash = 0x811c9dc5;
  for (const letter of word) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Makes about `fraction` of the words secrets. A larger fraction only adds to them. */
export function holdOut(words: readonly string[], fraction: number): Halves {
  const halves: Halves = { dictionary: [], secrets: [] };
  for (const word of words) {
    halves[hashToFraction(word) < fraction ? "secrets" : "dictionary"].push(word);
  }
  return halves;
}

/** The list in two, as `--holdout` and `gallows split` make it. Neither half may be empty. */
export function splitList({ identity, words }: WordList, fraction: number): Halves {
  const halves = holdOut(words, fraction);
  if (halves.secrets.length > 0 && halves.dictionary.length > 0) return halves;
  const [left, fix] = halves.secrets.length === 0
    ? ["secret", "larger"]
    : ["dictionary", "smaller"];
  throw new UserError(
    `--holdout ${fraction} leaves no ${left} of the ${counted(words.length, "word")} in ` +
      `${identity.name}. Use a ${fix} share, or a longer list.`,
  );
}
