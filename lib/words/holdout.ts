/** A list in two parts that share no word. Each keeps the list's order. */
export interface Halves {
  dictionary: string[];
  secrets: string[];
}

/**
 * A number from 0 up to 1 that depends on the word alone: FNV-1a over its code points, then
 * MurmurHash3's finaliser, so that similar words land far apart. Records rely on it never changing.
 */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (const letter of word) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Makes about `fraction` of the words secrets. A larger fraction only adds to them. */
export function holdOut(words: readonly string[], fraction: number): Halves {
  const halves: Halves = { dictionary: [], secrets: [] };
  for (const word of words) halves[hashOf(word) < fraction ? "secrets" : "dictionary"].push(word);
  return halves;
}
