// Reads the text files that users bring, in whichever encoding they were saved.
import { readBytes, statOf } from "../platform/files.ts";
import { decodeAs, type DecodedText, decodeText } from "../text/decode.ts";
import type { Warn } from "../text/user_error.ts";
import { describeWarning, ListError } from "../words/notices.ts";

/** Reads a user's text file. `what` names it in messages, and `warn` is told of a guess. */
export function readText(path: string, what: string, warn?: Warn, maxMib?: number): string {
  const decoded = decodeText(readBytes(path, what, maxMib));
  if (!decoded) throw new ListError({ kind: "notText" }, path);
  const { text, guessedEncoding: encoding } = decoded;
  if (encoding) warn?.(describeWarning({ kind: "encoding", encoding }, path));
  return text;
}

/** A list's text, and that of the `.aff` file if it is a Hunspell dictionary with one beside it. */
export interface ListText extends DecodedText {
  affixes?: string;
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
export function readListFile(path: string): ListText {
  const bytes = readBytes(path, "the word list");
  const file = withAffixes(bytes, path) ?? decodeText(bytes);
  if (file) return file;
  throw new ListError({ kind: "notText" }, path);
}
