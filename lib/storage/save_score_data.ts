import { checkWritable, createFile } from "../platform/files/files.ts";
import { WINDOWS } from "../platform/system.ts";
import { printable } from "../text/text.ts";

const MAX_STEM_BYTES = 200;

/** A player's name as the start of a file name that is visible, and stays in its folder. */
export function fileStem(name: string, windows = WINDOWS): string {
  const forbidden = windows ? /[/\\\t:*?"<>|]/ : /[/\\\t]/;
  const safe = Array.from(name, (c) => forbidden.test(c) || printable(c) !== c ? "_" : c).join("")
    .replace(/^[.-]+/, "_");
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(MAX_STEM_BYTES));
  const stem = safe.slice(0, read) || "player";
  return windows && /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i.test(stem) ? `_${stem}` : stem;
}

/** Finds out now whether {@link saveScoreData} could write in the working directory later. */
export function checkScoreDataFolder(): void {
  checkWritable(`gallows-${Deno.pid}.data`, "replace");
}

/** Writes `<name>.<first free number>.data` in the working directory, and returns that name. */
export function saveScoreData(player: string, text: string): string {
  const stem = fileStem(player);
  for (let number = 0;; number++) {
    const path = `${stem}.${number}.data`;
    if (createFile(path, text)) return path;
  }
}
