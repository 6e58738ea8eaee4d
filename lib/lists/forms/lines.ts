// The forms that people type: an entry on each line, alone or beside its clue.
import { type Line, most, unquote } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { cutTranslation, withoutMarkup } from "../asides.ts";
import { isPhrase, isWordHeading, roleOf, sameHeading } from "../cells.ts";
import { unclearColumns } from "../columns.ts";
import { countHeadings, mayStartWithHeader, namesLanguage } from "../headings.ts";
import { ListError, type ListWarning, placeOf } from "../notices.ts";
import { isAskedHeading, type ListSource, type Sheet, type SheetRow, wordRow } from "./form.ts";
import { type Sections, sectionsOf } from "./sections.ts";

/** A bullet or an item's number. Word's bullets are private-use characters. */
const BULLET =
  /^\s*(?:[-*+–]\s+(?:\[[ x]\]\s+)?|[•·▪◦\uf000-\uf0ff]\s*|[a-z][.)]\s+(?=[\p{L}¿¡])|\d{1,4}[.)]\s*(?=[\p{L}\p{Ps}\p{Pi}*"'¿¡…]))/u;
/** `Animals:` or `[Animals]`. */
const SECTION = /^\s*(?:(\p{L}[^:,;\t]*):|\[(\p{L}[^\],]+)\])\s*$/u;
const TITLE_WORD =
  /(?:list|words|vocabulary|spelling|liste|wörter|vokabeln|wortschatz|lista|sanat|sanasto|\d)(?!\p{L})/iu;

/** A textbook's heading, whose dash is not a separator: `Unidad 2 – La familia`. */
const UNIT =
  /^(?:Uni(?:t[éà]?|dad)|Le(?:sson|ktion|çon|cción)|Kap(?:itel|pale)|Chap(?:ter|itre)) \d/;

/** The usual separators of a word and its clue. A bare hyphen is not one, since compounds have it. */
const CLUE_MARKS: readonly RegExp[] = [
  /:+(?!\/\/)/,
  // Of two dashes in a row, the first is a plural's ending: "der Lehrer, - - teacher".
  /\s(?:-{1,2}|–)\s(?![-–]\s)|—|(?<=\p{L})–/u,
  /=>?|->|→/,
  /\s(?:#+|~+|\/\/|>+|↔)\s|(?<=\p{L})##/u,
];
/** A symbol or a punctuation mark that sentences do not use. */
const OTHER_MARK = /(?![.,;:|!?'"¿¡…。？！])[\p{Po}\p{Pd}\p{Pc}\p{Sm}\p{Sc}\p{So}]/gu;
/** The marks that can also be part of an entry: "T-shirt", "jaloux/jalouse", "Lehrer*in". */
const SPELLING_MARK = /[\p{Pd}/_·・&*+]/u;
/** Spaces that align the clues. They count only if a line has single spaces too, unlike a word grid. */
export const WIDE_GAP = /(?<=[\p{L})]) {3,}(?=\p{L})/u;

/** The lines of a typed list without its section headings and its bullets. */
function outlineOf(lines: readonly Line[]): { rows: SheetRow[]; ignored: Line[] } {
  // Most lines must have one, so that a single entry keeps its leading number or dash.
  const isBulleted = most(sampleOf(lines), ({ text }) => BULLET.test(text) || SECTION.test(text));
  const hasSections = !most(sampleOf(lines), ({ text }) => SECTION.test(text));
  const rows: SheetRow[] = [];
  const ignored: Line[] = [];
  let topic: string | undefined;
  for (const line of lines) {
    const section = hasSections && SECTION.exec(line.text);
    if (section) {
      topic = section[1] ?? section[2];
      ignored.push(line);
    } else {
      const text = isBulleted ? line.text.replace(BULLET, "").replaceAll("**", "") : line.text;
      rows.push(wordRow(line, text.trim(), topic));
    }
  }
  return { rows, ignored };
}

/** A phrase at the top is a title if it is set apart, or if it alone says "list" or the like. */
function hasTitle([first, ...rest]: readonly SheetRow[]): boolean {
  if (rest.length === 0 || !isPhrase(first.text)) return false;
  const isSetApart = rest[0].number > first.number + 1 && rest[1]?.number === rest[0].number + 1;
  return isSetApart || TITLE_WORD.test(first.text) && !most(rest, ({ text }) => isPhrase(text));
}

/** "word" can be an entry. It is a header only if `--column`, the extension or its capital says so. */
function hasHeader([first, ...rest]: readonly SheetRow[], { name, column }: ListSource): boolean {
  if (rest.length === 0) return false;
  const heading = first.cells[0];
  if (sameHeading(heading, column)) return true;
  if (/\.(?:[ct]sv|xlsx)$/i.test(name)) return roleOf(heading) === "word";
  return isWordHeading(heading) && standsOut(first, rest);
}

/** Whether the first row alone starts with a capital. */
function standsOut(first: SheetRow, rest: readonly SheetRow[]): boolean {
  const isCapitalised = ({ cells }: SheetRow): boolean => /^\p{Lu}/u.test(cells[0]);
  return rest.length > 0 && isCapitalised(first) && !rest.some(isCapitalised);
}

/** Finds "Français" above "le chien". Above single words it may be an entry, and is kept. */
function isHeadedByLanguage([first, ...rest]: readonly SheetRow[]): boolean {
  return first && standsOut(first, rest) && most(rest, ({ text }) => isPhrase(text)) &&
    namesLanguage(first.cells[0]) && !cutTranslation(first.cells[0]);
}

/** Reads one entry from each line. This works for any file. */
export function readLines(source: ListSource): Sheet {
  const outline = outlineOf(source.lines);
  let rows = outline.rows;
  for (const row of rows) row.cells[0] = withoutMarkup(unquote(row.text));
  if (source.column === "line") return outline;
  const titles = hasTitle(rows) || isHeadedByLanguage(rows) ? rows.slice(0, 1) : [];
  rows = rows.slice(titles.length);
  if (!hasHeader(rows, source)) return { ...outline, titles, rows };
  const [header, ...body] = rows;
  return { titles, ignored: [...outline.ignored, header], header: header.cells, rows: body };
}

/** Makes a sheet from rows of a word and its clue. The first row may be a header. */
function pairsOf(
  { rows, headings }: Sections,
  { titles, ignored: outlined = [] }: Pick<Sheet, "titles" | "ignored">,
  source: ListSource,
): Sheet {
  const ignored = [...outlined, ...headings];
  const [top] = rows;
  const isHeader = rows.length > 1 && top.cells.length > 1 &&
    (top.cells.some((cell) => isAskedHeading(cell, source)) || countHeadings(top.cells) > 1);
  const sheet = { titles, ignored, rows };
  if (!isHeader) return { ...sheet, mayHaveHeader: mayStartWithHeader(rows) };
  return { ...sheet, ignored: [...ignored, top], header: top.cells, rows: rows.slice(1) };
}

/** Reads `la cuchara (spoon, ladle)`. The spaces and commas in such lines are not separators. */
export function readBracketed(source: ListSource): Sheet | undefined {
  const isEntry = ({ text }: Line): boolean => {
    const [term] = cutTranslation(text.trim()) ?? [];
    return term !== undefined && !/[\t;|]|,(?! -)/.test(term);
  };
  if (source.lines.length < 2 || !most(sampleOf(source.lines), isEntry)) return undefined;
  const lines = readLines(source);
  const rows = lines.rows.map((row) => ({
    ...row,
    cells: cutTranslation(row.cells[0]) ?? row.cells,
  }));
  return pairsOf(sectionsOf(rows), lines, source);
}

function cut(text: string, mark: RegExp): string[] {
  const found = mark.exec(text);
  if (!found || found.index === 0 || UNIT.test(text)) return [unquote(text)];
  const cells = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return cells.map((cell) => withoutMarkup(unquote(cell.trim())));
}

/** Any other mark that occurs once on most lines, and whether it is certainly a separator. */
function findOtherMark(
  rows: readonly SheetRow[],
): { mark: RegExp; isCertain: boolean } | undefined {
  if (rows.length < 2 || most(rows, ({ text }) => /[\t;|]|,\S/.test(text))) return undefined;
  const candidates = rows.slice(0, 10).flatMap(({ cells }) => cells[0].match(OTHER_MARK) ?? []);
  for (const character of new Set(candidates.slice(0, 100))) {
    const isSplit = ({ text }: SheetRow): boolean => {
      const parts = withoutMarkup(text).split(character, 3);
      // In "die Katze, -n" and "Katze (-n)", the mark belongs to a note.
      return parts.length === 2 && parts.every((part) => part.trim()) &&
        !/[,(]\s*¨?$/.test(parts[0]);
    };
    const isSpelling = SPELLING_MARK.test(character);
    // A word without a clue may still be followed by the separator.
    const isEverywhere = rows.every((row) =>
      isSplit(row) || !isSpelling && row.text.endsWith(character)
    );
    if (!most(rows, isSplit) || isSpelling && !isEverywhere) continue;
    const mark = new RegExp(`\\u{${character.codePointAt(0)!.toString(16)}}`, "u");
    return { mark, isCertain: isEverywhere && !isSpelling };
  }
  return undefined;
}

/**
 * The mark that over half of the lines have, before any table's separator. The earliest wins. A list
 * that several people typed may have a different one on each line.
 */
function findClueMark(rows: readonly SheetRow[]): RegExp | undefined {
  const anyMark = new RegExp(CLUE_MARKS.map(({ source }) => source).join("|"), "u");
  const mark = [...CLUE_MARKS, anyMark].find((mark) =>
    most(rows, ({ text }) => {
      const at = text.search(mark);
      const term = text.slice(0, Math.max(0, at));
      // A comma and a space can be within a term: "der Hund, die Hunde - dog".
      return at > 0 && !/[\t;|]|,\S|^"[^"]*$/.test(term) && !anyMark.test(term);
    })
  );
  // A single line may be a word like "EU:n".
  if (rows.length < 2) return /\S{3}[:=]\s?\S{3}| [-–] /.test(rows[0]?.text) ? mark : undefined;
  if (mark) return mark;
  const isLinedUp = ({ text }: SheetRow): boolean =>
    text.split(WIDE_GAP).length === 2 && /\S \S/.test(text) && !/[\t;|]/.test(text);
  return most(rows, isLinedUp) ? WIDE_GAP : undefined;
}

/** Reads `otter: swims in rivers`, with a colon, a dash, an equals sign or another mark. */
export function readPairs(source: ListSource): Sheet | undefined {
  const sample = outlineOf(sampleOf(source.lines)).rows;
  const usual = findClueMark(sample);
  const { mark, isCertain = true } = usual ? { mark: usual } : findOtherMark(sample) ?? {};
  if (!mark) return undefined;
  const outline = outlineOf(source.lines);
  const rows = outline.rows.map((row): SheetRow => ({ ...row, cells: cut(row.text, mark) }));
  // "Animals: otter, heron, maple" could as well be a topic and its words.
  const isSeries = ({ cells }: SheetRow): boolean =>
    /^[^\s,]+(?:, ?[^\s,]+){2}/.test(cells[1]) && !/[^,]\s|,\s*(?:,|$)/.test(cells[1]);
  if (source.column === undefined && (!isCertain || most(rows, isSeries))) {
    if (rows.length === 1) return undefined;
    throw unclearColumns({ rows, mayBeLines: true }, source.name);
  }
  const sections = sectionsOf(rows);
  const [first] = sections.rows;
  const isTitle = first === rows[0] && first.cells.length === 1 && isPhrase(first.text);
  const titles = isTitle ? [first] : [];
  const untitled = { ...sections, rows: sections.rows.slice(titles.length) };
  const sheet = pairsOf(untitled, { ...outline, titles }, source);
  // Such a line most likely has a mistyped separator, as in "die Katze- cat".
  const uncut = sheet.rows.find(({ cells }) => cells.length === 1 && /[-–—:=]/.test(cells[0]));
  if (uncut && source.column === undefined) {
    throw new ListError({ kind: "noSeparator", ...placeOf(uncut) }, source.name);
  }
  const warnings: ListWarning[] = uncut ? [{ kind: "noClue", ...placeOf(uncut) }] : [];
  return { ...sheet, warnings };
}
