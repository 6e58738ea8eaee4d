import { sampleOf } from "./text.ts";

/** How upper and lower case correspond. In Turkish, I pairs with ı and İ with i. */
export type Casing = "standard" | "turkish";

/** Includes ə, since Azerbaijani has the same casing as Turkish. */
const TURKISH_LETTER = /[ıİğĞşŞəƏ]/;
/**
 * Spellings that are rare in Turkish. They keep Romanian (which also has ş), or a list of cities
 * that includes İzmir, from being detected as Turkish.
 */
const FOREIGN_SPELLING = /[qwxăţțșêäåéèáíóúñßøæ]|[cst]h|ck|[aeo]i|[aeo]u|[ei]e|oo/i;
/**
 * The share of entries that must have a Turkish letter. Over a third of real Turkish words do. The
 * threshold is higher when only one entry has such a letter.
 */
const TURKISH_SHARE = { ofSeveral: 0.1, ofOne: 1 / 3 };

/** Detects the casing of these entries (in NFC) from their spelling. */
export function casingOf(texts: readonly string[]): Casing {
  const sample = sampleOf(texts);
  const turkish = sample.filter((text) => TURKISH_LETTER.test(text)).length;
  const least = turkish > 1 ? TURKISH_SHARE.ofSeveral : TURKISH_SHARE.ofOne;
  if (turkish < least * sample.length) return "standard";
  const foreign = sample.filter((text) => FOREIGN_SPELLING.test(text)).length;
  return turkish > foreign ? "turkish" : "standard";
}

/** Lower case, in NFC. İ becomes a plain i in either casing, never an i and a combining dot. */
export function lowerCase(text: string, casing: Casing = "standard"): string {
  const paired = casing === "turkish" ? text.normalize("NFC").replaceAll("I", "ı") : text;
  const lower = paired.toLowerCase().normalize("NFC");
  return lower.includes("i\u0307") ? lower.replace(/i\u0307+/g, "i").normalize("NFC") : lower;
}

/** Puts a word or a guess in the one form in which they are compared: lower case, NFC. */
export function normalise(text: string, casing?: Casing): string {
  if (text.length === 1 && text >= "a" && text <= "z") return text;
  return lowerCase(text, casing);
}
