// The texts of /make are separate from the game's, so that they are not bundled into every game.
import type { LanguageCode } from "../../../../text/languages.ts";
import { deMake } from "./de.ts";
import { enMake, type MakeTexts } from "./en.ts";
import { fiMake } from "./fi.ts";

/** The texts of /make, by language. */
export const MAKE_TEXTS: Record<LanguageCode, MakeTexts> = { de: deMake, en: enMake, fi: fiMake };
