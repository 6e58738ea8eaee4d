import type { LanguageCode } from "../../../text/languages.ts";
import { reviewDe } from "./de.ts";
import { reviewEn, type ReviewTexts } from "./en.ts";
import { reviewFi } from "./fi.ts";

/** A review's texts in every language that the game has. */
export const REVIEW_TEXTS: Record<LanguageCode, ReviewTexts> = {
  de: reviewDe,
  en: reviewEn,
  fi: reviewFi,
};
