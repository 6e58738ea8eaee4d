// Makes a players file of a class list: a name of their own and a token for everyone.
import { MAX_NAME_LETTERS } from "../../run/run.ts";
import { allLines, filled, isComment, type Line, unquote } from "../../text/table.ts";
import { normalise, printable, quote, shorten } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { ListedPlayer } from "../players.ts";
import { type Pupil, readClassList } from "./class_list.ts";
import { readClassTable } from "./class_table.ts";
import { isSecretKind, kindOfHeading } from "./headings.ts";
import { mendAccents } from "./spreadsheet.ts";
import { isAddress, isEasyToGuess, whyUnusable } from "./tokens.ts";

/** A player of a roster. */
export interface RosterPlayer extends ListedPlayer {
  /** Whether the token was made just now. */
  isNew: boolean;
  /** For one of several namesakes, a detail that tells which: a class, an address. */
  which?: string;
}

/** A class list with tokens. */
export interface Roster {
  /** The headings of the players' `details`. */
  columns: string[];
  players: RosterPlayer[];
  /** The file's titles and comments, each starting with `#`. */
  notes: string[];
  warnings: string[];
}

/** Leaves room for the number that a namesake gets. */
const NAME_LETTERS = MAX_NAME_LETTERS - 10;

function tidyName(name: string): string {
  return printable(name.normalize("NFC").replace(/\s+/g, " "));
}

/** Namesakes get a number. Whoever has a token keeps their name, as results are stored under it. */
function uniqueNames(pupils: readonly Pupil[]): Map<Pupil, string> {
  const names = new Map<Pupil, string>();
  const taken = new Set<string>();
  const nextNumbers = new Map<string, number>();
  for (
    const pupil of [
      ...pupils.filter(({ token }) => token),
      ...pupils.filter(({ token }) => !token),
    ]
  ) {
    let name = pupil.token
      ? shorten(pupil.name, MAX_NAME_LETTERS)
      : shorten(tidyName(pupil.name), NAME_LETTERS);
    const base = shorten(name, NAME_LETTERS);
    while (taken.has(name)) {
      const number = nextNumbers.get(base) ?? 2;
      nextNumbers.set(base, number + 1);
      name = `${base} (${number})`;
    }
    names.set(pupil, name);
    taken.add(name);
  }
  return names;
}

/** Gives each namesake the shortest detail that none of the others has. */
function tellApart(players: readonly RosterPlayer[], columns: readonly string[]): void {
  const shown = [...columns.keys()].filter((at) => !isSecretKind(kindOfHeading(columns[at])));
  const groups = Map.groupBy(players, ({ name }) => normalise(name.replace(/ \(\d+\)$/, "")));
  for (const group of groups.values()) {
    const cellsOf = (at: number): string[] => group.map(({ details }) => details[at]);
    const isTelling = (at: number): boolean =>
      new Set(cellsOf(at)).size === group.length &&
      cellsOf(at).every((cell) => !/^\d{0,3}$/.test(cell));
    const [at] = shown.filter(isTelling).sort((a, b) =>
      cellsOf(a).join().length - cellsOf(b).join().length
    );
    if (group.length > 1 && at !== undefined) {
      for (const player of group) player.which = player.details[at];
    }
  }
}

/** Refuses rows that could not be made a player without losing something. */
function checkPupils(pupils: readonly Pupil[], at: (line: Line) => string): void {
  const lineOf = new Map<string, number>();
  for (const { line, name, token } of pupils) {
    const twin = lineOf.get(token);
    if (!name) {
      throw new UserError(`${at(line)}: it has no name. Add one, or start the line with #.`);
    }
    const flaw = whyUnusable(token) ?? (twin && `it has the same token as line ${twin}`);
    if (flaw) {
      throw new UserError(
        `${at(line)}: ${flaw.split(". ")[0]}. Correct it, or empty that cell to get a new token.`,
      );
    }
    if (token) lineOf.set(token, line.number);
  }
}

function asNote({ text }: Line): string {
  const note = unquote(text.replace(/[\s,;]+$/, "").trim());
  return note.startsWith("#") ? note : `# ${note}`;
}

/** Reads a class list, keeps the tokens that it has, and fills the blanks from `newToken`. */
export function makeRoster(typed: string, file: string, newToken: () => string): Roster {
  const text = mendAccents(typed);
  const at = ({ number }: Line): string => `${file}, line ${number}`;
  const { columns, doubtful, ...list } = readClassList(readClassTable(text));
  // One cell in some other column than the name's is a heading between two groups.
  const isStray = ({ name, token, details }: Pupil): boolean =>
    !name && !token && filled(details).length < 2;
  const pupils = list.pupils.filter((pupil) => !isStray(pupil));
  const skipped = [...list.skipped, ...list.pupils.filter(isStray).map(({ line }) => line)];
  if (pupils.length === 0) throw new UserError(`${file} has no names. Put one on each line.`);
  checkPupils(pupils, at);

  const names = uniqueNames(pupils);
  const players = pupils.map((pupil): RosterPlayer => ({
    name: names.get(pupil)!,
    token: pupil.token || newToken(),
    details: pupil.details,
    isNew: !pupil.token,
  }));
  tellApart(players, columns);

  const warnings = skipped.map((line) =>
    `${at(line)}: skipped, as it looks like a title or a total.`
  );
  const warnOf = (test: (pupil: Pupil) => boolean, advice: string): void => {
    const found = pupils.filter(test);
    if (found.length > 0) {
      warnings.push(`${at(found[0].line)}: ${advice} (${found.length} in all).`);
    }
  };
  const isNumbered = (pupil: Pupil): boolean =>
    / \(\d+\)$/.test(names.get(pupil)!) && !pupil.name.endsWith(")");
  warnOf(
    isNumbered,
    "a namesake gets a number after their name",
  );
  warnOf(
    ({ name }) => /[?\ufffd]/.test(name),
    "a name has lost a letter. Type it again, and save as CSV UTF-8",
  );
  warnOf(
    ({ token }) => token !== "" && (isEasyToGuess(token) || isAddress(token)),
    "a token is easy to guess. Empty its cell to get a strong one",
  );
  const comments = allLines(text).filter((line) =>
    isComment(line) && !/^"?#"?[\t,;]/.test(line.text)
  );
  for (const line of comments.filter(({ text }) => /^\s*"?#\d/.test(text))) {
    warnings.push(`${at(line)}: read as a comment. If it is a player, drop the #.`);
  }
  if (text !== typed) {
    warnings.push(`${file} had garbled accents, such as Ã¶ for ö. They are mended.`);
  }
  if (doubtful) {
    warnings.push(
      `${file}: ${quote(doubtful)} was not taken for tokens. If it holds them, head it "token".`,
    );
  }
  const notes = [...skipped, ...comments].sort((a, b) => a.number - b.number).map(asNote);
  return { columns, players, notes, warnings };
}

/** A roster's header and rows, for a CSV writer. */
export function tableOf(
  columns: readonly string[],
  players: readonly ListedPlayer[],
): [header: string[], rows: string[][]] {
  // A line that starts with # would be a comment.
  const rows = players.map((
    { name, token, details },
  ) => [name.replace(/^#/, "'#"), token, ...details]);
  return [["name", "token", ...columns], rows];
}
