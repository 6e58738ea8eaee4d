import { basename } from "@std/path";
import de from "../../wordlists/de.txt" with { type: "text" };
import en from "../../wordlists/en.txt" with { type: "text" };
import fi from "../../wordlists/fi.txt" with { type: "text" };
import { parseWordList, type WordList } from "../game/word_list.ts";
import { readText, statOf } from "./files.ts";
import { sha256 } from "./sha256.ts";
import { warn } from "./terminal.ts";

const BUILT_IN = new Map<string, string>([["fi", fi], ["de", de], ["en", en]]);

/** The names of the lists inside the executable. */
export const BUILT_IN_LISTS: readonly string[] = [...BUILT_IN.keys()];

async function listFrom(text: string, source: string): Promise<WordList> {
  const { words, warnings } = parseWordList(text, source);
  warnings.forEach(warn);
  const hash = await sha256(new TextEncoder().encode(`${words.join("\n")}\n`));
  return { identity: { name: basename(source), size: words.length, sha256: hash }, words };
}

/** One of {@link BUILT_IN_LISTS}, whatever files there are. */
export function loadBuiltInList(name: string): Promise<WordList> {
  return listFrom(BUILT_IN.get(name)!, name);
}

/** Loads the list that `source` names: a file or, if there is none, a built-in list. */
export function loadWordList(source: string): Promise<WordList> {
  const found = statOf(source);
  if (BUILT_IN.has(source) && (!found || found.isDirectory)) return loadBuiltInList(source);
  return listFrom(readText(source, "the word list"), source);
}
