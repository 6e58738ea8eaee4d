// Decides which columns of a class list hold the names, and which the tokens.
import { filled, most, type Row } from "../../../text/table.ts";
import { type ColumnKind, isNameKind, kindOfHeading } from "./headings.ts";
import { isAddress, isNamePart, isSurelyToken } from "./tokens.ts";

/** What each column's heading says that it holds. */
type Kinds = readonly (ColumnKind | undefined)[];

/** The cells of a column that are not empty. */
export function columnOf(rows: readonly Row[], at: number): string[] {
  return filled(rows.map(({ cells }) => cells[at] ?? ""));
}

/** Whether a column is mostly like "ada.example", "aexample" and "ExamplAda". */
function holdsLogins(rows: readonly Row[], at: number): boolean {
  return most(
    columnOf(rows, at),
    (cell) => /^\S+$/.test(cell) && /^\p{Ll}|[._\d]|\p{Ll}\p{Lu}/u.test(cell) && !isNamePart(cell),
  );
}

/** Without headings: the first column that looks like names, and the next if it is their other half. */
function guessNameColumns(kinds: Kinds, rows: readonly Row[]): number[] {
  const isName = (cell: string): boolean =>
    /\p{L}{2}|\p{Lo}/u.test(cell) && !/[@\d]/.test(cell) && !isSurelyToken(cell);
  const holdsNames = (at: number): boolean => !kinds[at] && most(columnOf(rows, at), isName);
  // Names are public, so never a column that is headed as something else, such as tokens.
  const likely = [...kinds.keys()].filter(holdsNames);
  const start = likely.find((at) => !holdsLogins(rows, at)) ?? likely[0] ??
    kinds.indexOf(undefined);
  if (start < 0) return [];
  const isWhole = most(columnOf(rows, start), (cell) => cell.includes(" "));
  const isHalf = holdsNames(start + 1) && holdsLogins(rows, start + 1) === holdsLogins(rows, start);
  return !isWhole && isHalf ? [start, start + 1] : [start];
}

/** The columns that make the name, in the order in which they are joined. */
export function findNameColumns(
  headings: readonly string[],
  rows: readonly Row[],
  hasTokens: boolean,
): number[] {
  const kinds = headings.map(kindOfHeading);
  if (!kinds.some(isNameKind)) return guessNameColumns(kinds, rows);
  const [first, last] = [kinds.indexOf("firstName"), kinds.indexOf("lastName")];
  const parts = [first, last].filter((at) => at >= 0);
  const headed = [...kinds.keys()].filter((at) => kinds[at] === "name");
  if (headed.length === 0) return parts;
  // The server reads the first, and stores results under those names.
  if (hasTokens) return [headed[0]];

  // "Team" may head a group, and "Student" a number. The players' own names vary the most.
  const variety = (at: number): number =>
    new Set(columnOf(rows, at).filter((cell) => /\p{L}{2}|\p{Lo}/u.test(cell))).size;
  // Under "Player" or "Team", such cells are nicknames.
  const isLogins = (at: number): boolean =>
    !/player|team|spieler|pelaaja/i.test(headings[at]) && holdsLogins(rows, at);
  const varieties = new Map(headed.map((at) => [at, isLogins(at) ? 0 : variety(at)]));
  const [name] = headed.toSorted((a, b) => varieties.get(b)! - varieties.get(a)!);
  if (first >= 0 && isLogins(name) && !holdsLogins(rows, first)) {
    const surname = kinds.findIndex((kind, at) =>
      !kind && Math.abs(at - first) === 1 && most(columnOf(rows, at), isNamePart)
    );
    return last < 0 && surname >= 0 ? [first, surname] : parts;
  }
  const hasFirstNames = most(rows, ({ cells }) => cells[name]?.includes(cells[first]));
  if (first < 0 || hasFirstNames) return [name];
  // In "Name;Vorname", Name is the surname.
  return last < 0 ? [first, name] : parts;
}

/** The column of tokens, or −1. "Password" or "Tunnus" may as well head the school's own logins. */
export function findTokenColumn(kinds: Kinds, rows: readonly Row[]): number {
  if (kinds.includes("token")) return kinds.indexOf("token");
  if (rows.some(({ cells }) => filled(cells).length > 2)) return -1;
  const isLogin = ({ cells }: Row, at: number): boolean => {
    const nameParts = cells.toSpliced(at, 1).join(" ").toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const cell = cells[at] ?? "";
    return isAddress(cell) || nameParts.some((part) => cell.toLowerCase().includes(part));
  };
  return kinds.findIndex((kind, at) =>
    kind === "password"
      ? !most(rows, (row) => isLogin(row, at))
      : !kind && at > 0 && most(columnOf(rows, at), isSurelyToken)
  );
}
