// Asks at a terminal which of a list's columns holds the words.
import { sameHeading } from "../lists/cells.ts";
import { listColumns, type UnclearColumns } from "../lists/notices.ts";
import { LIST_TEXTS } from "../lists/texts/languages.ts";
import { SHELL, userLocales } from "../platform/system.ts";
import { stderr } from "../platform/terminal/terminal.ts";
import { LANGUAGE_CODES, type LanguageCode, languageCodeFor } from "../text/languages.ts";
import { quoteArgument } from "../text/shell.ts";
import type { Arguments } from "./arguments.ts";

/** Reads one line. A terminal delivers a line per read, so nothing that is typed ahead is lost. */
async function readAnswer(): Promise<string> {
  const bytes = new Uint8Array(1024);
  const length = await Deno.stdin.read(bytes);
  if (length === null) stderr.write("\n");
  return new TextDecoder().decode(bytes.subarray(0, length ?? 0)).trim();
}

/** The language of a command that has `--lang`. */
export function playerLanguageOf(args: Arguments): LanguageCode {
  return args.choice("lang", LANGUAGE_CODES) ?? languageCodeFor(userLocales());
}

/** The answer as `--column` would take it, or undefined if the user gives none. */
export async function askForColumn(
  { columns, mayBeLines }: UnclearColumns,
  file: string,
  language: LanguageCode,
): Promise<string | undefined> {
  const texts = LIST_TEXTS[language];
  const choices = [
    ...columns.flatMap(({ number, heading, cells }) => [String(number), heading || cells[0]]),
    "all",
    ...mayBeLines ? ["line"] : [],
  ];
  stderr.print(`${texts.whichColumn(file)}\n${listColumns(columns)}`);
  for (;;) {
    stderr.write(texts.columnPrompt);
    const answer = await readAnswer();
    if (answer === "") return undefined;
    const choice = choices.find((choice) => sameHeading(choice, answer));
    if (choice === undefined) continue;
    stderr.print(texts.columnNextTime(`--column ${quoteArgument(choice, SHELL)}`));
    return choice;
  }
}
