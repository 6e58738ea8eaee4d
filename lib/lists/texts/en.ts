import { quote } from "../../text/text.ts";
import { describeWarning, ListError, type ListProblem, type ListWarning } from "../notices.ts";

/** Warnings, errors and questions about a word list. */
export const enList = {
  /** Begins each warning. */
  warning: "warning",
  listWarning: (warning: ListWarning, file: string): string => describeWarning(warning, file),
  listProblem: (problem: ListProblem, file: string): string => new ListError(problem, file).message,
  noSuchFile: (file: string): string =>
    `cannot read the word list ${quote(file, 200)}: there is no such file or folder. ` +
    "Check the path.",
  whichColumn: (file: string): string => `Which column of ${file} has the words to guess?`,
  whichClues: (file: string): string => `Which column of ${file} has the clues?`,
  whichEncoding: (file: string): string => `${file} is not UTF-8. Which spelling is right?`,
  wordHint: (mayBeLines: boolean): string =>
    `2,3,1 would choose words, clues and topics.\n"all" takes every word${
      mayBeLines ? ', and "line" whole lines' : ""
    }.`,
  clueHint: "0 means no clues. 3,1 would choose clues and topics.",
  headerHint: "If the first cell is a header or a total, type it. If not, type the number.",
  columnPrompt: "Type its number or its heading (Enter stops): ",
  numberPrompt: "Type its number (Enter stops): ",
  nextTime: (option: string): string => `Next time, ${option} skips this question.`,
};

/** What every other language must provide too. */
export type ListTexts = typeof enList;
