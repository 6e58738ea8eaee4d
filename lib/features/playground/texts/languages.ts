import type { LanguageCode } from "../../../text/languages.ts";
import { playgroundDe } from "./de.ts";
import { playgroundEn, type PlaygroundTexts } from "./en.ts";
import { playgroundFi } from "./fi.ts";

/** The playground's texts in every language that the game has. */
export const PLAYGROUND_TEXTS: Record<LanguageCode, PlaygroundTexts> = {
  de: playgroundDe,
  en: playgroundEn,
  fi: playgroundFi,
};
