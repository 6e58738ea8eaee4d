import { contentLines, mostlyHave, type Separator, splitCells } from "../game/table.ts";
import { counted, shorten } from "../game/text.ts";
import { UserError } from "../game/user_error.ts";
import { MAX_NAME_LETTERS } from "../referee/dialogue.ts";

const NAME_HEADING =
  /^(?:(?:player|team|full)[ _-]?)?names?$|^(?:player|team|student|nimi|pelaaja|spieler)$/i;
const TOKEN_HEADING = /^(?:(?:access[ _-]?)?tokens?|password|tunnus|salasana|passwort)$/i;
/** A token shorter than this is easy to guess. */
const SHORT_TOKEN = 8;

/** The names by token, and what the organiser should know about the file. */
export interface ParsedPlayers {
  players: Map<string, string>;
  warnings: string[];
}

/** Reads a name and a token from each line. No message quotes a line, since it may hold a token. */
export function parsePlayers(text: string, file: string): ParsedPlayers {
  const lines = contentLines(text);
  const marks: Separator[] = ["\t", ";", "|", ","];
  // The last line is never a title.
  const separator =
    marks.find((mark) => mostlyHave(lines, mark) || mostlyHave(lines.slice(-1), mark)) ?? " ";
  const rows = lines.map(({ text }) => splitCells(text, separator));
  const filled = rows.map((cells) => cells.filter((cell) => cell !== ""));
  const headerAt = rows.findIndex((cells) =>
    cells.some((cell) => NAME_HEADING.test(cell)) && cells.some((cell) => TOKEN_HEADING.test(cell))
  );
  const titles = headerAt >= 0
    ? headerAt
    : Math.max(0, filled.findIndex(({ length }) => length > 1));
  const columns = headerAt >= 0 && separator !== " " &&
    [NAME_HEADING, TOKEN_HEADING].map((heading) =>
      rows[headerAt].findIndex((cell) => heading.test(cell))
    );
  const tokenFirst = headerAt >= 0 && TOKEN_HEADING.test(filled[headerAt][0]);

  const players = new Map<string, string>();
  const names = new Set<string>();
  for (let at = headerAt >= 0 ? headerAt + 1 : titles; at < rows.length; at++) {
    const refuse = (problem: string): UserError =>
      new UserError(`${file}, line ${lines[at].number}: ${problem}.`);
    const cells = filled[at];
    if (!columns && separator !== " " && cells.length > 2) {
      throw refuse('it has more than two columns. Head the right ones "name" and "token"');
    }
    const [typedName, token] = columns
      ? columns.map((column) => rows[at][column])
      : tokenFirst
      ? [cells.slice(1).join(" "), cells[0]]
      : [cells.slice(0, -1).join(" "), cells.at(-1)];
    if (!typedName || !token) {
      throw refuse("it needs a name and a token, such as: Team Owl,k7w2m9xq");
    }
    if (/[\s\p{Cc}]/u.test(token)) throw refuse("its token has a space in it. Put the name first");
    const name = shorten(typedName.normalize("NFC"), MAX_NAME_LETTERS);
    if (players.has(token)) throw refuse("its token is taken. Give each player their own");
    if (names.has(name)) throw refuse("its name is taken. Give each player their own");
    players.set(token, name);
    names.add(name);
  }
  if (players.size === 0) {
    throw new UserError(`${file} has no players. Put a name and a token on each line.`);
  }

  const warnings = lines.slice(0, titles).map(({ number }) =>
    `${file}, line ${number}: skipped, as it looks like a title.`
  );
  const tokens = [...players.keys()];
  const weak = lines.slice(-tokens.length).filter((_, at) => tokens[at].length < SHORT_TOKEN);
  if (weak.length > 0) {
    warnings.push(
      `${file} has ${
        counted(weak.length, "token")
      } of under ${SHORT_TOKEN} characters, easy to guess ` +
        `(the first on line ${weak[0].number}). If that line is a title, start it with #.`,
    );
  }
  return { players, warnings };
}
