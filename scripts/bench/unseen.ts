import { join } from "@std/path";
import { parseRunJson } from "../../lib/core/run/run_format.ts";
import { grouped } from "../../lib/text/text.ts";
import { alternate, type Bench, measure, measureWithMemory, report } from "./measure.ts";

const GAMES = 10_000;
const REVIEWED = 200;
const HOLDOUT = "0.1";

/**
 * `builtin:unseen` with classic rules. The word list is the dictionary, and the argument after it
 * is a list of at least 10,000 secrets. Without one, a tenth of the list is held out and played.
 */
export async function benchUnseen({ gallows, words, peer, runs, scratch }: Bench): Promise<void> {
  const [secrets] = peer;
  const lists = secrets ? [secrets, "--dictionary", words] : [words, "--holdout", HOLDOUT];
  const play = (count: number, ...options: string[]): string[] => [
    ...[gallows, ...lists, "--rules", "classic", "--seed", "1", "--count", String(count)],
    ...[...options, "builtin:unseen"],
  ];

  const [start] = await alternate([play(1)], runs);
  report("reading, learning and one game", `${start.seconds.toFixed(1)} s`);

  const record = join(scratch, "run.json");
  const all = await measureWithMemory(play(secrets ? GAMES : 0, "--json", record));
  const { games } = parseRunJson(Deno.readTextFileSync(record), record);
  const guesses = games.reduce((sum, game) => sum + game.guesses.length, 0);
  const wins = games.filter(({ won }) => won).length;
  report(`${grouped(games.length)} games`, `${(100 * wins / games.length).toFixed(1)}% won`);
  report("mean guess", `${(1000 * (all.seconds - start.seconds) / guesses).toFixed(2)} ms`);
  report("peak memory, with the referee", `${all.mb.toFixed(0)} MB`);

  await measure(play(REVIEWED, "--json", record));
  const [review] = await alternate([[gallows, "review", ...lists, record]], runs);
  const each = (1000 * review.seconds / REVIEWED).toFixed(0);
  report(`review of ${REVIEWED} games`, `${each} ms a game, learning included`);
}
