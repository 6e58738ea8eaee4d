// Decodes a user's file. The encoding detector is slow to load, so the code for a run on a built-in
// list must not import this module.
import { decode, encodingExists } from "iconv-lite/web";
import { chardet } from "jschardet";

/**
 * Unicode, and the encodings that spreadsheets save in. With more candidates, the detector misreads
 * short files.
 */
const ENCODINGS = "ascii utf-8 utf-16 utf-16-le utf-16-be " +
  "cp1250 cp1251 cp1252 cp1254 cp850 cp932 mac-roman";

/** A file's text. */
export interface DecodedText {
  text: string;
  /** The encoding's name, if it was guessed. Only UTF-8 and a byte order mark count as certain. */
  guessedEncoding?: string;
}

/** Decodes a text file. Returns undefined for a binary file, which is one that contains NUL. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const best = chardet.detect(bytes, {
    maxBytes: bytes.length + 1,
    includeEncodings: ENCODINGS.split(" "),
  });
  // The detector gives no encoding for text that starts like an image file, such as a list whose
  // first word is BMW.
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
