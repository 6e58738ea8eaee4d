import type { Timeouts } from "../../run/timeouts.ts";
import type { Arguments, Option } from "./arguments.ts";

const DEFAULT_TIMEOUTS: Timeouts = { answer: 10, startup: 60 };

/** For the commands that pick words at random. */
export const SEED_OPTION: Option = {
  name: "seed",
  short: "s",
  value: "X",
  help: "the same number picks the same words",
};

/** For the commands that wait for a solver. */
export const TIMEOUT_OPTIONS: readonly Option[] = [
  {
    name: "timeout",
    value: "S",
    help: `seconds for each answer (${DEFAULT_TIMEOUTS.answer}; 0: no limit)`,
  },
  {
    name: "startup-timeout",
    value: "S",
    help: `seconds until the first guess (${DEFAULT_TIMEOUTS.startup}; 0: no limit)`,
  },
];

/** The limits that {@link TIMEOUT_OPTIONS} set. */
export function timeoutsOf(args: Arguments, defaults: Timeouts = DEFAULT_TIMEOUTS): Timeouts {
  return {
    answer: args.seconds("timeout") ?? defaults.answer,
    startup: args.seconds("startup-timeout") ?? defaults.startup,
  };
}
