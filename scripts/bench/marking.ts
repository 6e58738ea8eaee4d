// Times `gallows mark` on a class of 200, beside the same solvers fed their games from a file.
// The CPU time in a sandbox is not passed on to its parent, so go by the wall time there.
// Usage: scripts/deno run -A scripts/bench/marking.ts [STUDENTS] [WORDS]
import { join, resolve } from "@std/path";
import { zipSync } from "fflate/browser";
import { findProgram } from "../../lib/platform/process/program.ts";

const [students = 200, words = 1000] = Deno.args.map(Number);
const gallows = resolve(Deno.env.get("GALLOWS_BIN") ?? "dist/gallows");
const cwd = Deno.makeTempDirSync();
const cores = navigator.hardwareConcurrency;

/** Runs a line of bash, and gives its wall and CPU seconds. */
function timed(line: string): [wall: number, cpu: number] {
  const args = ["-c", `TIMEFORMAT="%R %U %S"; time { ${line}; } >/dev/null 2>log`];
  const { success, stderr } = new Deno.Command("bash", { args, cwd, env: { gallows } })
    .outputSync();
  if (!success) throw new Error(Deno.readTextFileSync(join(cwd, "log")));
  const [wall, user, system] = new TextDecoder().decode(stderr).split(" ").map(Number);
  return [wall, user + system];
}

const choice = `--count ${words} --seed 1`;
timed(`"$gallows" init python && "$gallows" en ${choice} -- sh -c 'tee games | python3 solver.py'`);
const solver = Deno.readFileSync(join(cwd, "solver.py"));
const files = Array.from(
  { length: students },
  (_, at) => [`Student_${at}_assignsubmission_file/solver.py`, solver],
);
Deno.writeFileSync(join(cwd, "class.zip"), zipSync(Object.fromEntries(files)));

const mark = `"$gallows" mark en class.zip ${choice} --marks 13500=100 --csv marks.csv`;
const lines = {
  "the solvers alone":
    `seq ${students} | xargs -P ${cores} -I{} sh -c 'exec python3 solver.py <games'`,
  "mark": mark,
  ...findProgram("bwrap") && { "mark --sandbox": `${mark} --sandbox` },
};
console.log(`${students} Python starters, ${words} words, ${cores} cores`);
let alone: number[] | undefined;
for (const [name, line] of Object.entries(lines)) {
  const times = timed(line);
  const [wall, cpu] = times.map((time, at) =>
    `${time.toFixed(1)} s (${(time / (alone ??= times)[at]).toFixed(2)}×)`
  );
  console.log(`${name}: ${wall}, CPU ${cpu}`);
}
Deno.removeSync(cwd, { recursive: true });
