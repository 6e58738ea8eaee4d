import { isLabel, MAX_WORD_LETTERS } from "./oddities.ts";

/** Finds an unusual character, an empty line or an overlong one. */
const NOT_CLEAN = new RegExp(`[^a-zß-öø-ÿ\\n]|\\n\\n|\\n.{${MAX_WORD_LETTERS + 1}}`);

/** Lower-case Latin words alone, one on each line. Most lists are this, and need no closer look. */
export function asCleanList(text: string, name: string): string[] | undefined {
  if (NOT_CLEAN.test(`\n${text}`) || /\.[ct]sv$/i.test(name)) return undefined;
  const words = text.trimEnd().split("\n");
  const hasLabel = isLabel(words[0], "first") || isLabel(words[words.length - 1], "last");
  return words[0] === "" || hasLabel || new Set(words).size < words.length ? undefined : words;
}
