import { sampleOf } from "./text.ts";

/** Which letters pair up. In Turkish, I goes with ı and İ with i. */
export type Casing = "standard" | "turkish";

/** Azerbaijani, whose letter ə is, has the same casing. */
const TURKISH_LETTER = /[ıİğĞşŞəƏ]/;
/** What Turkish hardly has. It outvotes the ş of Romanian, or an İzmir among other cities. */
const FOREIGN_SPELLING = /[qwxăţțșêäåéèáíóúñßøæ]|[cst]h|ck|[aeo]i|[aeo]u|[ei]e|oo/i;
/** Over a third of Turkish words have such a letter. One word alone must not count for less. */
const TURKISH_SHARE = { ofSeveral: 0.1, ofOne: 1 / 3 };

/** Turkish, if the spelling of these entries (in NFC) shows it. */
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
