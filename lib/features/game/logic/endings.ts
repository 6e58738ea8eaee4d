// Expands the endings in dictionary entries into whole forms: "chico/a" is also "chica".
// A stored lesson has only what its pupils typed, and is judged again when it is opened. A change
// to these rules would therefore change its results.
import { lettersOf } from "./letters.ts";

/** Endings that may follow a slash, as in "chico/a", and are not read as words of their own. */
const ENDINGS = "a as e es r s n in innen ne le se ve euse rice trice ère ière ive ienne esa".split(
  " ",
);
/** Endings that replace the word's own ending. Any other ending is appended. */
const REPLACING_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/os?\+(as?)$/, "$1"],
  [/eu[xr]\+(?:eu)?se$/, "euse"],
  [/és\+(?:es)?a$/, "esa"],
  [/án\+a$/, "ana"],
  [/ón\+a$/, "ona"],
  [/ín\+a$/, "ina"],
  [/teur\+t?rice$/, "trice"],
  [/er\+i?ère$/, "ère"],
  [/f\+i?ve$/, "ve"],
  [/(i?en|el|on)\+(\1[nl]e)$/, "$2"],
  [/(?:us|[yý])\+(um|[aáeé])$/, "$1"],
  [/[ыио]й\+([аяоеыи][яе])$/, "$1"],
  [/[οό]ς\+([ηήαάοό])$/, "$1"],
];
/** Each article that shows a gender, and the feminine ones that can take its place. */
const FEMININE_ARTICLES = new Map(
  Object.entries({
    der: ["die"],
    die: [],
    das: [],
    ein: ["eine"],
    el: ["la"],
    los: ["las"],
    le: ["la"],
    il: ["la"],
    un: ["une", "una"],
    o: ["a"],
    um: ["uma"],
  }),
);

/** Whether the text `after` a word is an ending for that word. */
export function isEnding(word: string, after: string): boolean {
  return (/^[-–]./.test(after) || ENDINGS.includes(after)) && lettersOf(word).length > 2;
}

/**
 * The forms of `word` with the ending `written`. A long ending may overlap the word, as in
 * "blanc/-che". Then both the appended and the overlapping form are returned.
 */
export function withEnding(word: string, written: string): string[] {
  const ending = written.replace(/^[-–]/, "");
  const joined = `${word}+${ending}`;
  const rule = REPLACING_ENDINGS.find(([pattern]) => pattern.test(joined));
  if (rule) return [joined.replace(...rule)];
  const start = word.lastIndexOf(ending[0]);
  const overlaps = /^(?!nen$).{3}/.test(ending) && start > 0 &&
    start >= word.length - ending.length;
  return overlaps ? [word + ending, word.slice(0, start) + ending] : [word + ending];
}

/** Whether a word is an article that shows gender, and so must agree with its noun's form. */
export function hasGender(word: string): boolean {
  return FEMININE_ARTICLES.has(word.toLowerCase());
}

/**
 * The articles for another form of a noun: "die" for "Lehrerin". A plural gets none, because it is
 * not accepted as a solution.
 */
export function articlesOfForm(article: string, form: string): readonly string[] {
  const isFeminine = /^(?:der|ein)$/i.test(article)
    ? form.endsWith("in")
    : /(?:[ae]|as)$/.test(form);
  return isFeminine ? FEMININE_ARTICLES.get(article.toLowerCase()) ?? [] : [];
}
