import { WINDOWS } from "./system.ts";

const controller = new AbortController();
const onSignal = (): void => controller.abort();

/** Whether this program was started with hang-ups ignored, as `nohup` does it. */
function ignoresHangUps(): boolean {
  try {
    if (Deno.build.os === "linux") {
      const [, mask] = /^SigIgn:\s*\w*(\w)$/m.exec(Deno.readTextFileSync("/proc/self/status"))!;
      return parseInt(mask, 16) % 2 === 1;
    }
    // A child inherits that, and so outlives a hang-up of its own.
    return new Deno.Command("/bin/sh", { args: ["-c", "kill -HUP $$"] }).outputSync().success;
  } catch {
    return false;
  }
}

function signalsToCatch(): Deno.Signal[] {
  if (WINDOWS) return ["SIGINT", "SIGBREAK"];
  // Listening for a hang-up that is ignored would undo `nohup`.
  return ["SIGINT", "SIGTERM", "SIGQUIT", ...ignoresHangUps() ? [] : ["SIGHUP" as const]];
}

/** From now on, Ctrl-C and its kin abort the returned signal instead of ending the program. */
export function catchInterrupts(): AbortSignal {
  for (const signal of signalsToCatch()) Deno.addSignalListener(signal, onSignal);
  return controller.signal;
}

/**
 * Lets them end the program again. Do this before a long computation, which no listener can stop.
 */
export function releaseInterrupts(): void {
  for (const signal of signalsToCatch()) Deno.removeSignalListener(signal, onSignal);
}
