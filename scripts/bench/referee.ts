import { join } from "@std/path";
import { parseRunJson } from "../../lib/core/run/run_format.ts";
import { giveUp } from "../build.ts";
import { alternate, type Bench, buildC, measure, measureWithMemory, report } from "./measure.ts";

/** The referee's own cost, beside a peer referee and the bare pipe. */
export async function benchReferee(bench: Bench): Promise<void> {
  const { gallows, words, peer, runs, scratch } = bench;
  const solver = await buildC("fixed_order", bench);
  const wholeList = [words, "--count", "0", solver];
  const record = join(scratch, "run.json");
  await measure([gallows, ...wholeList, "--json", record]);
  const { games, words: played } = parseRunJson(Deno.readTextFileSync(record), record);
  const turns = games.reduce((sum, { guesses }) => sum + guesses.length, 0);

  const besidePeer = (args: string[]): string[][] => peer.length > 0 ? [[...peer, ...args]] : [];
  const [ours, streams, floor, theirs] = await alternate([
    [gallows, ...wholeList],
    ["env", "GALLOWS_TRANSPORT=streams", gallows, ...wholeList],
    [await buildC("pipe_floor", bench), String(turns)],
    ...besidePeer(wholeList),
  ], runs);
  if (theirs && theirs.stdout !== ours.stdout) {
    giveUp(`The referees disagree: "${ours.stdout}" and "${theirs.stdout}".`);
  }
  console.log(`${played.length} words, ${turns} turns, medians of ${runs}. ${ours.stdout}`);
  const rows = { "Gallows": ours, "Gallows on streams": streams, "bare pipe": floor, peer: theirs };
  for (const [label, result] of Object.entries(rows)) {
    if (!result) continue;
    const { seconds } = result;
    const speed = theirs ? `, ${(theirs.seconds / seconds).toFixed(2)} times the peer's speed` : "";
    report(
      label,
      `${seconds.toFixed(2)} s, ${(1e6 * seconds / turns).toFixed(1)} µs a turn${speed}`,
    );
  }

  const oneGame = [words, "--seed", "1", solver];
  const [one, theirOne] = await alternate(
    [[gallows, ...oneGame], ...besidePeer(oneGame)],
    10 * runs,
  );
  const ms = (seconds: number): string => `${(1000 * seconds).toFixed(1)} ms`;
  report("one game", ms(one.seconds) + (theirOne ? `, the peer ${ms(theirOne.seconds)}` : ""));
  report("peak memory", `${(await measureWithMemory([gallows, ...wholeList])).mb.toFixed(0)} MB`);

  const tenfold = join(scratch, "tenfold.txt");
  Deno.writeTextFileSync(tenfold, `${played.join("\n")}\n`.repeat(10));
  const { seconds, mb } = await measureWithMemory([gallows, tenfold, "--count", "0", solver]);
  const ratio = (seconds / ours.seconds).toFixed(1);
  report(
    "ten times the words",
    `${seconds.toFixed(2)} s, ${ratio} times as long, ${mb.toFixed(0)} MB`,
  );
}

/** What `--jobs 2` gains with a solver that thinks for a millisecond a guess. */
export async function benchJobs(bench: Bench): Promise<void> {
  const solver = [await buildC("fixed_order", bench), "1000"];
  const command = [bench.gallows, bench.words, "--count", "500", "--seed", "1", ...solver];
  const [one, two] = await alternate([command, [...command, "--jobs", "2"]], bench.runs);
  if (one.stdout !== two.stdout) giveUp(`The results differ: "${one.stdout}", "${two.stdout}".`);
  report("--jobs 1", `${one.seconds.toFixed(2)} s`);
  const speed = (one.seconds / two.seconds).toFixed(2);
  report("--jobs 2", `${two.seconds.toFixed(2)} s, ${speed} times as fast`);
}
