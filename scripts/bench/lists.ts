// How long a list of 250,000 words takes to load, in the plain form and in others.
import { join } from "@std/path";
import { alternate, type Bench, buildC, report } from "./measure.ts";

const WORDS = 250_000;

/** Each with its writer, and whether 1.0 could read it. */
const FORMS: readonly [string, (words: string[]) => string, boolean][] = [
  ["clean", (words) => `${words.join("\n")}\n`, true],
  ["capitals and CRLF", (words) => words.join("\r\n").toUpperCase(), true],
  ["words and counts", (words) => words.map((word, at) => `${word}\t${at}`).join("\n"), true],
  ["JSON", (words) => JSON.stringify(words), false],
];

/** Times a run of one word. The peer, if any, is another release of Gallows. */
export async function benchLists(bench: Bench): Promise<void> {
  const stems = Deno.readTextFileSync(bench.words).trim().split("\n");
  const ending = (at: number): string =>
    String(Math.floor(at / stems.length)).replace(/\d/g, (digit) => "bcdfgjqwxz"[Number(digit)]);
  const words = Array.from(
    { length: WORDS },
    (_, at) => `${stems[at % stems.length]}q${ending(at)}`,
  );
  const solver = await buildC("fixed_order", bench);
  const path = join(bench.scratch, "list.txt");
  for (const [form, write, isOld] of FORMS) {
    Deno.writeTextFileSync(path, write(words));
    const programs = [[bench.gallows], ...isOld && bench.peer.length > 0 ? [bench.peer] : []];
    const commands = programs.map((program) => [...program, path, "--count", "1", solver]);
    const times = (await alternate(commands, bench.runs)).map(({ seconds }) =>
      `${seconds.toFixed(3)} s`
    );
    report(`250,000 words, ${form}`, times.join(", the peer "));
  }
}
