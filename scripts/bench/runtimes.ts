// Sets the built-in runtimes beside the system's Python and Node.js.
// Usage: scripts/deno run --allow-all scripts/bench/runtimes.ts [GALLOWS [RUNS [WORDS]]]
import { join, resolve } from "@std/path";
import { ROOT } from "../build.ts";
import { alternate, measure, report } from "./measure.ts";

const MANY = 10;

const gallows: string = resolve(Deno.args[0] ?? join(ROOT, "dist", "gallows"));
const runs = Number(Deno.args[1] ?? 3);
const count = Deno.args[2] ?? "1000";
const folder = Deno.makeTempDirSync();
// The distribution's own interpreters, and not those of a version manager.
Deno.env.set("PATH", "/usr/bin:/bin");

for (const [language, file] of [["python", "solver.py"], ["javascript", "solver.js"]]) {
  const [solver, program] = [file, `whole_${file}`].map((name) => join(folder, name));
  await measure([gallows, "init", language, "--function", solver]);
  await measure([gallows, "init", language, program]);
  for (const [kind, path] of [["function", solver], ["program", program]]) {
    const play = [gallows, "en", "--count", count, "--seed", "1", path, "--runtime"];
    const [builtin, system] = await alternate([[...play, "builtin"], [...play, "system"]], runs);
    const times = (builtin.seconds / system.seconds).toFixed(2);
    report(
      `the ${language} ${kind} starter`,
      `${builtin.seconds.toFixed(2)} s, ${times} times the system's ${system.seconds.toFixed(2)} s`,
    );
  }

  const copies = Array.from({ length: MANY }, (_, at) => join(folder, `${at}_${file}`));
  for (const copy of copies) Deno.copyFileSync(solver, copy);
  const compare = [
    gallows,
    "compare",
    "en",
    "--count",
    "1",
    "--runtime",
    "builtin",
    "builtin:frequency",
  ];
  const [one, many] = await alternate(
    [[...compare, solver], [...compare, solver, ...copies]],
    runs,
  );
  // As many play at once as there are cores.
  const each = (many.seconds - one.seconds) / Math.ceil(MANY / navigator.hardwareConcurrency);
  report("  one word, the first solver", `${one.seconds.toFixed(2)} s`);
  report("  and each later one", `${each.toFixed(2)} s`);
}
Deno.removeSync(folder, { recursive: true });
