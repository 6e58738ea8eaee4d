// A new language needs a catalogue and a line here. The compiler then asks for its word lists.
import type { Catalogue } from "./catalogue.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { fi } from "./fi.ts";

/** By code, which also names the language's built-in word list. */
export const CATALOGUES = { de, en, fi } satisfies Record<string, Catalogue>;
export type LanguageCode = keyof typeof CATALOGUES;
export const LANGUAGE_CODES = Object.keys(CATALOGUES) as LanguageCode[];

/** Whether there is a catalogue with this code. */
export function isLanguageCode(code: unknown): code is LanguageCode {
  return LANGUAGE_CODES.includes(code as LanguageCode);
}

/** The code of the first of these locales, such as `de_AT.UTF-8`, that is known; else English. */
export function languageCodeFor(locales: readonly string[]): LanguageCode {
  return locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]).find(isLanguageCode) ??
    "en";
}
