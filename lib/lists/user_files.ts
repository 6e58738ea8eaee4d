// Reads the text files that users bring, in whichever encoding they were saved.
import { readBytes, statOf } from "../platform/files.ts";
import { decodeAs, type DecodedText, decodeText } from "../text/decode.ts";
import { counted, quote } from "../text/text.ts";
import { UserError, type Warn } from "../text/user_error.ts";
import { decodeList, isZip, type ListText, requireClearEncoding } from "./list_file.ts";
import { describeWarning } from "./notices.ts";
import { fileAnswers, withAnswers } from "./store.ts";

function decodeTextFile(
  bytes: Uint8Array,
  path: string,
  what: string,
  encoding?: string,
): DecodedText {
  const decoded = isZip(bytes) ? undefined : decodeText(bytes, encoding);
  if (decoded) return decoded;
  throw new UserError(
    `${path} is a workbook, a document or other binary, but ${what} must be text. ` +
      "Save it as UTF-8 text, or a table as CSV.",
  );
}

/** Reads a text file in its likeliest encoding, even if that is uncertain. `what` is for messages. */
export function readText(path: string, what: string, maxMib?: number): string {
  return decodeTextFile(readBytes(path, what, maxMib), path, what).text;
}

/** Reads a text file without asking the user. It is refused if its encoding is ambiguous. */
export function readClearText(path: string, what: string, warn: Warn): string {
  const decoded = decodeTextFile(readBytes(path, what), path, what, fileAnswers.encoding);
  const { text, guessedEncoding: encoding } = requireClearEncoding(decoded, path);
  if (encoding) warn(describeWarning({ kind: "encoding", encoding }, path));
  return text;
}

function decodeWithAnswers(bytes: Uint8Array, path: string): Promise<ListText> {
  return withAnswers(path, fileAnswers.encoding, (encoding) => decodeList(bytes, path, encoding));
}

/** A Hunspell dictionary does not name its encoding, but its `.aff` file does. */
function withAffixes(bytes: Uint8Array, path: string): ListText | undefined {
  const affixPath = path.replace(/\.dic$/, ".aff");
  if (affixPath === path || !statOf(affixPath)?.isFile) return undefined;
  const affixBytes = readBytes(affixPath, "the dictionary's affix file");
  const stated = /^SET\s+(?:microsoft-)?(\S+)/m.exec(new TextDecoder().decode(affixBytes))?.[1];
  // Hunspell's default is Latin-1.
  const encoding = fileAnswers.encoding ?? "latin1";
  const decode = (bytes: Uint8Array): string | undefined =>
    stated ? decodeAs(bytes, stated) : decodeText(bytes, encoding)?.text;
  const text = decode(bytes);
  return text === undefined ? undefined : { text, affixes: decode(affixBytes) };
}

/** Reads the file of a word list. */
export async function readListFile(path: string): Promise<ListText> {
  const bytes = readBytes(path, "the word list");
  return withAffixes(bytes, path) ?? await decodeWithAnswers(bytes, path);
}

/** Reads a table that may be text or a workbook. Only a workbook's first sheet is read. */
export async function readTableText(path: string, what: string, warn: Warn): Promise<string> {
  const { text, worksheets, guessedEncoding: encoding } = await decodeWithAnswers(
    readBytes(path, what),
    path,
  );
  if (encoding) warn(describeWarning({ kind: "encoding", encoding }, path));
  if (worksheets && worksheets.length > 1) {
    warn(
      `${path} has ${counted(worksheets.length, "sheet")}, ` +
        `and only ${quote(worksheets[0].name)} is read. ` +
        "For another, move it to the front, or copy its rows there.",
    );
  }
  return worksheets?.[0]?.text ?? text;
}
