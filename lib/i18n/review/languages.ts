import type { LanguageCode } from "../languages.ts";
import { reviewDe } from "./de.ts";
import { reviewEn } from "./en.ts";
import { reviewFi } from "./fi.ts";
import type { ReviewTexts } from "./texts.ts";

/** A review's texts in every language that the game has. */
export const REVIEW_TEXTS: Record<LanguageCode, ReviewTexts> = {
  de: reviewDe,
  en: reviewEn,
  fi: reviewFi,
};
