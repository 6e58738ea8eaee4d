// The referee, which replaces Hirsipuutin: it runs one solver and prints its score.
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, positionalsOf } from "../../cli/command.ts";
import { RULE_OPTIONS, UNSEEN_OPTIONS } from "../../cli/options.ts";
import { BUILT_IN_LISTS } from "../../lists/store.ts";
import { BUILTIN_PREFIX, BUILTINS } from "../../solver/strategies/builtins.ts";
import { runLocally } from "./cli/local_run.ts";
import { COMMON_OPTIONS, LOCAL_OPTIONS, readLocalOptions } from "./cli/options.ts";

/** A prefix that works in Hirsipuutin, such as `--c`, means the same option here. */
const HIRSIPUUTIN_OPTIONS = [
  "count",
  "seed",
  "skip-dictionary",
  "save-score-data",
  "server",
  "help",
];

const BUILTIN_NAMES = BUILTINS.map(({ name }) => name).join("|");

/** The default command, whose name may be left out. */
export const referee: Command = {
  name: "referee",
  usage: "[options] WORDS [[--] SOLVER...]",
  description: `Runs a hangman solver, and prints its score. "referee" may be left out.
WORDS is a file, or one of ${BUILT_IN_LISTS.join(", ")}. SOLVER is a source file, FILE:FUNCTION,
FILE:CALL, a command, a folder, a notebook, or one of
${BUILTIN_PREFIX}${BUILTIN_NAMES}. Without SOLVER, stdin plays.
For a contest, see gallows --server --help.
Exit codes: 0 played, 1 a gate failed, 2 bad input, 3 solver fault, 130 Ctrl-C.`,
  examples: [
    "gallows en --count 1000 --seed 1 solver.py:guess",
    'gallows en --count 1000 "bot.py:Bot(words).next_letter(mask, guessed)"',
    "gallows words.txt -c 0 --shuffle -- ./solver --its-own-option",
  ],
  options: [...COMMON_OPTIONS, ...RULE_OPTIONS, ...UNSEEN_OPTIONS, ...LOCAL_OPTIONS],
  preferredOptions: HIRSIPUUTIN_OPTIONS,
  takesSolver: true,
  run(args: Arguments): Promise<number> {
    positionalsOf(referee, args, ["WORDS"], Infinity);
    return runLocally(readLocalOptions(args));
  },
};
