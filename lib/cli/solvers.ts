import { joinOutcomes, shareWords } from "../game/jobs.ts";
import type { Outcome, Plan, Run } from "../game/run.ts";
import { quote } from "../game/text.ts";
import { UserError } from "../game/user_error.ts";
import type { WordList } from "../game/word_list.ts";
import { memoryLink, standardLink } from "../io/link.ts";
import { type Match, playLink, playProcess } from "../io/match.ts";
import type { Pulse } from "../io/pulse.ts";
import { selfCommand } from "../io/self_command.ts";
import type { Timeouts } from "../io/watchdog.ts";
import { makeDictionary } from "../referee/protocol.ts";
import type { TurnListener } from "../referee/transcript.ts";
import { type Builtin, BUILTIN_PREFIX, findBuiltin } from "../solver/builtins.ts";
import { LineSolver, needsListError } from "../solver/line_solver.ts";

/** How to play a plan. */
export interface Session {
  list: WordList;
  plan: Plan;
  timeouts: Timeouts;
  signal: AbortSignal;
  /** One for each solver process that is to share the words. */
  pulses: readonly Pulse[];
  listener?: TurnListener;
  /** Whether other solvers play at the same time, so that this one must keep to itself. */
  inBackground?: boolean;
}

/** The built-in solver that a command line names, if it names one. */
export function builtinIn(command: readonly string[]): Builtin | undefined {
  if (!command[0]?.startsWith(BUILTIN_PREFIX)) return undefined;
  if (command.length === 1) return findBuiltin(command[0]);
  throw new UserError(`${command[0]} takes no arguments. Leave out ${quote(command[1])}.`);
}

function playShare(command: readonly string[], session: Session, match: Match): Promise<Outcome> {
  const { timeouts, pulses, inBackground: captureStderr } = session;
  if (command.length === 0) return playLink(standardLink(), match);
  const builtin = builtinIn(command);
  if (!builtin) return playProcess({ command, captureStderr }, timeouts, match);
  if (session.plan.skipDictionary) throw needsListError(command[0]);
  if (pulses.length === 1 && !session.inBackground) {
    return playLink(memoryLink(new LineSolver(builtin)), match);
  }
  // To have a core of its own, it needs a process of its own.
  const launch = { command: selfCommand("solve", builtin.name), captureStderr };
  return playProcess(launch, { startup: 0, answer: 0 }, match);
}

/** Has a solver play a plan: a command, `builtin:NAME`, or with no command, standard input. */
export async function playRun(command: readonly string[], session: Session): Promise<Run> {
  const { list, plan, pulses, listener } = session;
  const dictionary = plan.skipDictionary ? "" : makeDictionary(list.words);
  const stop = new AbortController();
  if (session.signal.aborted) stop.abort();
  session.signal.addEventListener("abort", () => stop.abort());
  const shares = shareWords(plan.words, pulses.length);
  const outcomes = await Promise.all(shares.map(async (words, job) => {
    const script = { dictionary, words, rules: plan.rules };
    const match = { script, pulse: pulses[job], signal: stop.signal, listener };
    const outcome = await playShare(command, session, match);
    if (outcome.fault) stop.abort();
    return outcome;
  }));
  return { ...plan, ...joinOutcomes(outcomes), command, jobs: shares.length };
}
