// Turns a user's bytes into text. The detector takes a while to load, so nothing that a run on a
// built-in list needs may import this.
import codePages from "iconv-lite/encodings/sbcs-data-generated.js";
import { chardet } from "jschardet";

/** Unicode, and what spreadsheets save in. With more to choose from, short files are misread. */
const ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be " +
  "cp1250 cp1251 cp1252 cp1254 cp850 cp932 mac-roman";
/** The commonest code page wins a close call. A few Spanish words would pass for Polish. */
const ODDS: Record<string, number | undefined> = { "Windows-1252": 1.25 };
/** What `TextDecoder` calls those that the detector has another name for. */
const LABELS: Record<string, string | undefined> = {
  "ascii": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "cp932": "shift_jis",
  "macroman": "macintosh",
};

/** A file's text. */
export interface DecodedText {
  text: string;
  /** The name of the encoding, if it had to be guessed: only UTF-8 and a byte order mark are sure. */
  guessedEncoding?: string;
}

/** Uses the decoder that pages have too. It lacks only DOS's code page, which is a table of letters. */
function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding === "cp850") {
    const { chars } = codePages.cp850;
    const units = new Uint16Array(bytes).map((byte) =>
      byte < 0x80 ? byte : chars.charCodeAt(byte - 0x80)
    );
    return new TextDecoder("utf-16le").decode(units);
  }
  const isBigEndian = encoding === "utf-16" && bytes[0] === 0xfe;
  return new TextDecoder(isBigEndian ? "utf-16be" : LABELS[encoding] ?? encoding).decode(bytes);
}

/** Decodes a text file. Undefined if it is none: no text has a zero in it. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const options = { maxBytes: bytes.length + 1, includeEncodings: ENCODINGS.split(" ") };
  const [{ encoding }] = chardet.detectAll(bytes, {
    ...options,
    ignoreThreshold: true,
  })
    .map(({ encoding, confidence }) => {
      // It names no encoding for text that starts like a picture, as a list with BMW on top does.
      return { encoding: encoding ?? "utf-8", odds: confidence * (ODDS[encoding ?? ""] ?? 1) };
    }).sort((a, b) => b.odds - a.odds);
  const text = decode(bytes, encoding.toLowerCase());
  if (text.includes("\0")) return undefined;
  return /^(?:ascii|utf-8|utf-16$)/i.test(encoding)
    ? { text }
    : { text, guessedEncoding: encoding };
}

/** Decodes text whose encoding is stated. Undefined if no encoding has that name. */
export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return decode(bytes, encoding.toLowerCase());
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
