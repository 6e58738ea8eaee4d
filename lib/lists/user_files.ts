// Reads the text files that users bring, in whichever encoding they were saved.
import { readBytes, statOf } from "../platform/files.ts";
import { decodeAs, decodeText } from "../text/decode.ts";
import { counted, quote } from "../text/text.ts";
import { UserError, type Warn } from "../text/user_error.ts";
import { decodeList, isZip, type ListText } from "./list_file.ts";
import { describeWarning } from "./notices.ts";

/** Reads a user's text file. `what` names it in messages, and `warn` is told of a guess. */
export function readText(path: string, what: string, warn?: Warn, maxMib?: number): string {
  const bytes = readBytes(path, what, maxMib);
  const decoded = isZip(bytes) ? undefined : decodeText(bytes);
  if (!decoded) {
    throw new UserError(
      `${path} is a workbook, a document or other binary, but ${what} must be text. ` +
        "Save it as UTF-8 text, or a table as CSV.",
    );
  }
  const { text, guessedEncoding: encoding } = decoded;
  if (encoding) warn?.(describeWarning({ kind: "encoding", encoding }, path));
  return text;
}

/** A Hunspell dictionary does not name its encoding, but its `.aff` file does. */
function withAffixes(bytes: Uint8Array, path: string): ListText | undefined {
  const affixPath = path.replace(/\.dic$/, ".aff");
  if (affixPath === path || !statOf(affixPath)?.isFile) return undefined;
  const affixBytes = readBytes(affixPath, "the dictionary's affix file");
  const stated = /^SET\s+(?:microsoft-)?(\S+)/m.exec(new TextDecoder().decode(affixBytes))?.[1];
  const decode = (bytes: Uint8Array): string | undefined =>
    stated ? decodeAs(bytes, stated) : decodeText(bytes)?.text;
  const text = decode(bytes);
  return text === undefined ? undefined : { text, affixes: decode(affixBytes) };
}

/** Reads the file of a word list. */
export async function readListFile(path: string): Promise<ListText> {
  const bytes = readBytes(path, "the word list");
  return withAffixes(bytes, path) ?? await decodeList(bytes, path);
}

/** Reads a table that may be text or a workbook. Of a workbook's sheets, the first is read. */
export async function readTableText(path: string, what: string, warn: Warn): Promise<string> {
  const { text, worksheets, guessedEncoding: encoding } = await decodeList(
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
