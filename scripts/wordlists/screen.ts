/** Tells whether a word, given with its possible base forms, may be in a list. */
export type Screen = (word: string, bases: string[]) => boolean;

/**
 * Makes a screen from a list of offensive words and the text of an exclusion file. The file's
 * entries are separated by white space, and `#` starts a comment.
 *
 * - `word` drops exactly that word.
 * - `word+` drops it with its inflections, as the offensive words are dropped.
 * - `*` stands for any letters, as in `stem*` and `*stem*`.
 * - `!word` keeps that word whatever else matches it, and takes it off the offensive words.
 */
export function makeScreen(offensive: string[], exclusions: string): Screen {
  const kept = new Set<string>();
  const exact = new Set<string>();
  const inflected = new Set<string>();
  const patterns: RegExp[] = [];
  for (const entry of exclusions.replace(/#.*/g, "").match(/\S+/g) ?? []) {
    if (entry.startsWith("!")) kept.add(entry.slice(1));
    else if (entry.endsWith("+")) inflected.add(entry.slice(0, -1));
    else if (entry.includes("*")) patterns.push(new RegExp(`^${entry.replaceAll("*", ".*")}$`));
    else exact.add(entry);
  }
  for (const word of offensive) if (!kept.has(word)) inflected.add(word);

  const isExcluded = (word: string, bases: string[]): boolean =>
    exact.has(word) || [word, ...bases].some((form) => inflected.has(form)) ||
    patterns.some((pattern) => pattern.test(word));
  return (word, bases) => kept.has(word) || !isExcluded(word, bases);
}
