// How solvers are run, for the commands that run many and for the referee.
import { Sandbox } from "../platform/sandbox.ts";
import { stderr } from "../platform/terminal/terminal.ts";
import { firstNameIn } from "../runner/functions/reference.ts";
import { MEMORY_MIB, RUNTIME_CHOICES, type Runtimes } from "../runner/hand_ins/build.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments, Option } from "./arguments.ts";

/** For the commands that play many files or folders. */
export const CALL_OPTION: Option = {
  name: "call",
  value: "CALL",
  help: "play files by this function, Class.method or call",
};

/** The function that {@link CALL_OPTION} names. */
export function callOf(args: Arguments): string | undefined {
  const [call, ...others] = args.all("call");
  if (others.length > 0) {
    throw new UserError(
      "--call is given more than once. Give it once. To compare several functions, name each as " +
        "FILE:FUNCTION.",
    );
  }
  if (call === undefined || firstNameIn(call)) return call;
  throw new UserError(
    `--call needs a name or a call, such as guess or "Bot(words).pick(mask)", not ${quote(call)}.`,
  );
}

/** For the commands that run solvers on this machine. A server never restarts a solver. */
export const KEEP_GOING_OPTION: Option = {
  name: "keep-going",
  help: "after a fault, lose that game and restart the solver",
};

/** For every command that starts a solver. */
export const RUNTIME_OPTION: Option = {
  name: "runtime",
  value: "WHICH",
  help: "run Python and JavaScript with: builtin or system",
};

/** For the commands that can run solvers in a sandbox. */
export const MEMORY_OPTION: Option = {
  name: "memory",
  value: "MIB",
  help: `in the sandbox, memory for a process (${MEMORY_MIB})`,
};

/** For the commands that use a sandbox only if they are asked to. */
export const SANDBOX_OPTIONS: readonly Option[] = [
  RUNTIME_OPTION,
  { name: "sandbox", help: "isolate solvers from your files and the network" },
  MEMORY_OPTION,
];

/** The values of {@link SANDBOX_OPTIONS}. */
export interface RuntimeOptions extends Pick<Runtimes, "runtime" | "memoryMib"> {
  isSandboxed: boolean;
}

/** Reads {@link SANDBOX_OPTIONS}. A command that isolates by default gives `isSandboxed` itself. */
export function runtimeOptionsOf(
  args: Arguments,
  isSandboxed: boolean = args.has("sandbox"),
): RuntimeOptions {
  const runtime = args.choice("runtime", RUNTIME_CHOICES);
  if (args.has("memory") && !isSandboxed && runtime !== "builtin") {
    throw new UserError("--memory goes with the sandbox, or with --runtime builtin.");
  }
  return { runtime, isSandboxed, memoryMib: args.integer("memory", 64, 2 ** 24) };
}

/**
 * What a command's solvers run in, to be added to the limits of `prepareSolver`. The sandbox, if
 * one is wanted, keeps the paths in `hidden` out of sight.
 */
export function openRuntimes(
  { isSandboxed, runtime, memoryMib }: RuntimeOptions,
  hidden: readonly string[],
): Runtimes {
  const sandbox = isSandboxed ? new Sandbox(hidden) : undefined;
  if (sandbox?.whyNoBubblewrap && runtime === "system") {
    throw new UserError(
      `the sandbox needs bubblewrap for --runtime system, and ${sandbox.whyNoBubblewrap}.`,
    );
  }
  const mentioned = new Set<string>();
  const onBuiltin = (language: string): void => {
    if (runtime === "builtin" || mentioned.has(language)) return;
    mentioned.add(language);
    const reason = sandbox?.whyNoBubblewrap ??
      `no suitable interpreter is installed${sandbox ? " outside your home folder" : ""}`;
    stderr.print(`Using the built-in ${language}, since ${reason}.`);
  };
  return { runtime, memoryMib, sandbox, onBuiltin };
}
