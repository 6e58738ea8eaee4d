// Adds `--server` to the referee, which then hosts a contest instead of starting a solver.
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, type Help, positionalsOf } from "../../cli/command.ts";
import { LOCAL_OPTIONS } from "../referee/cli/options.ts";
import { referee } from "../referee/command.ts";
import { readServerOptions, SERVER_OPTIONS, SERVER_SWITCH } from "./cli/options.ts";
import { CLASS_COUNT } from "./round/defaults.ts";

const SERVER_HELP: Help = {
  name: "WORDS",
  usage: "--server [options]",
  description: `Hosts a contest over WebSocket, with a live leaderboard. Players join with
gallows connect. The words, rules and time limits are chosen as for a local run
(--count, --seed, --rules, --holdout, --timeout…): see gallows referee --help.

With --players, an attempt has ${CLASS_COUNT} words, and the ranking is by skill unless
there is a --seed. Otherwise it has one word, and the best score counts.`,
  examples: [
    "gallows en --server --players players.csv --attempts 3",
    "gallows words.txt --server --count 1000 --rules classic --holdout 0.2",
  ],
  options: SERVER_OPTIONS,
};

/** `gallows referee`, with `--server`. */
export const refereeWithServer: Command = {
  ...referee,
  options: [...referee.options, SERVER_SWITCH, ...SERVER_OPTIONS],
  helpFor: (args: Arguments): Help => args.has("server") ? SERVER_HELP : referee,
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
    if (!args.has("server")) return await referee.run(args);
    const { runServer } = await import("./cli/serve.ts");
    return await runServer(readServerOptions(args));
  },
};
