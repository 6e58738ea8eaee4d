import { basename } from "@std/path";
import de from "../../wordlists/de.txt" with { type: "text" };
import en from "../../wordlists/en.txt" with { type: "text" };
import fi from "../../wordlists/fi.txt" with { type: "text" };
import { readBytes, statOf } from "../platform/files/files.ts";
import { sha256 } from "../platform/sha256.ts";
import { decodeAs, type DecodedText, DecodeError, decodeText } from "../text/decode_text.ts";
import { asCleanList } from "../words/clean_list.ts";
import { ListError } from "../words/notices.ts";
import type { ListIdentity, ParsedWords, WordList } from "../words/word_list.ts";

const BUILT_IN = new Map<string, string>([["fi", fi], ["de", de], ["en", en]]);

/** The names of the lists inside the executable. */
export const BUILT_IN_LISTS: readonly string[] = [...BUILT_IN.keys()];

/** A list, and what the user should know about how it was read. */
export interface LoadedList extends WordList {
  warnings: readonly string[];
}

/** A list's text, and that of the `.aff` file if it is a Hunspell dictionary with one beside it. */
export interface ListText extends DecodedText {
  affixes?: string;
}

function hashOf(words: readonly string[]): Promise<string> {
  return sha256(new TextEncoder().encode(`${words.join("\n")}\n`));
}

/** What a record calls these words. */
export async function identify(name: string, words: readonly string[]): Promise<ListIdentity> {
  return { name, size: words.length, sha256: await hashOf(words) };
}

/** A Hunspell dictionary does not name its encoding, but its `.aff` file does. */
function withAffixes(bytes: Uint8Array, path: string): ListText | undefined {
  const affixPath = path.replace(/\.dic$/, ".aff");
  if (affixPath === path || !statOf(affixPath)?.isFile) return undefined;
  const affixBytes = readBytes(affixPath, "the dictionary's affix file");
  const label = /^SET\s+(?:microsoft-)?(\S+)/m.exec(new TextDecoder().decode(affixBytes))?.[1];
  const encoding = label ?? "iso8859-1";
  const text = decodeAs(bytes, "utf-8") ?? decodeAs(bytes, encoding);
  const affixes = decodeAs(affixBytes, encoding) ?? new TextDecoder().decode(affixBytes);
  return text === undefined ? undefined : { text, affixes, warnings: [] };
}

/** The text that `source` names: that of a file or, if there is none, of a built-in list. */
export function readListText(source: string): ListText {
  const found = statOf(source);
  const builtIn = BUILT_IN.get(source);
  if (builtIn && (!found || found.isDirectory)) return { text: builtIn, warnings: [] };
  const bytes = readBytes(source, "the word list");
  try {
    return withAffixes(bytes, source) ?? decodeText(bytes, source);
  } catch (error) {
    throw error instanceof DecodeError ? new ListError(error.problem, source) : error;
  }
}

/** The readers of all the other forms take a while to load, so a clean list does without them. */
async function parse(
  { text, affixes }: ListText,
  source: string,
  column?: string,
): Promise<ParsedWords> {
  const clean = column === undefined && asCleanList(text, source);
  if (clean) return { words: clean, warnings: [], misreadings: [] };
  const { parseWordList } = await import("../words/word_list.ts");
  return parseWordList(text, source, { column, affixes });
}

/** The list in `file`, as solvers get it. `column` is what `--column` was given. */
export async function wordListOf(
  file: ListText,
  source: string,
  column?: string,
): Promise<LoadedList> {
  const parsed = await parse(file, source, column);
  const identity = await identify(basename(source), parsed.words);
  const hashes = await Promise.all(parsed.misreadings.map(hashOf));
  return {
    identity,
    words: parsed.words,
    misreadHashes: hashes.filter((hash) => hash !== identity.sha256),
    warnings: [...file.warnings, ...parsed.warnings],
  };
}

/** One of {@link BUILT_IN_LISTS}, whatever files there are. */
export function loadBuiltInList(name: string): Promise<LoadedList> {
  return wordListOf({ text: BUILT_IN.get(name)!, warnings: [] }, name);
}

/** Loads the list that `source` names, as solvers get it. */
export function loadWordList(source: string, column?: string): Promise<LoadedList> {
  return wordListOf(readListText(source), source, column);
}
