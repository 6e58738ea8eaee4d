// The languages that pages and games are shown in. A new one starts here: the compiler then asks
// for each feature's texts, and for its word lists.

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

/** The code of the first of these locales, such as `de_AT.UTF-8`, that is known; else English. */
export function languageCodeFor(locales: readonly string[]): LanguageCode {
  return locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]).find(isLanguageCode) ??
    "en";
}
