import type { LanguageCode } from "../languages.ts";
import { deCommand } from "./de.ts";
import { enCommand } from "./en.ts";
import { fiCommand } from "./fi.ts";
import type { CommandTexts } from "./texts.ts";

/** What `gallows play` says outside the game, in every language that the game has. */
export const COMMAND_TEXTS: Record<LanguageCode, CommandTexts> = {
  de: deCommand,
  en: enCommand,
  fi: fiCommand,
};
