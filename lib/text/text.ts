import { type Casing, lowerCase } from "./casing.ts";

/** Controls (but not tab), line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Puts a word or a guess in the one form in which they are compared: lower case, NFC. */
export function normalise(text: string, casing?: Casing): string {
  if (text.length === 1 && text >= "a" && text <= "z") return text;
  return lowerCase(text, casing);
}

/** Whether `text` is exactly one code point, which is what the rules call a letter. */
export function isLetter(text: string): boolean {
  return text.length === 1 || (text.length === 2 && text.codePointAt(0)! > 0xffff);
}

/** Cuts `text` to `max` code points and marks the cut. The result does not keep `text` alive. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const start = Array.from(text.slice(0, 2 * max + 1));
  return start.length <= max ? text : start.slice(0, max).join("") + "…";
}

/** Spells out the characters that would steer a terminal or break a document, such as `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u${hex}`;
  });
}

/** Somebody's text, made short and printable, in quotation marks, for a message. */
export function quote(text: string, max = 60): string {
  return `"${printable(shorten(text, max))}"`;
}

/** About how many columns a terminal gives `text`. (The npm bridge lacks `@std/cli`'s table.) */
export function displayWidth(text: string): number {
  const wide = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60\p{Emoji_Presentation}]/gu;
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "").replace(wide, "xx")].length;
}

/** A whole number with thousands separators: `10,000`. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its English noun: `1 word`, `10,000 words`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
