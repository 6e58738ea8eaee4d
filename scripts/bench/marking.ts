// Times `gallows mark` on a class, beside the same solvers fed their games from a file. Every
// fourth student has left a weak function beside their solver, so their hand-in needs trials.
// The CPU time in a sandbox is not passed on to its parent, so go by the wall time there.
// Usage: scripts/deno run -A scripts/bench/marking.ts [STUDENTS] [WORDS]
import { join, resolve } from "@std/path";
import { strToU8, zipSync } from "fflate/browser";

const [students = 200, words = 200] = Deno.args.map(Number);
const gallows = resolve(Deno.env.get("GALLOWS_BIN") ?? "dist/gallows");
const cwd = Deno.makeTempDirSync();
const cores = navigator.hardwareConcurrency;
const WEAK = 'def guess(tried):\n    return min(set("abcdefghijklmnopqrstuvwxyz") - tried)\n';

/** Runs a line of bash with the sandbox's Python, and gives its wall and CPU seconds. */
function timed(line: string): [wall: number, cpu: number] {
  const args = ["-c", `TIMEFORMAT="%R %U %S"; time { ${line}; } >/dev/null 2>log`];
  const env = { gallows, PATH: "/usr/bin:/bin" };
  const { success, stderr } = new Deno.Command("bash", { args, cwd, env }).outputSync();
  if (!success) throw new Error(Deno.readTextFileSync(join(cwd, "log")));
  const [wall, user, system] = new TextDecoder().decode(stderr).split(" ").map(Number);
  return [wall, user + system];
}

/** Writes the class's download, with `change` added to the first student's solver. */
function writeClass(solver: string, change: string): void {
  const files = Array.from({ length: students }, (_, at) => {
    const own = { "solver.py": strToU8(at === 0 ? solver + change : solver) };
    const all = at % 4 === 3 ? { ...own, "first_try.py": strToU8(WEAK) } : own;
    return [`Student_${at}_assignsubmission_file`, all];
  });
  Deno.writeFileSync(join(cwd, "class.zip"), zipSync(Object.fromEntries(files)));
}

function report(name: string, [wall, cpu]: number[], [base]: number[], of: string): void {
  console.log(
    `${name}: ${wall.toFixed(1)} s (${(wall / base).toFixed(2)}× ${of}), CPU ${cpu.toFixed(1)} s`,
  );
}

const choice = `--count ${words} --seed 1`;
timed(`"$gallows" init python && "$gallows" en ${choice} -- sh -c 'tee games | python3 solver.py'`);
const solver = Deno.readTextFileSync(join(cwd, "solver.py"));
const mark = `"$gallows" mark en class.zip ${choice} --marks 13500=100 --csv marks.csv`;

console.log(`${students} Python starters, ${words} words, ${cores} cores`);
const alone = timed(
  `seq ${students} | xargs -P ${cores} -I{} sh -c 'exec python3 solver.py <games'`,
);
report("the solvers alone", alone, alone, "the solvers");
writeClass(solver, "");
const first = timed(mark);
report("mark", first, alone, "the solvers");
writeClass(solver, "# A late change.\n");
report("again, with one changed hand-in", timed(mark), first, "the first run");
Deno.removeSync(cwd, { recursive: true });
