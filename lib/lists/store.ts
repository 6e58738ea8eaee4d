// Loads word lists as solvers get them. The code for users' own files is imported only when needed.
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
import { describeWarning, ListError, type ListQuestion } from "./notices.ts";
import type { ParsedWords } from "./solver_words.ts";

const BUILT_IN = new Map<string, string>(
  Object.entries({ fi, de, en } satisfies Record<LanguageCode, string>),
);

/** The names of the lists inside the executable. */
export const BUILT_IN_LISTS: readonly string[] = [...BUILT_IN.keys()];

function hashOf(words: readonly string[]): Promise<string> {
  return sha256(new TextEncoder().encode(`${words.join("\n")}\n`));
}

/** The name, size and hash by which a record identifies these words. */
export async function identify(name: string, words: readonly string[]): Promise<ListIdentity> {
  return { name, size: words.length, sha256: await hashOf(words) };
}

/** Reads the file `source` or, if there is no such file, the built-in list of that name. */
export async function readListText(source: string): Promise<ListText> {
  const builtIn = BUILT_IN.get(source);
  if (builtIn && (statOf(source)?.isDirectory ?? true)) return { text: builtIn };
  return (await import("./user_files.ts")).readListFile(source);
}

/** How the running command answers questions about the user's files. */
export interface FileAnswers {
  /** The value of `--encoding`. It applies to every file that is not Unicode. */
  encoding?: string;
  /** Asks the user, and returns the value for the option that answers `question`, if they give one. */
  ask?(question: ListQuestion, file: string): Promise<string | undefined>;
}

/** Set once, when a command starts. Without an answer, an ambiguous file is refused. */
export const fileAnswers: FileAnswers = {};

/** Calls `read` with `given`, and again with the user's answer for as long as it throws a question. */
export async function withAnswers<T>(
  source: string,
  given: string | undefined,
  read: (answer: string | undefined) => T | Promise<T>,
): Promise<T> {
  try {
    return await read(given);
  } catch (error) {
    const problem = error instanceof ListError ? error.problem : undefined;
    const isQuestion = problem?.kind === "ambiguous" || problem?.kind === "unclearEncoding";
    const answer = isQuestion ? await fileAnswers.ask?.(problem, source) : undefined;
    if (answer === undefined) throw error;
    return withAnswers(source, answer, read);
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
 * The list in `file`. `column` chooses among its columns, and `warn` gets the warnings.
 * Without `warn`, the user gets no warnings and no questions.
 */
export async function wordListOf(
  file: ListText,
  source: string,
  column: string | undefined,
  warn?: Warn,
): Promise<WordList> {
  const read = (column: string | undefined): Promise<ParsedWords> => parse(file, source, column);
  const { words, warnings } = await (warn ? withAnswers(source, column, read) : read(column));
  const encoding = file.guessedEncoding;
  if (encoding) warn?.(describeWarning({ kind: "encoding", encoding }, source));
  for (const warning of warnings) warn?.(warning);
  return { identity: await identify(basename(source), words), words };
}

/** The words of one of {@link BUILT_IN_LISTS}, even if a file has the same name. */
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
