// An entry is shown as it is written, one cell for each character, and guessed by keys. "Straße?"
// has the cells S t r a ß e ? and the keys s t r a ß e ?. Every key is one code point, so a string
// of keys is a word that the rules can play.
import { HIDDEN } from "../../../core/game.ts";
import { type Casing, lowerCase } from "../../../text/casing.ts";

/** A character, with the combining marks and joiners that follow it. */
const CELL = /[^\p{M}\p{Cf}][\p{M}\p{Cf}]*/gu;
const ALREADY_KEYS = /^[a-zß-öø-ÿ]*$/;
const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Characters that share a key: final letters, and the punctuation of different keyboards. */
const SHARED_KEYS: Record<string, string | undefined> = {
  "ς": "σ",
  "ך": "כ",
  "ם": "מ",
  "ן": "נ",
  "ף": "פ",
  "ץ": "צ",
  ...Object.fromEntries([..."’‘ʼ´`"].map((apostrophe) => [apostrophe, "'"])),
  ...Object.fromEntries([..."‐‑–"].map((hyphen) => [hyphen, "-"])),
  // The rules would take a full stop for a blank.
  [HIDDEN]: "\u2024",
};

/** Ligatures, shaped Arabic and Hebrew letters, and wide Latin ones, as copied from a PDF. */
const PRESENTATION_FORMS = /[Ĳĳ\ufb00-\ufdff\ufe70-\ufefcＡ-Ｚａ-ｚ]/g;

/**
 * Plain forms that decomposing Latin letters does not give: letters with a stroke, and a few of
 * other scripts. Those are listed singly because not every mark is an accent: й is not и.
 */
const PLAIN_LETTERS: Record<string, string | undefined> = {
  "ø": "o",
  "ł": "l",
  "đ": "d",
  "ё": "е",
  ...Object.fromEntries([..."أإآ"].map((alif) => [alif, "ا"])),
};

/** Composes accents, splits ligatures, and leaves single spaces between words. Keeps capitals. */
export function cleanText(text: string): string {
  return text.replace(PRESENTATION_FORMS, (form) => form.normalize("NFKC"))
    .normalize("NFC").trim().replace(/\s+/g, " ");
}

/** The same keys without their accents, one for one. */
export function withoutAccents(keys: string): string {
  return keys.replace(
    /[^ -~]/gu,
    (key) => PLAIN_LETTERS[key] ?? (/\p{sc=Latin}/u.test(key) ? [...key.normalize("NFD")][0] : key),
  );
}

/** What the board shows in each place. A combining mark is never a cell of its own. */
export function cellsOf(text: string): string[] {
  return text.match(CELL) ?? [];
}

function keyOf([character]: string, casing: Casing): string {
  // Greek accents mark stress, and are left off capitals. Other accents make another letter.
  const [plain] = /\p{sc=Greek}/u.test(character) ? character.normalize("NFD") : character;
  const [key] = lowerCase(plain, casing);
  return SHARED_KEYS[key] ?? key;
}

/** The key of each cell of a text that has been through `tidy`. */
export function keysOf(text: string, casing: Casing): string {
  return ALREADY_KEYS.test(text) ? text : cellsOf(text).map((cell) => keyOf(cell, casing)).join("");
}

/** The keys that must be guessed. */
export function lettersOf(keys: string): string[] {
  return keys.match(/\p{L}/gu) ?? [];
}

/** The keys that show from the start: spaces, digits and punctuation. */
export function nonLettersOf(keys: string): string {
  return keys.replace(/\p{L}/gu, "");
}

/** What the rules show of `keys` once the letters in `tried` have been guessed. */
export function patternOf(keys: string, tried: readonly string[]): string {
  return keys.replace(/\p{L}/gu, (letter) => tried.includes(letter) ? letter : HIDDEN);
}

/** Whether the first letter of `text` belongs to a script that is written from right to left. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(lettersOf(text)[0] ?? "");
}
