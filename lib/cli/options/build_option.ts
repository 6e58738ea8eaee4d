import type { BuildLimits } from "../../runner/hand_ins/build.ts";
import type { Arguments, Option } from "./arguments.ts";

const DEFAULT_SECONDS = 120;

/** For the commands that build a solver which is given as a file or a folder. */
export const BUILD_OPTION: Option = {
  name: "build-timeout",
  value: "S",
  help: `seconds to build a file or folder (${DEFAULT_SECONDS}; 0: no limit)`,
};

/** The limits of a build: {@link BUILD_OPTION}, and a `signal` that interrupts it. */
export function buildLimitsOf(args: Arguments, signal: AbortSignal): BuildLimits {
  return { seconds: args.seconds("build-timeout") ?? DEFAULT_SECONDS, signal };
}
