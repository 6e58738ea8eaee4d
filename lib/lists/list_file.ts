// Decodes a file's bytes for `readList`. It does no I/O, so a page can use it too.
import { type DecodedText, decodeText } from "../text/decode.ts";
import { MAX_WORKBOOK_MIB } from "../text/limits.ts";
import type { Worksheet } from "../text/table.ts";
import { ListError } from "./notices.ts";

/** The contents of a list's file. */
export interface ListText extends DecodedText {
  /** The text of the `.aff` file beside a Hunspell dictionary. */
  affixes?: string;
  /** A workbook's sheets. Its `text` is empty. */
  worksheets?: readonly Worksheet[];
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** Whether a file is a zip, as workbooks and Word files are. */
export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04");
}

/** Returns the text, or throws a `ListError` if its encoding is ambiguous. */
export function requireClearEncoding(decoded: DecodedText, name: string): DecodedText {
  if (!decoded.isAmbiguous) return decoded;
  throw new ListError({ kind: "unclearEncoding", readings: decoded.readings! }, name);
}

/** Decodes text or a workbook. Throws a `ListError` for any other file, or an ambiguous encoding. */
export async function decodeList(
  bytes: Uint8Array,
  name: string,
  encoding?: string,
): Promise<ListText> {
  if (!isZip(bytes)) {
    const decoded = startsWith(bytes, "%PDF-") ? undefined : decodeText(bytes, encoding);
    if (decoded) return requireClearEncoding(decoded, name);
    throw new ListError({ kind: "notText" }, name);
  }
  const worksheets = await (await import("../text/workbook.ts")).readWorkbook(bytes);
  if (typeof worksheets !== "string") return { text: "", worksheets };
  if (worksheets === "tooLarge") {
    throw new ListError({ kind: "tooLarge", what: "workbook", max: MAX_WORKBOOK_MIB }, name);
  }
  const kinds = { damaged: "damagedZip", noWorkbook: "notText", sparse: "sparse" } as const;
  throw new ListError({ kind: kinds[worksheets] }, name);
}
