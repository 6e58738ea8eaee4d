import { WINDOWS } from "../system.ts";

const controller = new AbortController();
let listening = false;
let isUnderNohup = false;
const onSignal = (): void => controller.abort();

/** Whether this program was started with SIGHUP ignored, as under `nohup`. */
function ignoresHangUps(): boolean {
  try {
    if (Deno.build.os === "linux") {
      const [, mask] = /^SigIgn:\s*\w*(\w)$/m.exec(Deno.readTextFileSync("/proc/self/status"))!;
      return parseInt(mask, 16) % 2 === 1;
    }
    // A child inherits an ignored signal, and then survives sending it to itself.
    return new Deno.Command("/bin/sh", { args: ["-c", "kill -HUP $$"] }).outputSync().success;
  } catch {
    return false;
  }
}

/** Call this first: half a second after it starts, Deno 2 stops ignoring SIGHUP. */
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

/**
 * From now on, Ctrl-C and similar signals abort the returned signal instead of ending the program.
 */
export function catchInterrupts(): AbortSignal {
  if (!listening) listen();
  listening = true;
  return controller.signal;
}
