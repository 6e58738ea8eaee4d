/** From now on, Ctrl-C and its kin abort the returned signal instead of ending the program. */
export function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  const signals: Deno.Signal[] = Deno.build.os === "windows"
    ? ["SIGINT", "SIGBREAK"]
    : ["SIGINT", "SIGTERM", "SIGQUIT"];
  // Listening for a hang-up would undo `nohup`, which leaves no stream on the terminal.
  const onTerminal = [Deno.stdin, Deno.stdout, Deno.stderr].some((stream) => stream.isTerminal());
  if (onTerminal && Deno.build.os !== "windows") signals.push("SIGHUP");
  for (const signal of signals) Deno.addSignalListener(signal, () => controller.abort());
  return controller.signal;
}
