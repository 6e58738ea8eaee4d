import { MAX_NAME_LETTERS } from "../run/run.ts";
import { contentLines, type Line, mostlyHave, type Separator, splitCells } from "../text/table.ts";
import { shorten } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";

const NAME_HEADING =
  /^(?:(?:player|team|full)?[ _-]?names?|player|team|student|pupil|nimi|pelaaja|oppilas|spieler|schüler)$/i;
const TOKEN_HEADING =
  /^(?:access[ _-]?)?(?:tokens?|key|code|secret|password|koodi|tunnus|salasana|(?:kenn|pass)wort)$/i;
/** A token shorter than this is easy to guess. */
const SHORT_TOKEN = 8;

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

/** Where a file's players begin, and how to read one. */
interface Layout {
  titles: readonly Line[];
  body: readonly Line[];
  columns: string[];
  detailsOf(line: Line): string[];
  /** A line's name and token, or undefined if it has columns that could be either. */
  read(line: Line): [name?: string, token?: string] | undefined;
}

function findLayout(lines: readonly Line[]): Layout {
  const marks: Separator[] = ["\t", ";", "|", ","];
  // Titles can outnumber a few players, but the last line is never one.
  const separator =
    marks.find((mark) => mostlyHave(lines, mark) || mostlyHave(lines.slice(-1), mark)) ?? " ";
  const cellsOf = ({ text }: Line): string[] => splitCells(text, separator);
  const filledOf = (line: Line): string[] => cellsOf(line).filter((cell) => cell !== "");
  const headerAt = lines.findIndex((line) =>
    [NAME_HEADING, TOKEN_HEADING].every((heading) =>
      filledOf(line).some((cell) => heading.test(cell))
    )
  );
  const header = headerAt < 0 ? [] : cellsOf(lines[headerAt]);
  const tokenAt = header.findIndex((cell) => TOKEN_HEADING.test(cell));
  const nameAt = header.findIndex((cell) => NAME_HEADING.test(cell));
  const first = Math.max(
    0,
    headerAt < 0 ? lines.findIndex((line) => filledOf(line).length > 1) : headerAt,
  );

  const read: Layout["read"] = (line) => {
    if (separator !== " " && nameAt >= 0) return [cellsOf(line)[nameAt], cellsOf(line)[tokenAt]];
    const cells = filledOf(line);
    if (separator !== " " && cells.length > 2) return undefined;
    const token = tokenAt === 0 ? cells.shift() : cells.pop();
    return [cells.join(" "), token];
  };
  const others = separator === " " ? [] : [...header.keys()]
    .filter((at) => at !== nameAt && header[at] !== "" && !TOKEN_HEADING.test(header[at]));
  return {
    columns: others.map((at) => header[at]),
    detailsOf: (line) => others.map((at) => cellsOf(line)[at] ?? ""),
    titles: lines.slice(0, first),
    body: lines.slice(headerAt < 0 ? first : first + 1),
    read,
  };
}

/** Reads a name and a token from each line. No message quotes a line, since it may hold a token. */
export function parsePlayers(text: string, file: string): ParsedPlayers {
  const { titles, body, columns, detailsOf, read } = findLayout(contentLines(text));
  const at = ({ number }: Line): string => `${file}, line ${number}`;
  const players = new Map<string, string>();
  const names = new Set<string>();
  const listed: ListedPlayer[] = [];
  const weak: Line[] = [];
  for (const line of body) {
    const refuse = (problem: string): UserError => new UserError(`${at(line)}: ${problem}.`);
    const cells = read(line);
    if (!cells) {
      throw refuse('it has more than two columns. Head the right ones "name" and "token"');
    }
    const [typedName, token] = cells;
    if (!typedName || !token) {
      throw refuse("it needs a name and a token, such as: Team Owl,k7w2m9xq");
    }
    if (/[\s\p{Cc}]/u.test(token)) throw refuse("its token has a space in it. Put the name first");
    if (/^\d[.,]\d+E\+\d+$/.test(token)) {
      throw refuse("a spreadsheet has rounded its token. Start each token with a letter");
    }
    const name = shorten(typedName.normalize("NFC"), MAX_NAME_LETTERS);
    if (players.has(token)) throw refuse("its token is taken. Give each player their own");
    if (names.has(name)) throw refuse("its name is taken. Give each player their own");
    if (token.length < SHORT_TOKEN || /^\p{L}\p{Ll}{0,11}$/u.test(token)) weak.push(line);
    players.set(token, name);
    names.add(name);
    const details = detailsOf(line).map((cell) => cell.includes(token) ? "" : cell);
    listed.push({ name, token, details });
  }
  if (players.size === 0) {
    throw new UserError(`${file} has no players. Put a name and a token on each line.`);
  }

  const warnings = titles.map((line) => `${at(line)}: skipped, as it looks like a title.`);
  text.split(/\r\n?|\n/).forEach((text, index) => {
    if (!/^\s*"?#\d/.test(text)) return;
    warnings.push(
      `${at({ number: index + 1, text })}: read as a comment. If it is a player, drop the #.`,
    );
  });
  if (weak.length > 0) {
    warnings.push(
      `${
        at(weak[0])
      }: a token that is short, or a plain word, is easy to guess (${weak.length} in all). ` +
        "If that line is a title or a header, start it with #.",
    );
  }
  return { players, listed, columns, warnings };
}
