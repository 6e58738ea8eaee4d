// How solvers are run, for the commands that run many and for the referee.
import { isFunctionName } from "../../runner/functions/reference.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { Arguments, Option } from "../arguments.ts";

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

/** For the commands that run solvers on this machine. A server gives no second chance. */
export const KEEP_GOING_OPTION: Option = {
  name: "keep-going",
  help: "after a fault, lose that game and restart the solver",
};
