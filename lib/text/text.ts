/** Control characters (except tab), line separators, and bidirectional formatting characters. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Whether `text` is exactly one code point, which is what the rules call a letter. */
export function isLetter(text: string): boolean {
  return text.length === 1 || (text.length === 2 && text.codePointAt(0)! > 0xffff);
}

/**
 * Truncates `text` to `max` code points and adds an ellipsis. The result is a copy, so `text` can
 * be garbage-collected.
 */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const start = Array.from(text.slice(0, 2 * max + 1));
  return start.length <= max ? text : start.slice(0, max).join("") + "…";
}

/** Escapes the characters that could control a terminal or break a document, as in `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u${hex}`;
  });
}

/** Shortens, escapes and quotes a user's text for a message. */
export function quote(text: string, max = 60): string {
  return `"${printable(shorten(text, max))}"`;
}

/** A whole number with thousands separators: `10,000`. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its English noun: `1 word`, `10,000 words`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** This many lines are enough to detect a list's format and the language of its words. */
const SAMPLE_SIZE = 2000;

/** All the items, or an evenly spaced sample if there are many. The first is always included. */
export function sampleOf<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_SIZE) return items;
  return Array.from(
    { length: SAMPLE_SIZE },
    (_, at) => items[Math.floor(at * items.length / SAMPLE_SIZE)],
  );
}

/** Like `JSON.stringify`, but also escapes the control characters that JSON allows unescaped. */
export function terminalSafeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A zip's extra field with an id that no standard uses. */
const ZIP_LABEL_FIELD = 0x6147;

/** The extra field that marks each entry of a zip, so that Gallows can recognise its own zips. */
export function zipLabel(kind: "feedback" | "SCORM"): Record<number, Uint8Array> {
  return { [ZIP_LABEL_FIELD]: new TextEncoder().encode(`Gallows ${kind}`) };
}
