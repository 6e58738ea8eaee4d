import { BUILTIN_PREFIX, BUILTINS } from "../../solver/strategies/builtins.ts";
import { BUILT_IN_LISTS } from "../../storage/word_lists.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, type Help, positionalsOf } from "../command.ts";
import { readServerOptions, SERVER_OPTIONS, SERVER_SWITCH } from "../contest/options.ts";
import { RULE_OPTIONS, UNSEEN_OPTIONS } from "../options.ts";
import { runLocally } from "../referee/local_run.ts";
import { COMMON_OPTIONS, LOCAL_OPTIONS, readLocalOptions } from "../referee/options.ts";

const BUILTIN_NAMES = BUILTINS.map(({ name }) => name).join("|");
const SHARED_OPTIONS = [...COMMON_OPTIONS, ...RULE_OPTIONS, ...UNSEEN_OPTIONS];

const SERVER_HELP: Help = {
  name: "WORDS",
  usage: "--server [options]",
  description: `Holds a contest over WebSocket, with a live leaderboard. Players join with
gallows connect. The words, rules and time limits are chosen as for a local run
(--count, --seed, --rules, --holdout, --timeout…): see gallows referee --help.`,
  examples: [
    "gallows en --server --count 200 --players players.csv --rank skill",
    "gallows words.txt --server --count 1000 --rules classic --holdout 0.2",
  ],
  options: SERVER_OPTIONS,
};

/** The default command, whose name may be left out. */
export const referee: Command = {
  name: "referee",
  usage: "[options] WORDS [[--] SOLVER...]",
  summary: "score a solver, or with --server, hold a contest",
  description: `Has a solver play hangman, and prints its score. "referee" may be left out.
WORDS is a file, or one of ${BUILT_IN_LISTS.join(", ")}. SOLVER is FILE:FUNCTION, a command, a
source file, a folder, a notebook, or ${BUILTIN_PREFIX}${BUILTIN_NAMES}.
Without one, it is stdin. For a contest, see gallows --server --help.
Exit codes: 0 played, 1 a gate failed, 2 bad input, 3 solver fault, 130 Ctrl-C.`,
  examples: [
    "gallows en --count 1000 --seed 1 solver.py:guess",
    "gallows words.txt -c 0 --shuffle -- ./solver --its-own-option",
  ],
  options: [...SHARED_OPTIONS, ...LOCAL_OPTIONS, SERVER_SWITCH, ...SERVER_OPTIONS],
  takesSolver: true,
  helpFor: (args: Arguments): Help =>
    args.has("server")
      ? SERVER_HELP
      : { ...referee, options: [...SHARED_OPTIONS, ...LOCAL_OPTIONS] },
  async run(args: Arguments): Promise<number> {
    positionalsOf(referee, args, ["WORDS"], Infinity);
    args.exclude(
      "server",
      LOCAL_OPTIONS.map(({ name }) => name),
      "that is for a run on this machine",
    );
    args.require(
      SERVER_OPTIONS.map(({ name }) => name),
      "server",
      "If it is the solver's own, put -- before the solver.",
    );
    if (!args.has("server")) return await runLocally(readLocalOptions(args));
    const { runServer } = await import("../contest/serve.ts");
    return await runServer(readServerOptions(args));
  },
};
