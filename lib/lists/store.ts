// Loads word lists as solvers get them. What only a user's own file needs is loaded only for one.
import { basename } from "@std/path";
import de from "../../wordlists/de.txt" with { type: "text" };
import en from "../../wordlists/en.txt" with { type: "text" };
import fi from "../../wordlists/fi.txt" with { type: "text" };
import type { ListIdentity, WordList } from "../core/word_list.ts";
import { sha256 } from "../platform/crypto.ts";
import { statOf } from "../platform/files.ts";
import type { LanguageCode } from "../text/languages.ts";
import type { Warn } from "../text/user_error.ts";
import { asCleanList } from "./entry.ts";
import type { ListText } from "./list_file.ts";
import { describeWarning, ListError, type UnclearColumns } from "./notices.ts";
import type { ParsedWords } from "./solver_words.ts";

const BUILT_IN = new Map<string, string>(
  Object.entries({ fi, de, en } satisfies Record<LanguageCode, string>),
);

/** The names of the lists inside the executable. */
export const BUILT_IN_LISTS: readonly string[] = [...BUILT_IN.keys()];

function hashOf(words: readonly string[]): Promise<string> {
  return sha256(new TextEncoder().encode(`${words.join("\n")}\n`));
}

/** What a record calls these words. */
export async function identify(name: string, words: readonly string[]): Promise<ListIdentity> {
  return { name, size: words.length, sha256: await hashOf(words) };
}

/** The text that `source` names: that of a file or, if there is none, of a built-in list. */
export async function readListText(source: string): Promise<ListText> {
  const builtIn = BUILT_IN.get(source);
  if (builtIn && (statOf(source)?.isDirectory ?? true)) return { text: builtIn };
  return (await import("./user_files.ts")).readListFile(source);
}

/** Gets what `--column` would have said, or undefined if nobody says. */
export type ColumnAsker = (problem: UnclearColumns, file: string) => Promise<string | undefined>;

let askForColumn: ColumnAsker | undefined;

/** Has the loaders ask about unclear columns, where they would refuse the list. */
export function askAboutColumns(asker: ColumnAsker): void {
  askForColumn = asker;
}

/** What `read` makes of a list with `column` or, if that leaves it unclear, with the user's answer. */
export async function withClearColumn<T>(
  source: string,
  column: string | undefined,
  read: (column: string | undefined) => T | Promise<T>,
): Promise<T> {
  try {
    return await read(column);
  } catch (error) {
    if (!(error instanceof ListError && error.problem.kind === "ambiguous")) throw error;
    const answer = column === undefined ? await askForColumn?.(error.problem, source) : undefined;
    if (answer === undefined) throw error;
    return await read(answer);
  }
}

async function parse(file: ListText, source: string, column?: string): Promise<ParsedWords> {
  const isBuiltIn = file.text === BUILT_IN.get(source);
  const clean = column === undefined &&
    (isBuiltIn ? builtInWords(source) : asCleanList(file.text, source));
  if (clean) return { words: clean, warnings: [] };
  const { parseWordList } = await import("./solver_words.ts");
  return parseWordList(file.text, source, { ...file, column });
}

/**
 * The list in `file`. `column` chooses among its columns, and `warn` is told of anything odd.
 * Without `warn` the user is told nothing, and asked nothing.
 */
export async function wordListOf(
  file: ListText,
  source: string,
  column: string | undefined,
  warn?: Warn,
): Promise<WordList> {
  const read = (column: string | undefined): Promise<ParsedWords> => parse(file, source, column);
  const { words, warnings } = await (warn ? withClearColumn(source, column, read) : read(column));
  const encoding = file.guessedEncoding;
  if (encoding) warn?.(describeWarning({ kind: "encoding", encoding }, source));
  for (const warning of warnings) warn?.(warning);
  return { identity: await identify(basename(source), words), words };
}

/** The words of one of {@link BUILT_IN_LISTS}, whatever files there are. */
export function builtInWords(name: string): string[] {
  return BUILT_IN.get(name)!.trimEnd().split("\n");
}

/** Loads the list that `source` names. */
export async function loadWordList(
  source: string,
  column?: string,
  warn?: Warn,
): Promise<WordList> {
  return wordListOf(await readListText(source), source, column, warn);
}
