import { checkLaunchable } from "../../platform/process/find_program.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { selfCommand } from "../../platform/process/self_command.ts";
import { WINDOWS } from "../../platform/system.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import type { Greeting } from "../../protocol/greeting.ts";
import { makeTurnLog, type TurnListener } from "../../protocol/transcript.ts";
import { describeRules, HIRSIPUUTIN_RULES, sameRules } from "../../rules/rules.ts";
import {
  isHandIn,
  type PreparedSolver,
  prepareSolver,
} from "../../runner/hand_ins/prepare_solver.ts";
import { builtinIn } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { parseServerUrl } from "../../runner/remote/address.ts";
import { dial, hangUp } from "../../runner/remote/dial.ts";
import { playRemote, type RemoteRun } from "../../runner/remote/play_remote.ts";
import { needsListError } from "../../solver/strategies/line_solver.ts";
import { printable, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import { reportRemoteRun } from "../connect/report.ts";
import { Exports } from "../exports.ts";
import type { Arguments } from "../options/arguments.ts";
import { BUILD_OPTION, buildLimitsOf } from "../options/build_option.ts";
import { TIMEOUT_OPTIONS, timeoutsOf } from "../options/shared_options.ts";
import { withProgress } from "../progress_line.ts";

function nameOf(args: Arguments): string | undefined {
  const name = args.text("name")?.trim();
  if (name === undefined || (name !== "" && printable(name) === name)) return name;
  throw new UserError(`--name ${quote(name)} is not a name. Give one line of text.`);
}

/** Builds the solver if need be, and refuses one that could not start, before any server is asked. */
async function prepare(
  command: readonly string[],
  args: Arguments,
  signal: AbortSignal,
): Promise<PreparedSolver> {
  // In a process of its own, a built-in solver's thinking cannot keep pings from being answered.
  const builtin = builtinIn(command);
  if (isHandIn(command)) stderr.status("Building…");
  const launched = builtin ? selfCommand("solve", builtin.name) : command;
  const prepared = await prepareSolver(launched, buildLimitsOf(args, signal));
  stderr.status("");
  if (prepared.program && !WINDOWS) checkLaunchable(prepared.program.command[0]);
  return prepared;
}

/** Tells of the server's terms, and refuses what cannot work on them, before an attempt is used. */
function checkTerms(
  { terms, player }: Greeting,
  command: readonly string[],
  args: Arguments,
): void {
  if (terms?.skipDictionary && builtinIn(command)) throw needsListError(command[0]);
  if (terms?.skipDictionary && args.has("review")) {
    throw new UserError(
      "--review needs the word list, which this server does not send. Use --json instead, and " +
        "give the record to gallows review with the list.",
    );
  }
  if (player !== undefined && (nameOf(args) ?? player) !== player) {
    warn(`--name is not used: this server lists you as ${quote(player)}.`);
  }
  if (terms && !sameRules(terms.rules, HIRSIPUUTIN_RULES)) {
    stderr.print(`Rules: ${describeRules(terms.rules)}`);
  }
}

async function runConnect(args: Arguments): Promise<number> {
  const [address, ...command] = positionalsOf(connect, args, ["URL", "SOLVER"], Infinity);
  const token = args.text("token") ?? (Deno.env.get("GALLOWS_TOKEN") || undefined);
  const url = parseServerUrl(address, token);
  const exports = new Exports(args, ["json"], command);
  const [name, ownLimits] = [nameOf(args), timeoutsOf(args)];
  const verbosity = args.all("verbose").length;
  const listener: TurnListener | undefined = verbosity > 0
    ? (line, reply) => exports.console.print(makeTurnLog(line, reply, verbosity))
    : undefined;

  const signal = catchInterrupts();
  const { program, fault } = await prepare(command, args, signal);
  if (signal.aborted) return EXIT.interrupted;
  if (fault) {
    stderr.print(`gallows: ${fault.message}\nThe server was not asked, so no attempt was used.`);
    return EXIT.fault;
  }
  const connection = await Promise.race([dial(url), aborted(signal)]);
  if (!connection) return EXIT.interrupted;

  const { greeting } = connection;
  let remote: RemoteRun;
  try {
    if (greeting) checkTerms(greeting, command, args);
    // A Gallows server keeps its own limits, which may be longer than the defaults here.
    const timeouts = greeting ? timeoutsOf(args, { answer: 0, startup: 0 }) : ownLimits;
    const progress = new Progress();
    const options = { program, timeouts, signal, progress, name, listener };
    const playing = playRemote(command, connection, options);
    remote =
      await (listener ? playing : withProgress(() => [progress.games, greeting?.games], playing));
  } finally {
    await hangUp(connection);
  }
  return await reportRemoteRun(remote, { exports, review: args.has("review"), signal });
}

/** `gallows connect`. */
export const connect: Command = {
  name: "connect",
  usage: "[options] URL [--] SOLVER...",
  summary: "play a solver against a server",
  description: `Plays a solver against a Gallows or Hirsipuutin server, by that server's rules.
SOLVER is a command, a source file, a folder or builtin:NAME. A Gallows server
keeps its own time limits, so the defaults below hold only for others. A run
that the server ends early is exit code 3.`,
  examples: [
    "gallows connect ws://127.0.0.1:8090 --name Owls --review solver.py",
    "gallows connect contest.example:8090 --token k7w2m9xq -- ./solver --fast",
  ],
  options: [
    { name: "token", value: "T", help: "your token, if needed (or set GALLOWS_TOKEN)" },
    { name: "name", value: "NAME", help: "play under this name, if there are no tokens" },
    { name: "json", value: "FILE", help: "write the run record (- is stdout)" },
    { name: "review", help: "afterwards, show where the points were lost" },
    { name: "verbose", short: "v", help: "show the lines exchanged (-vv: the word list too)" },
    ...TIMEOUT_OPTIONS,
    BUILD_OPTION,
  ],
  takesSolver: true,
  run: runConnect,
};
