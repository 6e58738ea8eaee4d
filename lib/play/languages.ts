import type { Language } from "./language.ts";
import { de } from "./languages/de.ts";
import { en } from "./languages/en.ts";
import { fi } from "./languages/fi.ts";

/** The game's languages by code. Each code also names a built-in word list. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ de, en, fi }));

/** The code of the first of these locales, such as `de_AT.UTF-8`, that is known; else English. */
export function languageCodeFor(locales: readonly string[]): string {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.find((code) => LANGUAGES.has(code)) ?? "en";
}
