import { belongsTo, type Contest, weaknessesOf } from "../../contest/contest.ts";
import { Leaderboard } from "../../contest/leaderboard.ts";
import { parsePlayers } from "../../contest/players.ts";
import { readText } from "../../platform/files.ts";
import { catchInterrupts } from "../../platform/interrupt.ts";
import { stderr, stdout, warn } from "../../platform/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import { DEFAULT_PORT } from "../../protocol/protocol.ts";
import { makeTurnLog, type TurnListener } from "../../protocol/transcript.ts";
import { isComplete, totalsOf } from "../../run/run.ts";
import { type Challenge, secretsOf } from "../../run/terms.ts";
import { playRun } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { ContestServer } from "../../server/contest_server.ts";
import { LiveContest } from "../../server/live_contest.ts";
import { planAttempt } from "../../server/plan_attempt.ts";
import { Results } from "../../server/results.ts";
import { checkScoreDataFolder } from "../../storage/save_score_data.ts";
import { counted, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { checkCount } from "../../words/selection.ts";
import { EXIT } from "../command.ts";
import type { Arguments, Option } from "../options.ts";
import { timeoutsOf } from "../shared_options.ts";

const DEFAULTS = {
  host: "127.0.0.1",
  port: DEFAULT_PORT,
  results: "gallows-results",
  connections: 2000,
};
const REFERENCE = "builtin:optimal";
/** Without a seed, the reference plays this many words, for a score that luck hardly moves. */
const REFERENCE_WORDS = 10_000;

/** Turns the referee into a server. */
export const SERVER_SWITCH: Option = {
  name: "server",
  help: "hold a contest over WebSocket, with these options:",
};

/** The options that go with `--server`. */
export const SERVER_OPTIONS: readonly Option[] = [
  { name: "host", value: "HOST", help: `where to listen (${DEFAULTS.host}; 0.0.0.0: the network)` },
  { name: "port", value: "N", help: `the port (${DEFAULTS.port}; 0: any free one)` },
  { name: "results", value: "DIR", help: `where runs are stored (${DEFAULTS.results})` },
  { name: "players", value: "FILE", help: "admit only these: a name and a token on each line" },
  { name: "attempts", value: "N", help: "how many times each player may start" },
  {
    name: "max-connections",
    value: "N",
    help: `how many may connect at once (${DEFAULTS.connections})`,
  },
];

function loadPlayers(path: string): Map<string, string> {
  const file = readText(path, "the players file");
  const { players, warnings } = parsePlayers(file.text, path);
  [...file.warnings, ...warnings].forEach(warn);
  return players;
}

function contestOf(challenge: Challenge, args: Arguments): Contest {
  const count = args.integer("count", 0) ?? 1;
  checkCount(secretsOf(challenge), count);
  const path = args.text("players");
  return {
    ...challenge,
    count: count || challenge.secrets.length,
    seed: args.bigInteger("seed"),
    timeouts: timeoutsOf(args),
    attempts: args.integer("attempts", 1),
    players: path === undefined ? undefined : loadPlayers(path),
  };
}

function restoreBoard(contest: Contest, results: Results): Leaderboard {
  const board = new Leaderboard();
  const listed = contest.players && new Set(contest.players.values());
  let [kept, cutShort, others] = [0, 0, 0];
  for (const run of results.load((damage) => warn(`${damage} The file is left alone.`))) {
    if (belongsTo(contest, run) && (listed?.has(run.player) ?? true)) {
      kept++;
      if (!isComplete(run) && !run.fault) cutShort++;
      board.countAttempt(run.player);
      board.record(run);
    } else others++;
  }
  const apart = others > 0 ? ` (and ${others} with another list, count, seed or player)` : "";
  stderr.print(`results in ${results.folder}: ${counted(kept, "earlier attempt")}${apart}`);
  if (cutShort > 0 && contest.attempts !== undefined) {
    warn(
      `${counted(cutShort, "attempt")} that the server cut short will still count. To give one ` +
        'back, stop the server and delete its record, which has "complete": false and "fault": null.',
    );
  }
  return board;
}

function log(line: string): void {
  stderr.print(line);
}

function openContest(contest: Contest, args: Arguments): LiveContest {
  const saveScoreData = args.has("save-score-data");
  if (saveScoreData) checkScoreDataFolder();
  const results = new Results(args.text("results") ?? DEFAULTS.results);
  const board = restoreBoard(contest, results);
  return new LiveContest({ contest, board, results, saveScoreData, log });
}

function listenerOf(args: Arguments): TurnListener | undefined {
  const verbosity = args.all("verbose").length;
  if (verbosity === 0) return undefined;
  return (line, reply) => stdout.print(makeTurnLog(line, reply, verbosity));
}

/** Has a built-in solver play in a process of its own, so that the contest need not wait for it. */
async function measureReference(
  live: LiveContest,
  contest: Contest,
  signal: AbortSignal,
): Promise<void> {
  const { secrets, dictionary, seed, timeouts } = contest;
  const count = seed === undefined ? Math.min(secrets.length, REFERENCE_WORDS) : contest.count;
  const plan = { ...planAttempt({ ...contest, count }), skipDictionary: false };
  const session = {
    dictionary,
    plan,
    timeouts,
    signal,
    progresses: [new Progress()],
    inBackground: true,
  };
  try {
    const run = await playRun([REFERENCE], session);
    if (isComplete(run)) live.reference = { name: REFERENCE, score: totalsOf(run).score };
    else if (run.fault) warn(`the page has no score of ${REFERENCE}. ${run.fault.message}`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`the page has no score of ${REFERENCE}: ${error.message}`);
  }
}

/** Runs a contest until it is interrupted, which is its normal end. */
export async function runServer(challenge: Challenge, args: Arguments): Promise<number> {
  const [, solver] = args.positionals;
  if (solver !== undefined) {
    warn(
      `--server launches no solver, so ${quote(solver)} is not used. Players use gallows connect.`,
    );
  }
  const host = (args.text("host") ?? DEFAULTS.host).replace(/^\[(.*)\]$/, "$1");
  const port = args.integer("port", 0, 65535) ?? DEFAULTS.port;
  const maxConnections = args.integer("max-connections", 1) ?? DEFAULTS.connections;
  const contest = contestOf(challenge, args);
  weaknessesOf(contest).forEach(warn);
  if (contest.players) stderr.print(`admitting ${counted(contest.players.size, "listed player")}`);
  const live = openContest(contest, args);

  const signal = catchInterrupts();
  const listener = listenerOf(args);
  const server = new ContestServer(live, { host, port, maxConnections, listener, log });
  server.warnings.forEach(warn);
  if (!args.has("host")) {
    stderr.print("only this machine can connect; --host 0.0.0.0 opens it to the network");
  }
  stderr.print(`listening on http://${host.includes(":") ? `[${host}]` : host}:${server.port}`);
  await Promise.all([
    measureReference(live, contest, signal),
    aborted(signal).then(() => server.stop()),
  ]);
  return EXIT.ok;
}
