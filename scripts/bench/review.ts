import { join } from "@std/path";
import { parseRunJson } from "../../lib/core/run/run_format.ts";
import { alternate, type Bench, measure, measureWithMemory, report } from "./measure.ts";

/** Records a solver with these options, and returns the record's path. */
async function record(
  { gallows, words, scratch }: Bench,
  solver: string,
  ...options: string[]
): Promise<string> {
  const path = join(scratch, "run.json");
  await measure([gallows, words, "--seed", "1", ...options, "--json", path, solver]);
  return path;
}

async function reportPage(label: string, bench: Bench, run: string): Promise<void> {
  const page = join(bench.scratch, "review.html");
  const command = [bench.gallows, "review", bench.words, run, "--html", page];
  const { seconds, mb } = await measureWithMemory(command);
  const size = (Deno.statSync(page).size / 1e6).toFixed(1);
  report(label, `${seconds.toFixed(1)} s, ${mb.toFixed(0)} MB, and a page of ${size} MB`);
}

/** Reviews of several kinds. The peer, if there is one, is another release of Gallows. */
export async function benchReview(bench: Bench): Promise<void> {
  const { gallows, words, peer, runs } = bench;
  const starter = join(bench.scratch, "solver.py");
  await measure([gallows, "init", "python", starter]);
  const run = await record(bench, starter, "--count", "1000");
  const review = ["review", words, run];
  const walks = parseRunJson(Deno.readTextFileSync(run), run).words.map((word) => `--word=${word}`);
  const commands = [[gallows, ...review], [gallows, ...review, ...walks]];
  if (peer.length > 0) commands.push([...peer, ...review]);
  const [whole, walked, theirs] = await alternate(commands, runs);
  report("review of the starter's 1,000 games", `${whole.seconds.toFixed(2)} s`);
  report("the same, with 1,000 --word options", `${walked.seconds.toFixed(2)} s`);
  if (theirs) {
    const share = Math.round(100 * whole.seconds / theirs.seconds);
    report("the peer's review", `${theirs.seconds.toFixed(2)} s; Gallows takes ${share}% of that`);
  }
  const every = await record(bench, "builtin:frequency", "--count", "0", "--shuffle");
  await reportPage("review of every word", bench, every);
  const unseen = ["--count", "500", "--holdout", "0.1", "--rules", "classic"];
  const heldOut = await record(bench, "builtin:frequency", ...unseen);
  await reportPage("review of 500 held-out words", bench, heldOut);
}
