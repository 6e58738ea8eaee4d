import { UserError } from "./user_error.ts";

/** A file's text, and what the user should know about how it was read. */
export interface DecodedText {
  text: string;
  warnings: string[];
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** Without a byte-order mark, UTF-16 shows in zero bytes that nearly all fall on one side. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  const zeros = [0, 0];
  const length = Math.min(bytes.length, 4096);
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (bytes.length % 2 === 1 || zeros[0] + zeros[1] < length / 50) return undefined;
  if (zeros[1] > 9 * zeros[0]) return "utf-16le";
  return zeros[0] > 9 * zeros[1] ? "utf-16be" : undefined;
}

/** Looks for control characters that no text file has. */
function isBinary(text: string): boolean {
  // deno-lint-ignore no-control-regex
  return /[\x00-\x08\x0e-\x19\x1c-\x1f]/.test(text);
}

function notText(bytes: Uint8Array, name: string): UserError {
  const kind = startsWith(bytes, 0x50, 0x4b, 3, 4)
    ? "a workbook, a document or a zip archive"
    : startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)
    ? "UTF-32"
    : "binary";
  return new UserError(`${name} is ${kind}, not text that can be read. Save it as UTF-8 text.`);
}

/** Decodes UTF-8, UTF-16 of either order, or else Windows-1252. `name` is for messages. */
export function decodeText(bytes: Uint8Array, name: string): DecodedText {
  const utf16 = utf16Order(bytes);
  const unicode = decodeStrictly(bytes, utf16 ?? "utf-8");
  if (unicode !== undefined && !isBinary(unicode)) return { text: unicode, warnings: [] };
  if (utf16 || unicode !== undefined) throw notText(bytes, name);

  const text = new TextDecoder("windows-1252").decode(bytes);
  if (isBinary(text)) throw notText(bytes, name);
  // Well-formed accented Latin letters beside bad bytes: either reading would garble some words.
  const lenient = new TextDecoder().decode(bytes);
  if (startsWith(bytes, 0xef, 0xbb, 0xbf) || /[\u00c0-\u017f]/.test(lenient)) {
    const line = lenient.slice(0, lenient.indexOf("\ufffd")).split(/\r\n?|\n/).length;
    throw new UserError(
      `${name} mixes encodings: it has UTF-8 text, but line ${line} is not UTF-8. ` +
        "Correct that line, and save the file as UTF-8.",
    );
  }
  return { text, warnings: [`${name} is not UTF-8, so it was read as Windows-1252.`] };
}
