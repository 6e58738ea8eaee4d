// What the tests of marking hand in, and how they read the marks.
import { parse } from "@std/csv/parse";
import { dirname } from "@std/path";
import { fixture, hasProgram } from "./gallows.ts";

export const PYTHON = { ignore: !hasProgram("python3") };
export const LIBRARY = Deno.readTextFileSync(fixture("student.py"));
export const GOOD = `${LIBRARY}\nplay()\n`;
/** It crashes on the one word of two letters. */
export const CRASHING = `${LIBRARY}\nplay(lambda board: 1 / (len(board) - 2))\n`;
export const SAME_WORDS = ["--count", "0", "--seed", "1"];

export const rowsOf = (box, name) => parse(box.read(name), { skipFirstRow: true });

export function writeAll(box, files) {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(box.path(path)), { recursive: true });
    box.write(path, content);
  }
}

export function canSandbox() {
  const args = [
    "--unshare-all",
    "--ro-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    "/usr/bin/python3",
    "-V",
  ];
  return hasProgram("bwrap") && new Deno.Command("bwrap", { args }).outputSync().success;
}
