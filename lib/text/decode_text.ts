import { decodeByGuess } from "./code_page.ts";
import { UserError } from "./user_error.ts";

/** A file's text, and what the user should know about how it was read. */
export interface DecodedText {
  text: string;
  /** The name of the encoding, if it is not Unicode and so had to be guessed. */
  guessedEncoding?: string;
  warnings: string[];
}

/** Why bytes cannot be read as text. */
export type DecodeProblem =
  | { kind: "notText"; what: "archive" | "utf32" | "binary" }
  | { kind: "mixedEncodings"; line: number };

/** Bytes that cannot be read as text. `problem` says as data what the message says in English. */
export class DecodeError extends UserError {
  readonly problem: DecodeProblem;

  constructor(problem: DecodeProblem, name: string) {
    super(describeDecodeProblem(problem, name));
    this.problem = problem;
  }
}

const NOT_TEXT = {
  archive: "a workbook, a document or a zip archive",
  utf32: "UTF-32",
  binary: "binary",
};

/** The message for a file that cannot be decoded. */
export function describeDecodeProblem(problem: DecodeProblem, name: string): string {
  return problem.kind === "notText"
    ? `${name} is ${NOT_TEXT[problem.what]}, not text that can be read. Save it as UTF-8 text.`
    : `${name} mixes encodings: it has UTF-8 text, but line ${problem.line} is not UTF-8. ` +
      "Correct that line, and save the file as UTF-8.";
}

/** The warning for a file whose encoding was guessed. */
export function describeEncoding(encoding: string, name: string): string {
  return `${name} is not UTF-8, so it was read as ${encoding}.`;
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, i) => bytes[i] === byte);
}

/** The text, or undefined if the bytes are not in `encoding`, or no such encoding is known. */
export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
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
  if (bytes.length % 2 === 1 || zeros[0] + zeros[1] < Math.max(2, length / 50)) return undefined;
  if (zeros[1] > 9 * zeros[0]) return "utf-16le";
  return zeros[0] > 9 * zeros[1] ? "utf-16be" : undefined;
}

/** Looks for control characters that no text file has. */
function isBinary(text: string): boolean {
  // deno-lint-ignore no-control-regex
  return /[\x00-\x08\x0e-\x19\x1c-\x1f]/.test(text);
}

function notText(bytes: Uint8Array, name: string): DecodeError {
  const isUtf32 = startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff);
  const what = startsWith(bytes, 0x50, 0x4b, 3, 4) ? "archive" : isUtf32 ? "utf32" : "binary";
  return new DecodeError({ kind: "notText", what }, name);
}

/** Decodes UTF-8, UTF-16 of either order, or else a guessed code page. `name` is for messages. */
export function decodeText(bytes: Uint8Array, name: string): DecodedText {
  const utf16 = utf16Order(bytes);
  const unicode = decodeAs(bytes, utf16 ?? "utf-8");
  if (unicode !== undefined && !isBinary(unicode)) return { text: unicode, warnings: [] };
  if (utf16 || unicode !== undefined) throw notText(bytes, name);

  const { text, encoding: guessedEncoding } = decodeByGuess(bytes);
  if (isBinary(text)) throw notText(bytes, name);
  // Well-formed accented Latin letters beside bad bytes: either reading would garble some words.
  const lenient = new TextDecoder().decode(bytes);
  if (startsWith(bytes, 0xef, 0xbb, 0xbf) || /[\u00c0-\u017f]/.test(lenient)) {
    const line = lenient.slice(0, lenient.indexOf("\ufffd")).split(/\r\n?|\n/).length;
    throw new DecodeError({ kind: "mixedEncodings", line }, name);
  }
  return { text, guessedEncoding, warnings: [describeEncoding(guessedEncoding, name)] };
}
