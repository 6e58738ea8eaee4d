import type { LanguageCode } from "../../text/languages.ts";
import { deList } from "./de.ts";
import { enList, type ListTexts } from "./en.ts";
import { fiList } from "./fi.ts";

/** Warnings, errors and questions about a word list, by language. */
export const LIST_TEXTS: Record<LanguageCode, ListTexts> = {
  de: deList,
  en: enList,
  fi: fiList,
};
