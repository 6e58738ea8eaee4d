import { WINDOWS } from "../system.ts";

const controller = new AbortController();
let listening = false;
let isUnderNohup = false;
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

/** Call this before all else: half a second after it starts, Deno 2 stops ignoring hang-ups. */
export function noteIgnoredHangUps(): void {
  isUnderNohup = !WINDOWS && ignoresHangUps();
}

function listen(): void {
  if (WINDOWS) {
    for (const signal of ["SIGINT", "SIGBREAK"] as const) Deno.addSignalListener(signal, onSignal);
    return;
  }
  Deno.addSignalListener("SIGHUP", isUnderNohup ? () => {} : onSignal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGQUIT"] as const) {
    Deno.addSignalListener(signal, onSignal);
  }
}

/** From now on, Ctrl-C and its kin abort the returned signal instead of ending the program. */
export function catchInterrupts(): AbortSignal {
  if (!listening) listen();
  listening = true;
  return controller.signal;
}
