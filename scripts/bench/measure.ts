import { join } from "@std/path";
import { giveUp, ROOT, run } from "../build.ts";

/** What every suite is given. */
export interface Bench {
  /** The executable under test. */
  gallows: string;
  /** The word list's path. */
  words: string;
  /** The command to measure beside it. Empty if there is none. */
  peer: readonly string[];
  /** How many times to measure each command. */
  runs: number;
  /** A folder for files that the suite makes. */
  scratch: string;
}

/** One run of a command. */
export interface Measurement {
  seconds: number;
  stdout: string;
}

function statusMb(pid: number, field: RegExp): number {
  try {
    return Number(field.exec(Deno.readTextFileSync(`/proc/${pid}/status`))?.[1]) / 1000;
  } catch {
    return NaN;
  }
}

/** The most memory that a running process has had, in MB. NaN if the system does not say. */
export function peakMb(pid: number): number {
  return statusMb(pid, /VmHWM:\s*(\d+)/);
}

/** Like {@link peakMb}, for the memory that it has now. */
export function residentMb(pid: number): number {
  return statusMb(pid, /VmRSS:\s*(\d+)/);
}

/**
 * The processor time that a running process has used, in seconds. NaN if the system does not say.
 */
export function cpuSeconds(pid: number): number {
  try {
    const [user, system] = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ")
      .slice(11);
    return (Number(user) + Number(system)) / 100;
  } catch {
    return NaN;
  }
}

/** Runs a command to its end. `watch` is given its process id now and then meanwhile. */
export async function measure(
  [program, ...args]: readonly string[],
  watch?: (pid: number) => void,
): Promise<Measurement> {
  const start = performance.now();
  const child = new Deno.Command(program, { args, stdout: "piped", stderr: "piped" }).spawn();
  const timer = watch && setInterval(() => watch(child.pid), 5);
  const { success, stdout, stderr } = await child.output();
  const seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  if (!success) giveUp(`${program} ${args.join(" ")} failed:\n${new TextDecoder().decode(stderr)}`);
  return { seconds, stdout: new TextDecoder().decode(stdout).trim() };
}

/** Like {@link measure}, with the peak memory too. Watching costs a little time. */
export async function measureWithMemory(
  command: readonly string[],
): Promise<Measurement & { mb: number }> {
  let mb = NaN;
  return { ...await measure(command, (pid) => mb = peakMb(pid) || mb), mb };
}

/** Runs the commands in turn, `runs` times over, and gives each one's median run. */
export async function alternate(
  commands: readonly (readonly string[])[],
  runs: number,
): Promise<Measurement[]> {
  const all = commands.map((): Measurement[] => []);
  for (let round = 0; round < runs; round++) {
    for (const [at, command] of commands.entries()) all[at].push(await measure(command));
  }
  return all.map((each) => each.sort((a, b) => a.seconds - b.seconds)[runs >> 1]);
}

/** Builds one of the C programs beside this file, and returns its path. */
export async function buildC(name: string, { scratch }: Bench): Promise<string> {
  const program = join(scratch, name);
  const source = join(ROOT, "scripts", "bench", `${name}.c`);
  const { success, errors } = await run("cc", ["-O2", "-o", program, source]);
  if (!success) giveUp(`The benchmark needs a C compiler called cc.\n${errors}`);
  return program;
}

/** Prints one result. */
export function report(label: string, figures: string): void {
  console.log(`${label.padEnd(38)}${figures}`);
}
