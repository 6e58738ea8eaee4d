import type { ListProblem, ListWarning } from "../../words/notices.ts";

/** What `gallows play` says outside the game, in one language. `file` is the list's path. */
export interface CommandTexts {
  /** Begins each warning. */
  warning: string;
  listWarning(warning: ListWarning, file: string): string;
  listProblem(problem: ListProblem, file: string): string;
  noSuchFile(file: string): string;
  /** Stands above the columns of a list. */
  whichColumn(file: string): string;
  columnPrompt: string;
  columnNextTime(option: string): string;

  wrotePage(path: string): string;
  wroteScorm(path: string): string;
  tooManyForScorm(count: number, most: number): string;
  makeAnother(address: string): string;
  forProjector(address: string): string;
  otherAddresses(addresses: string): string;
  howToStop: string;
}
