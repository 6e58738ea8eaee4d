// From a file's bytes to what `readList` takes. It does no I/O, so a page can use it too.
import { type DecodedText, decodeText } from "../text/decode.ts";
import { MAX_WORKBOOK_MIB } from "../text/limits.ts";
import type { Worksheet } from "../text/table.ts";
import { ListError } from "./notices.ts";

/** What the file of a list holds. */
export interface ListText extends DecodedText {
  /** The text of the `.aff` file beside a Hunspell dictionary. */
  affixes?: string;
  /** Those of a workbook, whose `text` is empty. */
  worksheets?: readonly Worksheet[];
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** Whether a file is a zip, as workbooks and Word files are. */
export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04");
}

/** Decodes text in any encoding, or a workbook. Throws a `ListError` for any other file. */
export async function decodeList(bytes: Uint8Array, name: string): Promise<ListText> {
  if (!isZip(bytes)) {
    const decoded = startsWith(bytes, "%PDF-") ? undefined : decodeText(bytes);
    if (decoded) return decoded;
    throw new ListError({ kind: "notText" }, name);
  }
  const worksheets = await (await import("../text/workbook.ts")).readWorkbook(bytes);
  if (typeof worksheets !== "string") return { text: "", worksheets };
  if (worksheets === "tooLarge") {
    throw new ListError({ kind: "tooLarge", what: "workbook", max: MAX_WORKBOOK_MIB }, name);
  }
  throw new ListError({ kind: worksheets === "damaged" ? "damagedZip" : "notText" }, name);
}
