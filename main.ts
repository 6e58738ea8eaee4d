import { parseArguments } from "./lib/cli/arguments.ts";
import { EXIT, HELP_OPTION, makeHelp, VERSION_OPTION } from "./lib/cli/command.ts";
import {
  checkForTypo,
  DEFAULT_COMMAND,
  isCommand,
  loadCommand,
  OVERVIEW,
  VERSION,
} from "./lib/features/commands.ts";
import { findService } from "./lib/features/services.ts";
import { noteIgnoredHangUps } from "./lib/platform/process/interrupt.ts";
import { stderr, stdout } from "./lib/platform/terminal/terminal.ts";
import { isWorker, serveCalls } from "./lib/platform/threads.ts";
import { UserError } from "./lib/text/user_error.ts";

/** The exit code for a bug. It is distinct so that a script cannot mistake it for a failed gate. */
const EXIT_BUG = 70;

async function dispatch(argv: readonly string[]): Promise<number> {
  if (argv.length === 0) {
    if (Deno.stdin.isTerminal() && stdout.isTerminal) return dispatch(["play"]);
    stderr.print(OVERVIEW);
    return EXIT.usage;
  }
  if (argv[0] === "help") return dispatch([...argv.slice(1, 2), "--help"]);
  const named = isCommand(argv[0]);
  if (!named) checkForTypo(argv[0]);
  const command = await loadCommand(named ? argv[0] : DEFAULT_COMMAND);
  const options = [...command.options, HELP_OPTION, VERSION_OPTION];
  const args = parseArguments(argv.slice(named ? 1 : 0), { ...command, options });

  if (args.has("version")) stdout.print(`gallows ${VERSION}`);
  else if (!args.has("help")) return await command.run(args);
  else if (argv.length === 1) stdout.print(OVERVIEW);
  else stdout.print(makeHelp(command.helpFor?.(args) ?? command));
  return EXIT.ok;
}

/** Exits through `Deno.exit`, whose `unload` event stops any solver that is still running. */
function fail(error: unknown): never {
  if (error instanceof UserError) {
    stderr.print(`gallows: ${error.message}`);
    Deno.exit(EXIT.usage);
  }
  console.error("gallows: this is a bug in Gallows. Please report it.\n", error);
  Deno.exit(EXIT_BUG);
}

if (isWorker()) serveCalls(findService);
else if (Deno.args[0] === "--builtin-runtime") {
  import("./lib/runner/builtin/host.ts").then(({ runJob }) => runJob(Deno.args[1]));
} else {
  noteIgnoredHangUps();
  addEventListener("error", (event) => fail(event.error));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  dispatch(Deno.args).then((code) => Deno.exit(code), fail);
}
