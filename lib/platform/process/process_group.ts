import { WINDOWS } from "../system.ts";
import { findProgram } from "./find_program.ts";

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
    if (!exited) succeeds(() => new Deno.Command("taskkill", { args }).outputSync());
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
