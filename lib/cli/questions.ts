// Asks at a terminal how an ambiguous file is to be read.
import { sameHeading } from "../lists/cells.ts";
import { listColumns, type ListQuestion, listReadings } from "../lists/notices.ts";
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

/** A question that an option could have answered. */
export interface OptionQuestion {
  option: string;
  /** The question, with the choices below it. */
  text: string;
  prompt: string;
  /** The option's value for an answer, or undefined if the answer is not one of the choices. */
  valueOf(answer: string): string | undefined;
}

/** Returns the option's value, or undefined if there is no terminal or the user gives no answer. */
export async function askForOption(
  { option, text, prompt, valueOf }: OptionQuestion,
  language: LanguageCode = "en",
): Promise<string | undefined> {
  if (!Deno.stdin.isTerminal() || !stderr.isTerminal) return undefined;
  stderr.print(text);
  for (;;) {
    stderr.write(prompt);
    const answer = await readAnswer();
    if (answer === "") return undefined;
    const value = valueOf(answer);
    if (value === undefined) continue;
    stderr.print(LIST_TEXTS[language].nextTime(`--${option} ${quoteArgument(value, SHELL)}`));
    return value;
  }
}

/** Asks for a list's columns or its encoding. */
export function askAboutList(
  question: ListQuestion,
  file: string,
  language: LanguageCode,
): Promise<string | undefined> {
  const texts = LIST_TEXTS[language];
  if (question.kind === "unclearEncoding") {
    return askForOption({
      option: "encoding",
      text: `${texts.whichEncoding(file)}\n${listReadings(question)}`,
      prompt: texts.numberPrompt,
      valueOf: (answer) => question.readings[Number(answer) - 1]?.encoding,
    }, language);
  }
  const { columns, mayBeLines, mayHaveHeader, wordColumn } = question;
  const choices = [
    ...columns.flatMap(({ number, heading, cells }) => [String(number), heading || cells[0]]),
    ...wordColumn ? ["0"] : mayBeLines ? ["all", "line"] : ["all"],
  ];
  const hint = wordColumn
    ? texts.clueHint
    : mayHaveHeader
    ? texts.headerHint
    : texts.wordHint(mayBeLines);
  return askForOption({
    option: "column",
    text: [(wordColumn ? texts.whichClues : texts.whichColumn)(file), listColumns(columns), hint]
      .join("\n"),
    prompt: texts.columnPrompt,
    valueOf(answer): string | undefined {
      const names = [answer, answer.split(",")[0].trim()];
      if (!choices.some((choice) => names.some((name) => sameHeading(choice, name)))) {
        return undefined;
      }
      return wordColumn ? `${wordColumn},${answer}` : answer;
    },
  }, language);
}
