// The languages that pages and games are shown in. To add one, start here: the compiler then
// reports each feature's missing texts, and the missing word lists.

/** Each code also names the language's built-in word list. */
export const LANGUAGE_CODES = ["de", "en", "fi"] as const;
export type LanguageCode = typeof LANGUAGE_CODES[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  de: "Deutsch",
  en: "English",
  fi: "Suomi",
};

/** Whether this is one of {@link LANGUAGE_CODES}. */
export function isLanguageCode(code: unknown): code is LanguageCode {
  return LANGUAGE_CODES.includes(code as LanguageCode);
}

/** The language of the first supported locale, such as `de_AT.UTF-8`. The default is English. */
export function languageCodeFor(locales: readonly string[]): LanguageCode {
  return locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]).find(isLanguageCode) ??
    "en";
}
