// The forms that a dictionary's endings stand for: "chico/a" is also "chica".
import { lettersOf } from "./letters.ts";

/** What follows the slash in "chico/a", and is no word of its own. */
const ENDINGS = "a as e es r s n in innen ne le se ve euse rice trice ère ière ive ienne esa".split(
  " ",
);
/** The endings that take the place of the word's own. Any other is added to it. */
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

/** Whether what comes `after` a word is an ending of it. */
export function isEnding(word: string, after: string): boolean {
  return (/^[-–]./.test(after) || ENDINGS.includes(after)) && lettersOf(word).length > 2;
}

/** A long ending may start within the word, as in "blanc/-che". Then both readings are given. */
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

/** Whether a word is an article that another form of its noun could not keep. */
export function hasGender(word: string): boolean {
  return FEMININE_ARTICLES.has(word.toLowerCase());
}

/** The articles for another form of a noun: "die" for "Lehrerin". A plural is no solution, so has none. */
export function articlesOfForm(article: string, form: string): readonly string[] {
  const isFeminine = /^(?:der|ein)$/i.test(article)
    ? form.endsWith("in")
    : /(?:[ae]|as)$/.test(form);
  return isFeminine ? FEMININE_ARTICLES.get(article.toLowerCase()) ?? [] : [];
}
