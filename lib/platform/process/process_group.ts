import { delay } from "@std/async/delay";
import { WINDOWS } from "../system.ts";
import { findProgram } from "./program.ts";

const SMALLEST_PIPE_BUFFER = 4096;

/**
 * Starts a program in a session of its own. One signal then reaches all of its descendants, and
 * Ctrl-C reaches only this program.
 */
export function spawnGroup(
  command: readonly string[],
  options: Deno.CommandOptions,
): Deno.ChildProcess {
  // Deno 1 ignores `detached`.
  const needsSetsid = Deno.version.deno.startsWith("1.") && findProgram("setsid");
  const [program, ...args] = needsSetsid ? ["setsid", "--", ...command] : command;
  return new Deno.Command(program, { ...options, args, detached: !WINDOWS }).spawn();
}

function succeeds(kill: () => unknown): boolean {
  try {
    kill();
    return true;
  } catch {
    return false; // It is gone already.
  }
}

/** Signals a child of {@link spawnGroup} and its descendants. On Windows, any signal kills. */
export function signalGroup(child: Deno.ChildProcess, signal: Deno.Signal, exited: boolean): void {
  if (WINDOWS) {
    const args = ["/T", "/F", "/PID", String(child.pid)];
    if (exited) return;
    succeeds(() => new Deno.Command("taskkill", { args }).outputSync());
    succeeds(() => child.kill()); // In case taskkill is not on PATH.
  } else if (!succeeds(() => Deno.kill(-child.pid, signal)) && !exited) {
    // So soon after the launch, the group may not exist yet.
    succeeds(() => child.kill(signal));
  }
}

/** Writes to a child's input, and resolves only once the child, or the pipe's buffer, has it. */
export async function writeToChild(
  writer: WritableStreamDefaultWriter<Uint8Array>,
  bytes: Uint8Array,
): Promise<void> {
  // On Windows a write of any size returns at once, but the next one waits for it.
  if (!WINDOWS || bytes.length < SMALLEST_PIPE_BUFFER) return await writer.write(bytes);
  await writer.write(bytes.subarray(0, -1));
  await writer.write(bytes.subarray(-1));
}

const SAMPLES = 4;
const SAMPLE_GAP_MS = 15;

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).filter((name) =>
      /^\d/.test(name)
    );
  } catch {
    return []; // The process has just ended.
  }
}

/** A Linux process's or thread's state and process group. */
function statOfTask(path: string): { state?: string; group?: number } {
  try {
    const [state, , group] = Deno.readTextFileSync(`${path}/stat`).replace(/^.*\) /s, "").split(
      " ",
    );
    return { state, group: Number(group) };
  } catch {
    return {};
  }
}

function isRunningOnLinux(group: number): boolean {
  const isMember = (pid: string): boolean =>
    Number(pid) === group || statOfTask(`/proc/${pid}`).group === group;
  return namesIn("/proc").filter(isMember).some((pid) =>
    namesIn(`/proc/${pid}/task`).some((id) => statOfTask(`/proc/${pid}/task/${id}`).state === "R")
  );
}

function isRunningByPs(group: number): boolean {
  try {
    const { stdout } = new Deno.Command("ps", { args: ["-A", "-o", "pid=,pgid=,state="] })
      .outputSync();
    return new RegExp(`\\b${group}\\b.*R`, "m").test(new TextDecoder().decode(stdout));
  } catch {
    return false;
  }
}

/** Whether {@link isComputing} works on this system. */
export const CAN_TELL_IDLE: boolean = !WINDOWS;

/**
 * Whether a child of {@link spawnGroup} or its group is computing, rather than waiting. Under Deno 1
 * without `setsid`, the child has no group of its own. Always false on Windows.
 */
export async function isComputing(group: number): Promise<boolean> {
  if (WINDOWS) return false;
  const isRunning = Deno.build.os === "linux" ? isRunningOnLinux : isRunningByPs;
  for (let sample = 0; sample < SAMPLES; sample++) {
    if (!isRunning(group)) return false;
    await delay(SAMPLE_GAP_MS);
  }
  return true;
}
