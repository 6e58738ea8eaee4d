// Turns a user's bytes into text. The detector takes a while to load, so nothing that a run on a
// built-in list needs may import this.
import { decode, encodingExists } from "iconv-lite/web";
import { chardet } from "jschardet";

/** Unicode, and what spreadsheets save in. With more to choose from, short files are misread. */
const ENCODINGS = "ascii utf-8 utf-16 utf-16-le utf-16-be " +
  "cp1250 cp1251 cp1252 cp1254 cp850 cp932 mac-roman";

/** A file's text. */
export interface DecodedText {
  text: string;
  /** The name of the encoding, if it had to be guessed: only UTF-8 and a byte order mark are sure. */
  guessedEncoding?: string;
}

/** Decodes a text file. Undefined if it is none: no text has a zero in it. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const best = chardet.detect(bytes, {
    maxBytes: bytes.length + 1,
    includeEncodings: ENCODINGS.split(" "),
  });
  // It names no encoding for text that starts like a picture, as a list with BMW on top does.
  const encoding = best.encoding ?? "utf-8";
  // The detector has one name for both byte orders of UTF-16, and the decoder has two.
  const text = decode(bytes, encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding);
  if (text.includes("\0")) return undefined;
  return /^(?:ascii|utf-8|utf-16)$/i.test(encoding)
    ? { text }
    : { text, guessedEncoding: encoding };
}

/** Decodes text whose encoding is stated. Undefined if no encoding has that name. */
export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  return encodingExists(encoding) ? decode(bytes, encoding) : undefined;
}
