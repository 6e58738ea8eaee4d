import { type ListWarning } from "../notices.ts";
import { quote } from "../../text/text.ts";
import { describeWarning, ListError, type ListProblem } from "../notices.ts";

/** Warnings, errors and questions about a word list. */
export const enList = {
  /** Begins each warning. */
  warning: "warning",
  listWarning: (warning: ListWarning, file: string): string => describeWarning(warning, file),
  listProblem: (problem: ListProblem, file: string): string => new ListError(problem, file).message,
  noSuchFile: (file: string): string =>
    `cannot read the word list ${quote(file, 200)}: there is no such file or folder. ` +
    "Check the path.",
  /** Stands above the columns of a list. */
  whichColumn: (file: string): string => `Which column of ${file} has the words to guess?`,
  columnPrompt: "Type its number, or its heading if the first row has those (Enter stops): ",
  columnNextTime: (option: string): string => `Next time, ${option} saves this question.`,
};

/** What every other language must provide too. */
export type ListTexts = typeof enList;
