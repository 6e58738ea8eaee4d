// What a cell of a word list looks like: a number, a word, a sentence or a heading.
import { normalise } from "../text/casing.ts";

/** A count, rank or share, however a spreadsheet spells it: `12`, `3.`, `1 234,5`, `4e-3`, `7%`. */
const NUMBER = /^[#(+\-−]?[.,]?[\d０-９](?:[\d０-９.,'’\s]*[\d０-９])?(?:e[+-]?\d+)?\s?[.):%]?$/i;

/** What a column holds, according to its heading. */
export type Role = "word" | "clue" | "topic" | "language";

const HEADINGS: Record<Role, string> = {
  word: "word words lemma term sana sanat wort wörter",
  clue: "clue clues hint hints definition meaning translation description comment back " +
    "hinweis tipp bedeutung übersetzung uebersetzung erklärung beschreibung rückseite " +
    "vihje merkitys käännös selitys määritelmä kuvaus",
  topic: "topic category theme lesson unit deck tags thema kategorie lektion aihe kategoria luokka",
  language: "english german finnish french spanish swedish latin italian russian " +
    "deutsch englisch französisch spanisch latein finnisch italienisch " +
    "suomi englanti ruotsi saksa ranska espanja suomeksi englanniksi ruotsiksi saksaksi " +
    "français español svenska italiano",
};
/** These mark the words only if no other heading does, since they can also mark examples or clues. */
const LESSER_WORD_HEADINGS = "terms phrase vocabulary front answer solution " +
  "begriff vokabel vokabeln vorderseite lösung lösungswort termi sanasto vastaus";

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, headings]) =>
    headings.split(" ").map((heading) => [heading, role as Role] as const)
  ),
);
const LESSER = new Set(LESSER_WORD_HEADINGS.split(" "));

/** The articles of the languages that schools teach most. */
export const ARTICLES =
  "der die das den dem ein eine einen le la les un une el los las una unos unas " +
  "il lo gli uno o a os as um uma de het the an to";
const WITH_ARTICLE = new RegExp(`^(?:(?:${ARTICLES.replaceAll(" ", "|")}) |l['’])\\p{L}`, "iu");

/** Whether `text` starts with an article, as "der Hund" and "l'école" do. */
export function hasArticle(text: string): boolean {
  return WITH_ARTICLE.test(text);
}

/** Whether `text` is what people most often write above a column of words. */
export function isWordHeading(text: string): boolean {
  return ROLES.get(normalise(text)) === "word";
}

/** What the column under `heading` holds, if that is a known heading. */
export function roleOf(heading: string): Role | undefined {
  return LESSER.has(normalise(heading)) ? "word" : ROLES.get(normalise(heading));
}

/** Whether a cell is a number and nothing else. */
export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Whether a cell holds something other than a number. */
export function isText(cell: string | undefined): cell is string {
  return !!cell && !NUMBER.test(cell);
}

/** Whether a cell is a word's ending, as a dictionary gives it: `-n`, `¨-er`, or a bare `-`. */
export function isEnding(cell: string): boolean {
  return /^¨?[-–]¨?\p{L}{0,4}$/u.test(cell);
}

/** Whether a cell has more than one word. */
export function isPhrase(cell: string): boolean {
  return /\S\s+\S/.test(cell);
}

/** Three words or more. Two are often still one term: "der Hund", "polar bear". */
export function isSentence(cell: string): boolean {
  return /\S\s+\S+\s+\S/.test(cell);
}

/** Whether two headings, or a heading and what the user typed, are equal apart from case. */
export function sameHeading(a: string, b: string | undefined): boolean {
  return b !== undefined && normalise(a) === normalise(b);
}
