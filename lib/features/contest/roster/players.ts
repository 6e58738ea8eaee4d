import { MAX_NAME_LETTERS } from "../../../core/run/run.ts";
import { quoteArgument } from "../../../text/shell.ts";
import { filled, type Line, most } from "../../../text/table.ts";
import { shorten } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { type ClassTable, nameAndToken, numberedComments, readClassTable } from "./class_table.ts";
import { isNameKind, isSecretKind, kindOfHeading } from "./headings.ts";
import {
  flawOf,
  isEasyToGuess,
  isEmailAddress,
  isNamePart,
  isRecordDetail,
  isSurelyToken,
} from "./tokens.ts";

/** A row of the players file. */
export interface ListedPlayer {
  name: string;
  token: string;
  /** A cell for each of the file's other `columns`. None of them holds the token. */
  details: string[];
}

/** Who may play, and what the organiser should know about the file. */
export interface ParsedPlayers {
  /** The names by token. */
  players: Map<string, string>;
  /** In the file's order. */
  listed: ListedPlayer[];
  /** The headings of the other columns, such as a class or an address, but not of passwords. */
  columns: string[];
  warnings: string[];
}

/** A row as it was read, before it is checked. */
type UncheckedPlayer = ListedPlayer & { line: Line };

/** Why a column with no token heading cannot be tokens. Completes "has no token column: …". */
function whyNoTokens(
  rows: readonly UncheckedPlayer[],
  header?: readonly string[],
): string | undefined {
  const mostAre = (test: (token: string) => boolean): boolean =>
    most(rows, ({ token }) => test(token));
  if (mostAre(isEmailAddress)) return "it has e-mail addresses instead";
  // All-capital tokens are common. Unlike names, they all have the same length.
  const isGenerated = rows.length > 1 &&
    rows.every(({ token }) => token.length === rows[0].token.length);
  const isInCapitals = ({ name, token }: UncheckedPlayer): boolean =>
    !isGenerated && /^[\p{Lu} -]+$/u.test(name + token) && /[AEIOUYÄÖÜ]/.test(token) &&
    !/^TEAM/.test(name);
  const isName = (row: UncheckedPlayer): boolean =>
    !row.name || row.token.split(" ").every(isNamePart) || isInCapitals(row);
  if (most(rows, isName)) {
    const isSwapped = most(rows, ({ name }) => isSurelyToken(name));
    return isSwapped ? "its last column has names. Put the name first" : "it has only names";
  }
  if (mostAre(isRecordDetail)) return "it has dates, classes or other numbers instead";
  if (!header) return undefined;
  const isKnown = filled(header).map(kindOfHeading).every(Boolean);
  return isKnown || mostAre(isEasyToGuess) ? 'no column is headed "token"' : undefined;
}

function noTokenColumn(file: string, reason: string): UserError {
  return new UserError(
    `${file} has no token column: ${reason}. Make tokens with\n` +
      `  gallows roster ${quoteArgument(file, "any")} --csv players.csv\n` +
      'If it does contain tokens, give its columns the headings "name" and "token".',
  );
}

/** Reads a table with headings for the name and the token. It may have any other columns. */
function readHeaded(
  { header = [], rows, isSpaced }: ClassTable,
): [UncheckedPlayer[], string[]] | undefined {
  const kinds = header.map(kindOfHeading);
  const tokenAt = kinds.findIndex(isSecretKind);
  const nameAt = kinds.includes("name")
    ? [kinds.indexOf("name")]
    : [kinds.indexOf("firstName"), kinds.indexOf("lastName")].filter((at) => at >= 0);
  if (isSpaced || tokenAt < 0 || nameAt.length === 0) return undefined;
  const others = [...header.keys()]
    .filter((at) => header[at] !== "" && !isSecretKind(kinds[at]) && !nameAt.includes(at));
  const candidates = rows.map((line) => {
    const cell = (at: number): string => line.cells[at] ?? "";
    const token = cell(tokenAt);
    const details = others.map((at) => cell(at).includes(token) ? "" : cell(at));
    return { line, name: filled(nameAt.map(cell)).join(" "), token, details };
  });
  return [candidates, others.map((at) => header[at])];
}

/**
 * Reads a table without those headings. It must have two columns that look like names and tokens.
 */
function readPairs({ header, rows, isSpaced }: ClassTable, file: string): UncheckedPlayer[] {
  const wide = isSpaced ? undefined : rows.find(({ cells }) => filled(cells).length > 2);
  const kinds = header?.map(kindOfHeading) ?? [];
  if (wide) {
    const unnamed = `line ${wide.number} has more than two columns, and no header names them`;
    throw noTokenColumn(file, kinds.some(isNameKind) ? 'no column is headed "token"' : unnamed);
  }
  const candidates = rows.map((line) => {
    const [name, token] = nameAndToken(line, header);
    return { line, name, token, details: [] };
  });
  const reason = rows.length > 0 && !kinds.some(isSecretKind) && whyNoTokens(candidates, header);
  if (reason) throw noTokenColumn(file, reason);
  return candidates;
}

/** Reads a name and a token from each line. No message quotes a line, since it may hold a token. */
export function parsePlayers(text: string, file: string): ParsedPlayers {
  const table = readClassTable(text, file);
  const [candidates, columns] = readHeaded(table) ?? [readPairs(table, file), []];
  const at = ({ number }: Line): string => `${file}, line ${number}`;
  const players = new Map<string, string>();
  const names = new Set<string>();
  const listed = candidates.map(({ line, token, details, ...typed }) => {
    const name = shorten(typed.name.normalize("NFC"), MAX_NAME_LETTERS);
    const refuse = (problem: string): UserError => new UserError(`${at(line)}: ${problem}.`);
    if (!name || !token) {
      throw refuse(
        "it needs a name and a token, such as: Team Owl,k7w2m9xq. gallows roster fills in tokens",
      );
    }
    const flaw = flawOf(token);
    if (flaw) throw refuse(`${flaw.problem}. ${flaw.advice}`);
    if (players.has(token)) throw refuse("its token is taken. Give each player their own");
    if (names.has(name)) throw refuse("its name is taken. Give each player their own");
    players.set(token, name);
    names.add(name);
    return { name, token, details };
  });
  if (players.size === 0) {
    throw new UserError(`${file} has no players. Put a name and a token on each line.`);
  }

  const warnings = [
    ...table.titles.map((line) => `${at(line)}: skipped, as it looks like a title.`),
    ...numberedComments(text, file),
  ];
  const weak = candidates.filter(({ token }) => isEasyToGuess(token));
  if (weak.length > 0) {
    warnings.push(
      `${at(weak[0].line)}: a token that is short, or a plain word, is easy to guess ` +
        `(${weak.length} in all). If that line is a title or a header, start it with #.`,
    );
  }
  return { players, listed, columns, warnings };
}
