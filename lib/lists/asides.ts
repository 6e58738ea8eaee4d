// What a cell may contain besides the word: markup, a grammar note, or a translation.
import { unescape } from "@std/html/entities";
import { most } from "../text/table.ts";
import { sampleOf } from "../text/text.ts";
import { hasArticle } from "./cells.ts";
import type { WordEntry } from "./entry.ts";

const HTML = /<\/[a-z]\w*>|<(?:br|img)\b[^<>]*>|&#?\w+;/i;
const GRAMMAR = "m f n mf nt pl sg adj adv v vt vi prep sth sb qn qc qch etw jdn jdm akk dat gen " +
  "der die das le la el noun verb adjective adverb plural singular formal informal irregular";
const GRAMMAR_WORD = `(?:${GRAMMAR.replaceAll(" ", "|")}|e|e?s|e?n)(?!\\p{L})`;
/** A grammar note: "m.", "+ Dat", "-n", "f, pl", but not "spoon". */
const NOTE = new RegExp(
  `^(?:[-+¨~].*|\\P{L}*|(?:(?:\\p{L}{1,6}\\.|${GRAMMAR_WORD})[ ,/]*){1,4})$`,
  "iu",
);
const STEM_LETTERS = 3;
const LAST_BRACKET = /(?: [(\[]|（)([^()[\]（）]{1,300})[)\]）]$/;

/** Whether a cell has HTML in it. A tag on its own may be the entry, in a list about HTML. */
function hasHtml(cell: string): boolean {
  return HTML.test(cell) && !/^<\/?\w+>$/.test(cell);
}

/** The text that HTML shows. */
export function withoutHtml(cell: string): string {
  const text = cell.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ").replace(
    /<\/?[a-z][^<>]*>/gi,
    "",
  );
  return unescape(text);
}

/** A cell without HTML, and without Markdown's bold type. */
export function withoutMarkup(cell: string): string {
  if (!/[<&*]/.test(cell)) return cell;
  return (hasHtml(cell) ? withoutHtml(cell) : cell).replace(/\*\*(\S[^*]*)\*\*/g, "$1").trim();
}

/** An entry without its bracketed notes, or the slash between alternatives: "mouillé(e)", "jaloux/jalouse". */
export function withoutNotes(text: string): string {
  return text.replace(/\([^()]*\)|(?<=\p{L}) ?\/ ?(?=-?\p{Ll}|\p{Lu}\p{Ll})/gu, "");
}

/** Whether two words start alike, as two forms of a word do. */
export function haveOneStem(first: string, second: string): boolean {
  return first.length >= STEM_LETTERS && second.startsWith(first.slice(0, STEM_LETTERS));
}

/**
 * The headword of a dictionary entry, such as "ager" in "ager, agri m.". Other text, such as "big,
 * heavy animal", is returned whole.
 */
export function headwordOf(text: string): string {
  const bare = text.replace(/ ?\(([^()]*)\)/g, (whole, inner) => NOTE.test(inner) ? "" : whole);
  const [, head, rest] = /^(\S+(?: \S+)?)(?:,| \/) ((?:\S+ ){0,2}\S+)$/.exec(bare) ?? [];
  if (head === undefined) return bare;
  const lastOf = (words: string): string => words.split(" ").at(-1)!;
  const isNote = /^[-–¨]|(?:^| )\p{L}{1,3}\.$/u.test(rest);
  const areNouns = [head, rest].every((part) =>
    hasArticle(part) && !/^(?:an?|the|to) /i.test(part)
  );
  return isNote || areNouns || haveOneStem(lastOf(head), lastOf(rest)) ? head : bare;
}

/** Splits "la cuchara (spoon)" into its term and its translation. */
export function cutTranslation(text: string): [term: string, clue: string] | undefined {
  const found = LAST_BRACKET.exec(text);
  if (!found || found.index === 0 || NOTE.test(found[1].trim())) return undefined;
  return [text.slice(0, found.index).trim(), found[1].trim()];
}

/** In a list that has its translations in brackets, makes them the clues. */
export function withBracketsAsClues(entries: WordEntry[]): WordEntry[] {
  const cutOf = ({ text, clue }: WordEntry): [string, string] | undefined =>
    clue ? undefined : cutTranslation(text);
  if (!most(sampleOf(entries), cutOf)) return entries;
  return entries.map((entry) => {
    const cut = cutOf(entry);
    return cut ? { ...entry, text: cut[0], clue: cut[1] } : entry;
  });
}
