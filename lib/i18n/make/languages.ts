// These are apart from the game's catalogues, so that no game has to carry them.
import type { LanguageCode } from "../languages.ts";
import { deMake } from "./de.ts";
import { enMake } from "./en.ts";
import { fiMake } from "./fi.ts";
import type { MakeTexts } from "./texts.ts";

/** By language. */
export const MAKE_TEXTS: Record<LanguageCode, MakeTexts> = { de: deMake, en: enMake, fi: fiMake };
