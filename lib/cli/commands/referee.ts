import { BUILTIN_PREFIX, BUILTINS } from "../../solver/strategies/builtins.ts";
import { BUILT_IN_LISTS } from "../../storage/load_word_list.ts";
import { UserError } from "../../text/user_error.ts";
import { loadChallenge, UNSEEN_OPTIONS } from "../challenge.ts";
import { type Command, helpColumns, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";
import { runLocally } from "../referee/local_run.ts";
import { COMMON_OPTIONS, LOCAL_OPTIONS } from "../referee/options.ts";
import { RULE_OPTIONS } from "../rule_options.ts";
import { runServer, SERVER_OPTIONS, SERVER_SWITCH } from "../server/serve.ts";

/** The default command, whose name may be left out. */
export const referee: Command = {
  name: "referee",
  usage: "[options] WORDS [[--] SOLVER...]",
  summary: "score a solver, or with --server, hold a contest",
  description: `Has a solver play hangman, and prints its score. The word "referee" may be left
out. WORDS is a file or a built-in list (${BUILT_IN_LISTS.join(", ")}). With no SOLVER, the
player is standard input and output. SOLVER is a command, or one of:
${helpColumns(BUILTINS.map(({ name, summary }) => [BUILTIN_PREFIX + name, summary]))}

Exit codes: 0 played, 1 a gate failed, 2 bad usage or input, 3 solver fault,
130 interrupted.`,
  examples: [
    "gallows en --count 1000 --seed 1 python3 solver.py",
    "gallows words.txt -c 0 --shuffle -- ./solver --its-own-option",
    "gallows en --baseline main.json --junit report.xml ./solver",
    "gallows en --count 1000 --server --players class.csv --attempts 3",
  ],
  options: [
    ...COMMON_OPTIONS,
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
    ...LOCAL_OPTIONS,
    SERVER_SWITCH,
    ...SERVER_OPTIONS,
  ],
  takesSolver: true,
  async run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(referee, args, ["WORDS"], Infinity);
    args.exclude(
      "server",
      LOCAL_OPTIONS.map(({ name }) => name),
      "that is for a run on this machine",
    );
    const stray = !args.has("server") && SERVER_OPTIONS.find(({ name }) => args.has(name));
    if (stray) {
      throw new UserError(
        `--${stray.name} goes with --server. If it is the solver's own, put -- before the solver.`,
      );
    }
    if (!args.has("server")) return await runLocally(args);
    return await runServer(await loadChallenge(source, args), args);
  },
};
