// Sets the function starter beside the whole-program one, and a run beside the same with --review.
// Usage: scripts/deno run --allow-all scripts/bench/functions.ts [GALLOWS [RUNS]]
import { join, resolve } from "@std/path";
import { ROOT } from "../build.ts";
import { alternate, measure, report } from "./measure.ts";

const gallows: string = resolve(Deno.args[0] ?? join(ROOT, "dist", "gallows"));
const runs = Number(Deno.args[1] ?? 5);
const folder = Deno.makeTempDirSync();
const [program, onlyFunction] = ["program.py", "function.py"].map((name) => join(folder, name));

await measure([gallows, "init", "python", program]);
await measure([gallows, "init", "python", "--function", onlyFunction]);
const play = [gallows, "en", "--count", "1000", "--seed", "1"];
const [whole, called, reviewed] = await alternate([
  [...play, program],
  [...play, `${onlyFunction}:guess`],
  [...play, "--review", program],
], runs);
Deno.removeSync(folder, { recursive: true });

report("the Python starter, 1,000 words", `${whole.seconds.toFixed(2)} s`);
const times = (whole.seconds / called.seconds).toFixed(1);
report("the function starter", `${called.seconds.toFixed(2)} s, ${times} times as fast`);
const added = Math.round(100 * (reviewed.seconds / whole.seconds - 1));
report("the Python starter with --review", `${reviewed.seconds.toFixed(2)} s, ${added}% more`);
