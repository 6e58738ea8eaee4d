import { makeDictionary } from "../core/protocol/protocol.ts";
import { makeWrapperVariables } from "../core/protocol/reports.ts";
import type { TurnListener } from "../core/protocol/transcript.ts";
import {
  type GameRecord,
  joinOutcomes,
  noTimes,
  type Outcome,
  type Plan,
  type Run,
  shareWords,
} from "../core/run/run.ts";
import type { Timeouts } from "../core/run/terms.ts";
import type { Program } from "../platform/process/program.ts";
import { selfCommand } from "../platform/system.ts";
import { type Builtin, BUILTIN_PREFIX, findBuiltin } from "../solver/strategies/builtins.ts";
import { LineSolver, needsListError } from "../solver/strategies/line_solver.ts";
import { casingOf } from "../text/casing.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { PreparedSolver } from "./hand_ins/prepare_solver.ts";
import { type Link, memoryLink } from "./link.ts";
import { type Match, playLink, playProcess } from "./match.ts";
import type { Progress } from "./progress.ts";
import { startTimeLimit, stoppedAtTimeLimit } from "./time_limit.ts";

/** How to play a plan. */
export interface RunOptions {
  /** The words that the solver is sent, unless the plan withholds them. */
  dictionary: readonly string[];
  plan: Plan;
  timeouts: Timeouts;
  signal: AbortSignal;
  /** One for each solver process that is to share the words. */
  progresses: readonly Progress[];
  listener?: TurnListener;
  /** What to launch for the command, if that is a file or a folder. */
  prepared?: PreparedSolver;
  /** The player, when there is no command. */
  link?: Link;
  /** Whether other solvers play at the same time, so that this one's standard error is captured. */
  inBackground?: boolean;
  /** Whether a fault loses only its game, after which the solver is started again. */
  keepGoing?: boolean;
  /** With `keepGoing`, called with the solver's standard error, up to its first fault. */
  onStderr?(bytes: Uint8Array): void;
  /** Called a few times a second with newly ended games. It may miss the last ones. */
  onGames?(games: readonly GameRecord[]): void;
}

/** The built-in solver that a command line names, if it names one. */
export function builtinIn(command: readonly string[]): Builtin | undefined {
  if (!command[0]?.startsWith(BUILTIN_PREFIX)) return undefined;
  if (command.length === 1) return findBuiltin(command[0]);
  throw new UserError(`${command[0]} takes no arguments. Leave out ${quote(command[1])}.`);
}

function playShare(
  command: readonly string[],
  options: RunOptions,
  match: Match,
): Promise<Outcome> {
  const { timeouts, progresses, onStderr, plan: { rules } } = options;
  const captureStderr = options.inBackground || options.keepGoing;
  if (command.length === 0) return playLink(options.link!, match);
  const builtin = builtinIn(command);
  const program: Program = options.prepared?.program ?? { command };
  if (!builtin) {
    const env = { ...program.env, ...makeWrapperVariables(options.keepGoing ?? false) };
    return playProcess({ ...program, env, rules, captureStderr, onStderr }, timeouts, match);
  }
  if (options.plan.skipDictionary) throw needsListError(command[0]);
  if (progresses.length === 1 && !options.inBackground) {
    return playLink(memoryLink(new LineSolver(builtin, rules)), match);
  }
  // To have a core of its own, it needs a process of its own.
  const launch = { command: selfCommand("solve", builtin.name), rules, captureStderr };
  return playProcess(launch, { startup: 0, answer: 0 }, match);
}

/** A run, and whether any of its words was neither played nor lost to a fault. */
interface Attempted {
  run: Run;
  wasCutShort: boolean;
}

/** Plays a share of the words for each of `options.progresses`, until `stop` aborts. */
async function playShares(
  command: readonly string[],
  options: RunOptions,
  stop: AbortController,
): Promise<Attempted> {
  const { plan, progresses, listener, onGames } = options;
  const dictionary = plan.skipDictionary ? "" : makeDictionary(options.dictionary);
  const casing = casingOf(options.dictionary);
  const shares = shareWords(plan.words, progresses.length);
  const matches = shares.map((words, job): Match => {
    const script = { dictionary, words, rules: plan.rules, casing, acceptsReports: true };
    return { script, progress: progresses[job], signal: stop.signal, listener, onGames };
  });
  const planned = { ...plan, command, jobs: shares.length };
  if (options.keepGoing && command.length > 0) {
    const { playWithRestarts, summariseFaults } = await import("./keep_going.ts");
    const quiet = { ...options, onStderr: undefined };
    const play = (match: Match, isRestart: boolean): Promise<Outcome> =>
      playShare(command, isRestart ? quiet : options, match);
    const outcomes = await Promise.all(matches.map((match) => playWithRestarts(match, play)));
    // After an interruption no fault is recorded, or the unplayed words would count as lost.
    const fault = options.signal.aborted ? null : summariseFaults(outcomes);
    const wasCutShort = outcomes.some(({ games, faults, gaveUp }, job) =>
      !gaveUp && games.length + faults.length < shares[job].length
    );
    return { run: { ...planned, ...joinOutcomes(outcomes, shares), fault }, wasCutShort };
  }
  const outcomes = await Promise.all(matches.map(async (match) => {
    const outcome = await playShare(command, options, match);
    if (outcome.fault) stop.abort();
    return outcome;
  }));
  const run = { ...planned, ...joinOutcomes(outcomes, shares) };
  return { run, wasCutShort: !run.fault && run.games.length < plan.words.length };
}

/**
 * Plays a plan with a solver: a command, `builtin:NAME`, or `options.link` if `command` is empty.
 */
export async function playRun(command: readonly string[], options: RunOptions): Promise<Run> {
  const { plan, prepared, signal, timeouts: { run: seconds } } = options;
  if (prepared?.fault) {
    const fault = signal.aborted ? null : prepared.fault;
    return { ...plan, player: "", games: [], times: noTimes(), fault, command, jobs: 1 };
  }
  const stop = new AbortController();
  if (signal.aborted) stop.abort();
  signal.addEventListener("abort", () => stop.abort());
  const cancelLimit = seconds ? startTimeLimit(seconds, () => stop.abort()) : undefined;
  const { run, wasCutShort } = await playShares(command, options, stop).finally(cancelLimit);
  return seconds && wasCutShort && !signal.aborted ? stoppedAtTimeLimit(run, seconds) : run;
}
