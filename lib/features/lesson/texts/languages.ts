import type { LanguageCode } from "../../../text/languages.ts";
import { deLesson } from "./de.ts";
import { enLesson, type LessonTexts } from "./en.ts";
import { fiLesson } from "./fi.ts";

/** A lesson's texts, for each language that the game has. */
export const LESSON_TEXTS: Record<LanguageCode, LessonTexts> = {
  de: deLesson,
  en: enLesson,
  fi: fiLesson,
};
