import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { type ExportFiles, exportFilesOf, Exports } from "../../cli/exports.ts";
import { BUILD_OPTION, buildSecondsOf, TIMEOUT_OPTIONS, timeoutsOf } from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import { withProgress } from "../../cli/progress_line.ts";
import {
  openRuntimes,
  RUNTIME_OPTION,
  type RuntimeOptions,
  runtimeOptionsOf,
} from "../../cli/solver_options.ts";
import { makeTurnLog, type TurnListener } from "../../core/protocol/transcript.ts";
import type { Greeting } from "../../core/protocol/websocket.ts";
import { describeRules, HIRSIPUUTIN_RULES, sameRules } from "../../core/rules.ts";
import { isComplete, type Run, totalsOf } from "../../core/run/run.ts";
import { makeRunJson } from "../../core/run/run_format.ts";
import { noSkill, whyNoSkill } from "../../core/run/statistics.ts";
import { describeForfeit, describeRunScore, makeSummaryLine } from "../../core/run/summary.ts";
import type { Timeouts } from "../../core/run/terms.ts";
import { warningsAbout } from "../../core/run/warnings.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { checkLaunchable } from "../../platform/process/program.ts";
import { selfCommand } from "../../platform/system.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import { filesInCommand } from "../../runner/functions/reference.ts";
import {
  isHandIn,
  type PreparedSolver,
  prepareSolver,
} from "../../runner/hand_ins/prepare_solver.ts";
import { builtinIn } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { needsListError } from "../../solver/strategies/line_solver.ts";
import { counted, printable, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { printReview } from "../review/cli/print_review.ts";
import { parseServerUrl } from "./client/address.ts";
import { dial, hangUp } from "./client/dial.ts";
import { playRemote, type RemoteRun } from "./client/play_remote.ts";

interface ConnectOptions {
  url: URL;
  command: readonly string[];
  name?: string;
  review: boolean;
  verbosity: number;
  timeouts: Timeouts;
  /** A Gallows server enforces its own time limits, which may be longer than the local defaults. */
  timeoutsOnGallows: Timeouts;
  buildSeconds: number;
  runtimes: RuntimeOptions;
  exportFiles: ExportFiles<"json">;
}

function readOptions(args: Arguments): ConnectOptions {
  const [address, ...command] = positionalsOf(connect, args, ["URL", "SOLVER"], Infinity);
  const token = args.text("token") ?? (Deno.env.get("GALLOWS_TOKEN") || undefined);
  const name = args.text("name")?.trim();
  if (name !== undefined && (name === "" || printable(name) !== name)) {
    throw new UserError(`--name ${quote(name)} is not a name. Give one line of text.`);
  }
  return {
    url: parseServerUrl(address, token),
    command,
    name,
    review: args.has("review"),
    verbosity: args.all("verbose").length,
    timeouts: timeoutsOf(args),
    timeoutsOnGallows: timeoutsOf(args, { answer: 0, startup: 0 }),
    buildSeconds: buildSecondsOf(args),
    runtimes: runtimeOptionsOf(args),
    exportFiles: exportFilesOf(args, { json: "run record" }),
  };
}

/**
 * Unlike a local run's message, this gives no total of games, since some servers do not send it.
 */
function describeEarlyEnd({ fault, games, rules }: Run): string {
  const played = counted(games.length, "game");
  if (!fault) return `Interrupted after ${played}. The summary covers only the games played.`;
  if (fault.phase === "name") {
    return `${fault.message}\nNo name was sent to the server, so no attempt was used.`;
  }
  const givenBack = fault.kind === "disconnected"
    ? "\nIf the server itself stopped or crashed, it gives the attempt back."
    : "";
  return `${fault.message}\nIt finished ${played}. ${describeForfeit(rules)}${givenBack}`;
}

async function showReview({ run, dictionary }: RemoteRun, signal: AbortSignal): Promise<void> {
  if (run.skipDictionary) return warn("there is no review, since the server sent no word list.");
  // Only the skill estimate needs the secrets, and there is none if they are not the dictionary.
  const whyNone = whyNoSkill(run);
  const skill = whyNone === undefined ? undefined : noSkill(whyNone);
  await printReview({ terms: run, dictionary, secrets: dictionary }, { run, skill }, { signal });
}

/** Writes the run record, prints the summary, and returns the exit code. */
async function reportRemoteRun(
  remote: RemoteRun,
  { exports, review, signal }: { exports: Exports<"json">; review: boolean; signal: AbortSignal },
): Promise<number> {
  const { run, serverScore } = remote;
  const written = await exports.write({ json: () => makeRunJson(run) });
  warningsAbout(run).forEach(warn);
  if (exports.any && run.list.size === 0 && run.games.length > 0) {
    warn(
      "the server neither sent nor named its list, so review and compare will refuse the record.",
    );
  }
  if (serverScore !== totalsOf({ ...run, fault: null }).score) {
    warn(`the server scores these games differently, as ${serverScore}.`);
  }
  if (!isComplete(run)) stderr.print(`gallows: ${describeEarlyEnd(run)}`);
  exports.console.print(makeSummaryLine(totalsOf(run)));
  const inWords = describeRunScore(run);
  if (inWords) stderr.print(`That is: ${inWords}.`);
  if (review && run.games.length > 0 && !signal.aborted) {
    await showReview(remote, signal);
    if (signal.aborted) return EXIT.interrupted;
  }

  if (!isComplete(run)) return run.fault ? EXIT.fault : EXIT.interrupted;
  return written ? EXIT.ok : EXIT.usage;
}

/** Builds the solver if necessary, and checks that it can start, before contacting the server. */
async function prepare(
  { command, buildSeconds: seconds, runtimes }: ConnectOptions,
  signal: AbortSignal,
): Promise<PreparedSolver> {
  // A built-in solver gets its own process, so that its search cannot delay replies to pings.
  const builtin = builtinIn(command);
  if (isHandIn(command)) stderr.status("Building…");
  const launched = builtin ? selfCommand("solve", builtin.name) : command;
  const prepared = await prepareSolver(launched, {
    ...openRuntimes(runtimes, []),
    seconds,
    signal,
  });
  stderr.status("");
  if (prepared.program) checkLaunchable(prepared.program.command[0]);
  return prepared;
}

/**
 * Prints the server's rules, and refuses options that conflict with its terms, before an attempt is
 * used.
 */
function checkTerms(
  { terms, player }: Greeting,
  { command, review, name }: ConnectOptions,
): void {
  if (terms.skipDictionary && builtinIn(command)) throw needsListError(command[0]);
  if (terms.skipDictionary && review) {
    throw new UserError(
      "--review needs the word list, which this server does not send. Use --json instead, and " +
        "give the record to gallows review with the list.",
    );
  }
  if (player !== undefined && (name ?? player) !== player) {
    warn(`--name is not used: this server lists you as ${quote(player)}.`);
  }
  if (!sameRules(terms.rules, HIRSIPUUTIN_RULES)) {
    stderr.print(`Rules: ${describeRules(terms.rules)}`);
  }
}

async function runConnect(options: ConnectOptions): Promise<number> {
  const { url, command, name, review, verbosity } = options;
  const exports = new Exports(options.exportFiles, filesInCommand(command));
  const listener: TurnListener | undefined = verbosity > 0
    ? (line, reply) => exports.console.print(makeTurnLog(line, reply, verbosity))
    : undefined;

  const signal = catchInterrupts();
  const { program, fault } = await prepare(options, signal);
  if (signal.aborted) return EXIT.interrupted;
  if (fault) {
    stderr.print(
      `gallows: ${fault.message}\nThe server was not contacted, so no attempt was used.`,
    );
    return EXIT.fault;
  }
  const connection = await Promise.race([dial(url), aborted(signal)]);
  if (!connection) return EXIT.interrupted;

  const { greeting } = connection;
  let remote: RemoteRun;
  try {
    if (greeting) checkTerms(greeting, options);
    const timeouts = greeting ? options.timeoutsOnGallows : options.timeouts;
    const progress = new Progress();
    const playing = playRemote(command, connection, {
      program,
      timeouts,
      signal,
      progress,
      name,
      listener,
    });
    remote =
      await (listener ? playing : withProgress(() => [progress.games, greeting?.games], playing));
  } finally {
    await hangUp(connection);
  }
  return await reportRemoteRun(remote, { exports, review, signal });
}

/** `gallows connect`. */
export const connect: Command = {
  name: "connect",
  usage: "[options] URL [--] SOLVER...",
  description: `Plays a solver against a Gallows or Hirsipuutin server, by that server's rules.
SOLVER is a command, a source file, FILE:FUNCTION, a folder or builtin:NAME. A
Gallows server enforces its own time limits, so the default timeouts below apply
only to other servers. The exit code is 3 if the server ends the run early.`,
  examples: [
    "gallows connect ws://127.0.0.1:8090 --name Owls --review solver.py",
    "gallows connect contest.example:8090 --token k7w2m9xq -- ./solver --fast",
  ],
  options: [
    { name: "token", value: "T", help: "your token, if needed (or set GALLOWS_TOKEN)" },
    { name: "name", value: "NAME", help: "play under this name, if there are no tokens" },
    { name: "json", value: "FILE", help: "write the run record (- is stdout)" },
    FORCE_OPTION,
    { name: "review", help: "afterwards, show where the points were lost" },
    { name: "verbose", short: "v", help: "show the lines exchanged (-vv: the word list too)" },
    ...TIMEOUT_OPTIONS,
    BUILD_OPTION,
    RUNTIME_OPTION,
  ],
  takesSolver: true,
  run: (args) => runConnect(readOptions(args)),
};
