// Headings in any language. Many are ordinary words too, so they count only in a table's first row.
import { normalise } from "../text/casing.ts";
import { isNumber, isSentence, type Role, roleOf } from "./cells.ts";

const FOREIGN_HEADINGS: Partial<Record<Role, string>> = {
  word: "mot mots palabra palabras vocabulario parola parole palavra woord woorden ord glosa " +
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
/** What stands beside a language's name, as in "Русский язык" and "En français". */
const BESIDE_NAME =
  /^(?:language|langue|sprache|idioma|lingua|язык|język|jazyk|kieli|in|en|auf|på)$/i;
/** Shorter names of languages are words in others: "tai", "vene", "fries". */
const MIN_LONE_NAME = 6;
/** A longer row is sure to have two names of languages by chance, if it is words that run on. */
const MAX_HEADINGS = 30;

let languageCodes: Map<string, string> | undefined;

/** Each language's code, by that code in capitals, and by its name in every language. */
function findLanguageCodes(): Map<string, string> {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const namesIn = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  const english = namesIn("en");
  const codes = letters.flatMap((first) => letters.map((second) => first + second))
    .filter((code) => english.of(code));
  const found = new Map(codes.map((code) => [code.toUpperCase(), code]));
  for (const names of Intl.DisplayNames.supportedLocalesOf(codes).map(namesIn)) {
    for (const code of codes) {
      const name = names.of(code);
      if (name) found.set(normalise(name), code);
    }
  }
  return found;
}

/** "Latein (Grundform):" is "Latein", "English word" is "English", and "Deutsches Wort" "Deutsch". */
function coreOf(heading: string): string {
  const words = heading.replace(/\(.*|:$/, "").trim().split(" ");
  const rest = words.filter((word) =>
    !BESIDE_NAME.test(word) && (writtenRoleOf(word) ?? "language") === "language"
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

/** What a heading says in so many words that its column holds. This is quick: it knows no languages. */
export function writtenRoleOf(heading: string): Role | undefined {
  return roleOf(heading) ?? FOREIGN_ROLES.get(normalise(heading));
}

/** What the column under a cell of the header holds. */
export function roleOfHeading(heading: string): Role | undefined {
  return writtenRoleOf(heading) ??
    (languageOf(heading) ? "language" : undefined);
}

/** Whether a cell is a language's name, and hardly a word of another language. */
export function namesLanguage(cell: string): boolean {
  return roleOfHeading(cell) === "language" && (!!roleOf(cell) || cell.length >= MIN_LONE_NAME);
}

/** Whether the filled cells of a table's first row are a header. "español, Spanish" is a card. */
export function judgeHeader(cells: readonly string[]): "sure" | "likely" | undefined {
  if (cells.length < 2 || cells.length > MAX_HEADINGS) return undefined;
  if (cells.some(isNumber) || cells.slice(0, 2).some((cell) => isSentence(coreOf(cell)))) {
    return undefined;
  }
  const roles = cells.map(roleOfHeading);
  const languages = cells.filter((_, at) => roles[at] === "language");
  const codes = new Set(languages.map((cell) => languageOf(cell) ?? cell));
  if (languages.length > 1 && codes.size === 1) return undefined;
  if (roles.every(Boolean)) return new Set(roles).size > 1 || codes.size > 1 ? "sure" : undefined;
  if (roles.includes("word") && roles.includes("clue")) return "sure";
  const isName = languages.some(namesLanguage);
  if (isName && codes.size > 1) return "sure";
  return isName && !cells.some((cell) => /^\p{Ll}/u.test(cell)) ? "likely" : undefined;
}
