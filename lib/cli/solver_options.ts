// How solvers are run, for the commands that run many and for the referee.
import { isFunctionName } from "../runner/functions/reference.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments, Option } from "./arguments.ts";

/** For the commands that play many files or folders. */
export const CALL_OPTION: Option = {
  name: "call",
  value: "NAME",
  help: "play each file or folder by its function NAME",
};

/** The function that {@link CALL_OPTION} names. */
export function callOf(args: Arguments): string | undefined {
  const name = args.text("call");
  if (name === undefined || isFunctionName(name)) return name;
  throw new UserError(`--call needs a function's name, such as guess, not ${quote(name)}.`);
}

/** For the commands that run solvers on this machine. A server never restarts a solver. */
export const KEEP_GOING_OPTION: Option = {
  name: "keep-going",
  help: "after a fault, lose that game and restart the solver",
};

const MEMORY_MIB = 2048;

/** For the commands that run other people's hand-ins. */
export const SANDBOX_OPTIONS: readonly Option[] = [
  { name: "sandbox", help: "isolate hand-ins with bubblewrap (Linux)" },
  { name: "memory", value: "MIB", help: `in the sandbox, memory for a process (${MEMORY_MIB})` },
];

/** The memory that {@link SANDBOX_OPTIONS} allow, or undefined if there is to be no sandbox. */
export function sandboxMemoryOf(args: Arguments): number | undefined {
  args.require(["memory"], "sandbox", "Only the sandbox can limit it.");
  return args.has("sandbox") ? args.integer("memory", 64, 2 ** 24) ?? MEMORY_MIB : undefined;
}
