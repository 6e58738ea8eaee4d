// Reads a class list, and sees to it that writing a roster costs no token and no other file.
import { tableOf } from "../../contest/roster/roster.ts";
import { checkWritable, headOf, readBytes, statOf } from "../../platform/files/files.ts";
import { makeCsv } from "../../report/csv.ts";
import { decodeWestern } from "../../text/code_page.ts";
import { type DecodedText, DecodeError, decodeText } from "../../text/decode_text.ts";
import { shellLine } from "../../text/shell.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { isSlipsPage, playersOnSlips } from "../../web/slips/slips.ts";
import { canonical } from "../exports.ts";

/** Where a roster comes from, and where it goes. Without `csv`, it goes to standard output. */
export interface RosterPaths {
  source: string;
  csv?: string;
  slips?: string;
}

/** Whether the roster takes the place of the file that it is made from. */
export function isInPlace({ source, csv }: RosterPaths): boolean {
  return csv !== undefined && canonical(csv) === canonical(source);
}

function isStandardOutput(path: string): boolean {
  const [file, output] = [statOf(path), statOf("/dev/stdout")];
  return !!file?.isFile && file.ino === output?.ino && file.dev === output?.dev;
}

function hasContent(path: string): boolean {
  return headOf(path) !== "";
}

function updateCommand(path: string): string {
  return `gallows roster ${shellLine([path, "--csv", path])}`;
}

/** Refuses, before anything is written, every target that would lose what it holds. */
export function checkPaths(paths: RosterPaths): void {
  const { source, csv, slips } = paths;
  const update = `To update a file in its place, run: ${updateCommand(source)}`;
  if (statOf(source)?.isFile && !hasContent(source)) {
    throw new UserError(
      `${source} is empty. If you ended the command with "> ${source}", the shell emptied it ` +
        "before Gallows could read it. Export the class list again, or get the names and tokens " +
        `back from the slips: gallows roster ${
          shellLine([slips ?? "slips.html", "--csv", source])
        }\n${update}`,
    );
  }
  if (isStandardOutput(source)) {
    throw new UserError(`the roster would be added to the end of ${source}. ${update}`);
  }
  if (csv !== undefined) {
    checkWritable(csv, "replace");
    if (hasContent(csv) && (!isInPlace(paths) || isSlipsPage(headOf(csv)))) {
      throw new UserError(
        `--csv ${quote(csv, 200)} exists, and any tokens in it would be lost. Name another file, ` +
          `or add the newcomers to it and run: ${updateCommand(csv)}`,
      );
    }
  }
  if (slips === undefined) return;
  checkWritable(slips, "replace");
  const isRoster = csv === undefined
    ? isStandardOutput(slips)
    : canonical(csv) === canonical(slips);
  if (isRoster || hasContent(slips) && !isSlipsPage(headOf(slips))) {
    const other = isRoster ? "also where the roster goes" : "a file that is no page of slips";
    throw new UserError(`--slips ${quote(slips, 200)} is ${other}. Name another file.`);
  }
}

function decode(bytes: Uint8Array, path: string): DecodedText {
  try {
    return decodeText(bytes, path);
  } catch (error) {
    if (!(error instanceof DecodeError && error.problem.kind === "mixedEncodings")) throw error;
    // A spreadsheet saves old rows as it found them, and new ones as Windows-1252. The old ones
    // then come out garbled, and are mended like any others.
    return { text: decodeWestern(bytes), warnings: [] };
  }
}

/** The text of a class list. A page of slips counts as a list of its names and tokens. */
export function readClassFile(path: string): DecodedText {
  const file = decode(readBytes(path, "the class list"), path);
  if (isSlipsPage(file.text)) {
    return { text: makeCsv(...tableOf([], playersOnSlips(file.text))), warnings: [] };
  }
  if (/^\s*(?:<[?!a-z]|\{\\rtf|%PDF|[[{]\s*["{])/i.test(file.text)) {
    throw new UserError(`${path} is no table of names. Export the class list as CSV.`);
  }
  return file;
}
