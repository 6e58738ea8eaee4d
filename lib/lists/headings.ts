// Recognises headings in any language. Many are ordinary words too, so they count only in a header.
import { normalise } from "../text/casing.ts";
import { filled, most, type Row } from "../text/table.ts";
import { sampleOf } from "../text/text.ts";
import { hasArticle, isNumber, type Role, roleOf } from "./cells.ts";

const FOREIGN_HEADINGS: Partial<Record<Role, string>> = {
  word:
    "mot mots vocabulaire palabra palabras vocabulario parola parole palavra woord woorden ord glosa " +
    "słowo słówko słówka wyraz slovo slovíčko szó cuvânt kelime sözcük sõna слово λέξη " +
    "كلمة الكلمة מילה 単語 单词 單詞 단어",
  clue: "traduction définition indice sens traducción definición significado pista traduzione " +
    "definizione significato tradução definição vertaling betekenis översättning ledtråd " +
    "oversættelse oversettelse tłumaczenie znaczenie definicja překlad preklad význam fordítás " +
    "jelentés traducere çeviri anlam anlamı tõlge перевод значение переклад μετάφραση " +
    "ترجمة الترجمة معنى المعنى תרגום 意味 翻译 意思 뜻",
  topic: "thème catégorie leçon tema categoría lección categoria onderwerp ämne emne temat téma " +
    "konu тема θέμα",
  language: "engl. dt. frz. franz. span. lat. ital. russ.",
};
const FOREIGN_ROLES = new Map(
  Object.entries(FOREIGN_HEADINGS).flatMap(([role, headings]) =>
    headings.split(" ").map((heading) => [heading, role as Role] as const)
  ),
);
/** Words that can accompany a language's name, as in "Русский язык" and "En français". */
const BESIDE_NAME =
  /^(?:language|langue|sprache|idioma|lingua|язык|język|jazyk|kieli|in|en|auf|på)$/i;
/** Shorter language names are often ordinary words in other languages: "tai", "vene", "fries". */
const MIN_LONE_NAME = 6;
/** A longer row of ordinary words would contain two language names by chance. */
const MAX_HEADINGS = 30;
/** Other codes count only in capitals, since many are words: "to", "an", "so". */
const LOWER_CASE_CODES = ["de", "en", "es", "fi", "fr", "it", "nl", "pl", "pt", "ru", "sv"];

let languageCodes: Map<string, string> | undefined;

/** Maps each language's code, and its name in every language, to the code. */
function findLanguageCodes(): Map<string, string> {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const namesIn = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  const english = namesIn("en");
  const codes = letters.flatMap((first) => letters.map((second) => first + second))
    .filter((code) => english.of(code));
  const found = new Map(codes.map((code) => [code.toUpperCase(), code]));
  for (const code of LOWER_CASE_CODES) found.set(code, code);
  for (const names of Intl.DisplayNames.supportedLocalesOf(codes).map(namesIn)) {
    for (const code of codes) {
      const name = names.of(code);
      if (name) found.set(normalise(name), code);
    }
  }
  return found;
}

/** What the column under a heading holds, if the heading is in one of our tables. */
export function listedRoleOf(heading: string): Role | undefined {
  return roleOf(heading) ?? FOREIGN_ROLES.get(normalise(heading));
}

/** Reduces "Latein (Grundform):" to "Latein", and "Deutsches Wort" to "Deutsch". */
function coreOf(heading: string): string {
  const words = heading.replace(/\(.*|:$/, "").trim().split(" ");
  const rest = words.filter((word) =>
    !BESIDE_NAME.test(word) && (listedRoleOf(word) ?? "language") === "language"
  );
  if (rest.length !== 1 || words.length === 1) return words.join(" ");
  return rest[0].replace(/(?<=sch)e[rs]?$/, "");
}

/** The code of the language that a heading names. */
function languageOf(heading: string): string | undefined {
  const core = coreOf(heading);
  if (core === "") return undefined;
  languageCodes ??= findLanguageCodes();
  return languageCodes.get(core) ?? languageCodes.get(normalise(core));
}

/** What the column under a heading holds, if the heading is known in any language. */
export function roleOfHeading(heading: string): Role | undefined {
  return listedRoleOf(heading) ?? (languageOf(heading) ? "language" : undefined);
}

/** Whether a cell is a language's name, and too long to be a word of another language by chance. */
export function namesLanguage(cell: string): boolean {
  return roleOfHeading(cell) === "language" && (!!roleOf(cell) || cell.length >= MIN_LONE_NAME);
}

/**
 * How many different things these cells name as headings. A word beside its translation, such as
 * "español, Spanish" or "hint, Hinweis", names only one.
 */
export function countHeadings(cells: readonly string[]): number {
  const isCard = cells.length === 2 && hasArticle(cells[0]) && !languageOf(cells[0]);
  if (isCard || cells.length > MAX_HEADINGS || cells.some(isNumber)) return 0;
  const languages = cells.filter((cell) => roleOfHeading(cell) === "language");
  const codes = new Set(languages.map((cell) => languageOf(cell) ?? cell));
  const roles = new Set(cells.map(listedRoleOf).filter((role) => role && role !== "language"));
  const isCertain = codes.size > 1 || languages.some(namesLanguage) || cells.every(roleOfHeading);
  return roles.size + (isCertain ? codes.size : 0);
}

/**
 * Whether a first row that was not recognised as a header still looks like one. Its cells are all
 * capitalised, and it has one known heading or is above a column that is mostly in lower case.
 */
export function mayStartWithHeader([top, ...rest]: readonly Row[]): boolean {
  const cells = filled(top?.cells ?? []);
  if (
    cells.length < 2 || cells.length > MAX_HEADINGS || rest.length < 2 ||
    !cells.every((cell) => /^\p{Lu}/u.test(cell))
  ) return false;
  return cells.filter(roleOf).length === 1 ||
    top.cells.slice(0, MAX_HEADINGS).some((_, at) =>
      most(sampleOf(rest), (row) => /^\p{Ll}/u.test(row.cells[at] ?? ""))
    );
}
