import { quote } from "../../text/text.ts";
import { describeWarning, ListError } from "../../words/notices.ts";
import type { CommandTexts } from "./texts.ts";

/** What the commands say. */
export const enCommand: CommandTexts = {
  warning: "warning",
  listWarning: describeWarning,
  listProblem: (problem, file) => new ListError(problem, file).message,
  noSuchFile: (file) =>
    `cannot read the word list ${quote(file, 200)}: there is no such file or folder. ` +
    "Check the path.",
  whichColumn: (file) => `Which column of ${file} has the words to guess?`,
  columnPrompt: "Type its number, or its heading if the first row has those (Enter stops): ",
  columnNextTime: (option) => `Next time, ${option} saves this question.`,

  wrotePage: (path) => `Wrote ${path}. Open it in a browser, send it, or put it on a website.`,
  wroteScorm: (path) => `Wrote ${path}. Upload it to your learning platform as a SCORM package.`,
  tooManyForScorm: (count, most) =>
    `A SCORM package takes ${most} words, not ${count}. Choose some with --count or --topic.`,
  makeAnother: (address) => `To make a game of another list: ${address}`,
  forProjector: (address) => `A large code for the projector: ${address}`,
  otherAddresses: (addresses) => `If a tablet cannot connect, try: ${addresses}`,
  howToStop: "Nothing about the players is stored. Ctrl-C stops the server.",
};
