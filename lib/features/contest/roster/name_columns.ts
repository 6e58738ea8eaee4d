// Decides which columns of a class list hold the names, and which the tokens.
import { sameHeading } from "../../../lists/cells.ts";
import { filled, most, type Row } from "../../../text/table.ts";
import { type ColumnKind, kindOfHeading } from "./headings.ts";
import { isEmailAddress, isRecordDetail, isSurelyToken } from "./tokens.ts";

/** What each column holds, according to its heading. */
type Kinds = readonly (ColumnKind | undefined)[];

/** The cells of a column that are not empty. */
export function columnOf(rows: readonly Row[], at: number): string[] {
  return filled(rows.map(({ cells }) => cells[at] ?? ""));
}

/**
 * The columns that make the name, in the order in which they are joined. Returns undefined if more
 * than one column could hold the names.
 */
export function findNameColumns(
  headings: readonly string[],
  rows: readonly Row[],
  tokenAt: number,
): number[] | undefined {
  const kinds = headings.map(kindOfHeading);
  const withKind = (kind?: ColumnKind): number[] =>
    [...kinds.keys()].filter((at) => kinds[at] === kind && at !== tokenAt);
  // The server reads the first such column, and stores results under those names.
  if (kinds.includes("name") && columnOf(rows, tokenAt).length > 0) return [kinds.indexOf("name")];

  const holdsText = (at: number): boolean =>
    most(
      columnOf(rows, at),
      (cell) => /\p{L}/u.test(cell) && !isEmailAddress(cell) && !isRecordDetail(cell),
    );
  // "Student" may be the heading of a number.
  const headed = withKind("name").filter(holdsText);
  const [first, last] = [kinds.indexOf("firstName"), kinds.indexOf("lastName")];
  const parts = [first, last].filter((at) => at >= 0);
  if (parts.length > 0) {
    const whole = headed.find((at) =>
      most(rows, ({ cells }) => cells[at]?.includes(cells[parts[0]]))
    );
    if (whole !== undefined) return [whole];
    if (parts.length === 2 || headed.length === 0) return parts;
    // In "Name;Vorname", Name is the surname.
    return headed.length > 1 ? undefined : first >= 0 ? [first, headed[0]] : [headed[0], last];
  }
  const named = headed.length > 0 ? headed : withKind("name").slice(0, 1);
  // A bare "name" after other text may be an account's nickname, as in GitHub Classroom's roster.
  const isRival = (at: number): boolean =>
    named.length === 0 || at < named[0] && sameHeading(headings[named[0]], "name");
  const unknown = withKind(undefined).filter((at) => isRival(at) && holdsText(at));
  if (unknown.length + named.length > 1) return undefined;
  // Names are public, so they never come from a column that is headed as something else.
  return [...named, ...unknown, ...withKind(undefined)].slice(0, 1);
}

/** The column of tokens, or -1. A column headed "Password" may instead hold the school's logins. */
export function findTokenColumn(kinds: Kinds, rows: readonly Row[]): number {
  if (kinds.includes("token")) return kinds.indexOf("token");
  if (rows.some(({ cells }) => filled(cells).length > 2)) return -1;
  const isLogin = ({ cells }: Row, at: number): boolean => {
    const nameParts = cells.toSpliced(at, 1).join(" ").toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const cell = cells[at] ?? "";
    return isEmailAddress(cell) || nameParts.some((part) => cell.toLowerCase().includes(part));
  };
  return kinds.findIndex((kind, at) =>
    kind === "password"
      ? !most(rows, (row) => isLogin(row, at))
      : !kind && at > 0 && most(columnOf(rows, at), isSurelyToken)
  );
}
