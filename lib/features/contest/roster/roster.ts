// Turns a class list into a players file, with a unique name and a token for everyone.
import { type Line, unquote } from "../../../text/table.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { type Pupil, readClassList } from "./class_list.ts";
import { commentsIn, GUARD, numberedComments, readClassTable } from "./class_table.ts";
import { distinguishingDetails, listedName, uniqueNames } from "./namesakes.ts";
import type { ListedPlayer } from "./players.ts";
import { flawOf, isEasyToGuess } from "./tokens.ts";

/** A player of a roster. */
export interface RosterPlayer extends ListedPlayer {
  /** Whether the token was made just now. */
  isNew: boolean;
  /** For a namesake, a detail that distinguishes them, such as a class or an e-mail address. */
  which?: string;
}

/** A class list with tokens. */
export interface Roster {
  /** The headings of the players' `details`. */
  columns: string[];
  players: RosterPlayer[];
  /** The headings or numbers of the columns that the names come from. */
  nameColumns: string[];
  /** The file's titles and comments, each starting with `#`. */
  notes: string[];
  warnings: string[];
}

/** Refuses a row that has no name, or whose token is a duplicate or unusable. */
function checkPupils(pupils: readonly Pupil[], file: string): void {
  const lineOf = new Map<string, number>();
  for (const { line: { number }, name, token } of pupils) {
    const at = `${file}, line ${number}`;
    if (!name) throw new UserError(`${at}: it has no name. Add one, or start the line with #.`);
    const twin = lineOf.get(token);
    const problem = twin ? `it has the same token as line ${twin}` : flawOf(token)?.problem;
    if (problem) {
      throw new UserError(`${at}: ${problem}. Correct it, or empty that cell to get a new token.`);
    }
    if (token) lineOf.set(token, number);
  }
}

/** One warning for each kind of thing that the teacher should look at, naming its first line. */
function warningsAbout(
  pupils: readonly Pupil[],
  names: ReadonlyMap<ListedPlayer, string>,
  file: string,
): string[] {
  const kinds: [string, (pupil: Pupil) => boolean][] = [
    [
      "a namesake gets a number after their name",
      (pupil) => names.get(pupil) !== listedName(pupil),
    ],
    [
      "a name has lost a letter. Type it again, and save as CSV UTF-8",
      ({ name }) => /[?\ufffd]/.test(name),
    ],
    [
      "a token is easy to guess. Empty its cell to get a strong one",
      ({ token }) => token !== "" && isEasyToGuess(token),
    ],
  ];
  return kinds.flatMap(([advice, test]) => {
    const found = pupils.filter(test);
    return found.slice(0, 1).map(({ line }) =>
      `${file}, line ${line.number}: ${advice} (${found.length} in all).`
    );
  });
}

/** The lines that are not players, as comments. A header that starts with `#` is left out. */
function notesOf(text: string, skipped: readonly Line[]): string[] {
  const comments = commentsIn(text).filter(({ text }) => !/^"?#"?[\t,;]/.test(text));
  return [...skipped, ...comments].sort((a, b) => a.number - b.number)
    .map(({ text }) =>
      unquote(text.replace(/(?<![\s,;])[\s,;]+$/, "").trim()).replace(/^(?!#)/, "# ")
    );
}

/**
 * Reads a class list, keeps the tokens that it has, and fills the blanks from `newToken`. `asked`
 * has the heading or the number of each column that the names are to be joined from.
 */
export function makeRoster(
  text: string,
  file: string,
  newToken: () => string,
  asked: readonly string[] = [],
): Roster {
  const table = readClassTable(text, file, asked.filter((name) => !/^\d+$/.test(name)));
  const { columns, pupils, nameColumns, skipped, doubtful } = readClassList(table, file, asked);
  if (pupils.length === 0) throw new UserError(`${file} has no names. Put one on each line.`);
  checkPupils(pupils, file);

  const names = uniqueNames(pupils);
  const players = pupils.map((pupil) => ({
    name: names.get(pupil)!,
    token: pupil.token || newToken(),
    details: pupil.details,
    isNew: !pupil.token,
  }));
  const which = distinguishingDetails(players, columns);

  const warnings = [
    ...skipped.map(({ number }) =>
      `${file}, line ${number}: skipped, as it looks like a title or a total.`
    ),
    ...numberedComments(text, file),
    ...warningsAbout(pupils, names, file),
  ];

  if (doubtful) {
    warnings.push(
      `${file}: ${quote(doubtful)} was not read as a token column. ` +
        'If it is one, change its heading to "token".',
    );
  }
  return {
    columns,
    nameColumns,
    players: players.map((player) => ({ ...player, which: which.get(player.name) })),
    notes: notesOf(text, skipped),
    warnings,
  };
}

/** A roster's header and rows, for a CSV writer. */
export function tableOf(
  columns: readonly string[],
  players: readonly ListedPlayer[],
): [header: string[], rows: string[][]] {
  // The reader removes one apostrophe before a formula or a #, so a cell's own is doubled.
  const escaped = (cell: string): string => cell.replace(GUARD, "''");
  // A line that starts with # would be a comment.
  const rowOf = ({ name, token, details }: ListedPlayer): string[] => {
    return [escaped(name).replace(/^#/, "'#"), ...[token, ...details].map(escaped)];
  };
  return [["name", "token", ...columns.map(escaped)], players.map(rowOf)];
}
