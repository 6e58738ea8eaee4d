import { WINDOWS } from "./system.ts";

const controller = new AbortController();
const onSignal = (): void => controller.abort();

function signalsToCatch(): Deno.Signal[] {
  if (WINDOWS) return ["SIGINT", "SIGBREAK"];
  // Listening for a hang-up would undo `nohup`, which leaves no stream on the terminal.
  const onTerminal = [Deno.stdin, Deno.stdout, Deno.stderr].some((stream) => stream.isTerminal());
  return ["SIGINT", "SIGTERM", "SIGQUIT", ...onTerminal ? ["SIGHUP" as const] : []];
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
