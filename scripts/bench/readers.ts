// Each reader at a usual size and at ten times that, and files that are built to be costly.
// Run it by itself after compiling: deno run -A scripts/bench/readers.ts [NAME...]
import { join } from "@std/path";
import { workbookOf } from "../../tests/support/workbooks.ts";
import { ROOT } from "../build.ts";
import { cpuSeconds, peakMb, report } from "./measure.ts";

type Writer = (words: string[]) => string | Uint8Array;

const each = (
  words: string[],
  write: (word: string, at: number) => string,
  between = "\n",
): string => words.map(write).join(between);
const pairs = (words: string[]): string[][] => words.map((word) => [word, `not ${word}`]);

const USUAL_WORDS = 10_000;
const LISTS: Record<string, Writer> = {
  lines: (words) => each(words, (word) => word.toUpperCase(), "\r\n"),
  pairs: (words) => each(words, (word, at) => `${at % 20 ? "" : `Unit ${at}\n`}${word}: a b`),
  brackets: (words) => each(words, (word) => `${word} (not ${word})`),
  "one line": (words) => words.join(", "),
  csv: (words) => `word,clue\n${each(words, (word) => `${word},"a, ""b""\nc"`)}`,
  markdown: (words) => `|word|clue|\n|-|-|\n${each(words, (word) => `|**${word}**|a b|`)}`,
  anki: (words) => `#html:true\n${each(words, (word) => `<b>${word}</b>\ta&nbsp;b`)}`,
  hunspell: (words) => `${words.length}\n${each(words, (word) => `${word}/SM`)}`,
  json: (words) => JSON.stringify(pairs(words).map(([word, clue]) => ({ word, clue }))),
  code: (words) => `words = ${JSON.stringify(words)}`,
  kvtml: (words) =>
    "<kvtml><entries>" +
    each(words, (word, at) =>
      `<entry id="${at}"><translation id="0"><text>${word}</text></translation></entry>`) +
    "</entries><lessons><container>" +
    each(words, (_, at) =>
      `<entry id="${at}"/>`) +
    "<name>A</name></container></lessons></kvtml>",
  workbook: (words) => workbookOf({ A: [["word", "clue"], ...pairs(words)] }),
};
const USUAL_PUPILS = 1000;
const CLASS_LISTS: Record<string, Writer> = {
  "class list": (words) => `Name;E-Mail\n${each(words, (word) => `Ann ${word};${word}@x.org`)}`,
  "class workbook": (words) => workbookOf({ A: [["First name", "Last name"], ...pairs(words)] }),
};

const MILLION = 1_000_000;
const COSTLY: Record<string, () => string | Uint8Array> = {
  "30 MB of blank lines": () => `otter${"\n".repeat(30 * MILLION)}`,
  "30 MB in Windows-1252": () => new Uint8Array(30 * MILLION).fill(10).fill(0xe4, 0, 3),
  "30 MB of short lines": () => "a\n".repeat(15 * MILLION),
  "a million spaces": () => `2\nä/S\nb${" ".repeat(MILLION)}c/S`,
  "a million quotes": () => `a,"${'""'.repeat(MILLION)}\nb,c"`,
  "endless quoted cells": () => `a,"b\n${'c","d\n'.repeat(MILLION / 10)}`,
  "five million escapes": () => `["${"\\n".repeat(5 * MILLION)}"]`,
  "a 30 MB name in JSON": () => `["ő", ${"ő".repeat(15 * MILLION)}]`,
  "a 30 MB comment in JSON": () => `["ő", //${"ő".repeat(15 * MILLION)}\n]`,
  "a 30 MB line in brackets": () => `[${"ő".repeat(15 * MILLION)}`,
  "2,000 containers": () =>
    `<kvtml>${"<container>".repeat(2000)}${"</container>".repeat(2000)}</kvtml>`,
  "far-apart cells": () => workbookOf({ A: '<row r="1048576"><c r="D1048576"><v>1</v></c></row>' }),
  "nearly far-apart cells": () =>
    workbookOf({ A: '<row r="250000"><c r="A250000" t="str"><v>a</v></c></row>' }),
  "a zip bomb": () => workbookOf({ A: " ".repeat(200 * MILLION) }),
};

const path = Deno.makeTempFileSync({ prefix: "gallows-bench-" });
addEventListener("unload", () => Deno.removeSync(path));

/** The processor time, the peak memory and any exit code of a command on this file. */
async function costOf(command: string, content: string | Uint8Array): Promise<string> {
  Deno.writeFileSync(
    path,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  );
  const options: Deno.CommandOptions = {
    args: [command, path],
    stdout: "null",
    stderr: "null",
    signal: AbortSignal.timeout(60_000),
  };
  const child = new Deno.Command(join(ROOT, "dist", "gallows"), options).spawn();
  let [seconds, mb] = [0, 0];
  const timer = setInterval(() => {
    [seconds, mb] = [cpuSeconds(child.pid) || seconds, peakMb(child.pid) || mb];
  }, 5);
  const { code } = await child.status;
  clearInterval(timer);
  return `${seconds.toFixed(2)} s, ${mb.toFixed(0)} MB${code === 0 ? "" : `, exit ${code}`}`;
}

function wordsOf(count: number): string[] {
  const spell = (digit: string): string => "bcdfgjqwxz"[Number(digit)];
  return Array.from({ length: count }, (_, at) => `sana${String(at).replace(/\d/g, spell)}`);
}

function chosen<T>(all: Record<string, T>): [string, T][] {
  return Object.entries(all).filter(([name]) => Deno.args.length === 0 || Deno.args.includes(name));
}

for (
  const [command, size, writers] of [["inspect", USUAL_WORDS, LISTS], [
    "roster",
    USUAL_PUPILS,
    CLASS_LISTS,
  ]] as const
) {
  for (const [name, write] of chosen(writers)) {
    const usual = await costOf(command, write(wordsOf(size)));
    report(
      `${name}, ${size}`,
      `${usual}; tenfold ${await costOf(command, write(wordsOf(10 * size)))}`,
    );
  }
}
for (const [name, write] of chosen(COSTLY)) report(name, await costOf("inspect", write()));
