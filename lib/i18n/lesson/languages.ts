import type { LanguageCode } from "../languages.ts";
import { deLesson } from "./de.ts";
import { enLesson } from "./en.ts";
import { fiLesson } from "./fi.ts";
import type { LessonTexts } from "./texts.ts";

/** A lesson's texts, for each language that the game has. */
export const LESSON_TEXTS: Record<LanguageCode, LessonTexts> = {
  de: deLesson,
  en: enLesson,
  fi: fiLesson,
};
