// These are apart from the game's catalogues, so that no game has to carry them.
import type { LanguageCode } from "../../../../text/languages.ts";
import { deMake } from "./de.ts";
import { enMake, type MakeTexts } from "./en.ts";
import { fiMake } from "./fi.ts";

/** By language. */
export const MAKE_TEXTS: Record<LanguageCode, MakeTexts> = { de: deMake, en: enMake, fi: fiMake };
