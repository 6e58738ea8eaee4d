import { catchInterrupts } from "../../platform/interrupt.ts";
import { selfCommand } from "../../platform/self_command.ts";
import { stderr, stdout, warn } from "../../platform/terminal.ts";
import { within } from "../../platform/waiting.ts";
import { makeSummaryLine, warningsAbout } from "../../report/summary.ts";
import { HIRSIPUUTIN_RULES } from "../../rules/rules.ts";
import type { Timeouts } from "../../run/timeouts.ts";
import { pipeLink } from "../../runner/link.ts";
import { supervise } from "../../runner/match.ts";
import { builtinIn } from "../../runner/play_run.ts";
import { SolverProcess } from "../../runner/process/solver_process.ts";
import { dial, parseServerUrl } from "../../runner/remote/dial.ts";
import { Relay } from "../../runner/remote/relay.ts";
import { counted } from "../../text/text.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";
import { withProgress } from "../progress_line.ts";
import { TIMEOUT_OPTIONS, timeoutsOf } from "../shared_options.ts";

/** Plays a solver process through a relay. Returns what is wrong if the run is not complete. */
async function relayProcess(
  relay: Relay,
  command: readonly string[],
  timeouts: Timeouts,
  signal: AbortSignal,
): Promise<string | undefined> {
  const process = new SolverProcess({ command, rules: HIRSIPUUTIN_RULES });
  const link = pipeLink(process.child);
  let serverEnding: string | undefined;
  const over = relay.run(link).then(() => {
    // Once its input is closed, a solver's exit is no longer a fault of its own.
    const unread = relay.progress.writing
      ? "\nThe solver was not reading its input. Read every line."
      : "";
    if (!relay.progress.stopped && relay.serverEnding) serverEnding = relay.serverEnding + unread;
    link.close();
  });
  const watch = { timeouts, isPaused: (): boolean => relay.awaitingServer };
  const explain = await supervise({ process, over }, { progress: relay.progress, signal }, watch);
  return relay.complete ? undefined : serverEnding ?? explain(relay.report())?.message;
}

async function runConnect(args: Arguments): Promise<number> {
  const [address, ...typed] = positionalsOf(connect, args, ["URL", "SOLVER"], Infinity);
  const url = parseServerUrl(
    address,
    args.text("token") ?? (Deno.env.get("GALLOWS_TOKEN") || undefined),
  );
  // In a process of its own, a built-in solver's thinking cannot keep pings from being answered.
  const builtin = builtinIn(typed);
  const command = builtin ? selfCommand("solve", builtin.name) : typed;
  const ownLimits = timeoutsOf(args);
  const connection = await dial(url);
  // A Gallows server keeps its own limits, which may be longer than the defaults here.
  const timeouts = connection.socket.protocol
    ? timeoutsOf(args, { answer: 0, startup: 0 })
    : ownLimits;

  const relay = new Relay(connection);
  const { dialogue } = relay;
  const playing = relayProcess(relay, command, timeouts, catchInterrupts());
  const trouble = await withProgress(() => [dialogue.games.length, dialogue.planned], playing);
  const complete = relay.complete;
  connection.socket.close();
  await within(500, connection.inbox.ended);

  warningsAbout({ games: dialogue.games, rules: HIRSIPUUTIN_RULES }).forEach(warn);
  const played = counted(dialogue.games.length, "game");
  const outcome = trouble === undefined
    ? `Interrupted after ${played}. The summary covers only the games played.`
    : relay.progress.turns === 0
    ? `${trouble}\nThe server was sent no name, so no attempt was used.`
    : `${trouble}\nIt finished ${played}. The rest count as lost, with no points.`;
  if (!complete) stderr.print(`gallows: ${outcome}`);
  stdout.print(makeSummaryLine(dialogue.totals(trouble !== undefined)));
  return trouble ? EXIT.fault : complete ? EXIT.ok : EXIT.interrupted;
}

/** `gallows connect`. */
export const connect: Command = {
  name: "connect",
  usage: "[options] URL [--] SOLVER...",
  summary: "play a solver against a server",
  description: `Plays an unchanged solver, or builtin:NAME, against a Gallows or Hirsipuutin
server. A Gallows server keeps its own time limits, so the defaults below hold
only for others. A run that the server ends early is exit code 3.`,
  examples: [
    "gallows connect ws://127.0.0.1:8090 python3 solver.py",
    "gallows connect contest.example:8090 --token k7w2m9xq -- ./solver --fast",
  ],
  options: [
    { name: "token", value: "T", help: "your token, if needed (or set GALLOWS_TOKEN)" },
    ...TIMEOUT_OPTIONS,
  ],
  takesSolver: true,
  run: runConnect,
};
