import type { LanguageCode } from "../languages.ts";
import { playgroundDe } from "./de.ts";
import { playgroundEn } from "./en.ts";
import { playgroundFi } from "./fi.ts";
import type { PlaygroundTexts } from "./texts.ts";

/** The playground's texts in every language that the game has. */
export const PLAYGROUND_TEXTS: Record<LanguageCode, PlaygroundTexts> = {
  de: playgroundDe,
  en: playgroundEn,
  fi: playgroundFi,
};
