import type { LanguageCode } from "../../../text/languages.ts";
import { de } from "./de.ts";
import { type Catalogue, en } from "./en.ts";
import { fi } from "./fi.ts";

/** The game's texts, by language. */
export const CATALOGUES: Record<LanguageCode, Catalogue> = { de, en, fi };
