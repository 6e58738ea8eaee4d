/** Which letters pair up. In Turkish, I goes with ı and İ with i. */
export type Casing = "standard" | "turkish";

const TURKISH_LETTER = /[ıİğĞşŞ]/;
/** Latin letters that neither Turkish nor Azerbaijani has. Romanian and Kurdish have ş too. */
const FOREIGN_LETTER = /[wăţțșêäåéèáíóúñßøæ]/i;
/** Over a third of Turkish words have such a letter. A list of the world's cities has far fewer. */
const TURKISH_SHARE = 0.1;

/** Turkish, if the spelling of these entries (in NFC) shows it. */
export function casingOf(texts: readonly string[]): Casing {
  const turkish = texts.filter((text) => TURKISH_LETTER.test(text)).length;
  if (turkish < TURKISH_SHARE * texts.length) return "standard";
  const foreign = texts.filter((text) => FOREIGN_LETTER.test(text)).length;
  return turkish > foreign ? "turkish" : "standard";
}

/** Lower case, in NFC. İ becomes a plain i in either casing, never an i and a combining dot. */
export function lowerCase(text: string, casing: Casing = "standard"): string {
  const lower = casing === "turkish" ? text.normalize("NFC").replaceAll("I", "ı") : text;
  return lower.toLowerCase().normalize("NFC").replace(/i\u0307+/g, "i").normalize("NFC");
}

/** One letter as a capital, or as it is if its capital is two letters, as that of ß is. */
export function capitalOf(letter: string, casing: Casing = "standard"): string {
  const capital = casing === "turkish" && letter === "i" ? "İ" : letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}
