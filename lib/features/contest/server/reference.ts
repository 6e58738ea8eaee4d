import { isComplete, type Run, totalsOf } from "../../../core/run/run.ts";
import { aborted } from "../../../platform/waiting.ts";
import { playRun } from "../../../runner/play_run.ts";
import { Progress } from "../../../runner/progress.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import type { Contest } from "../round/settings.ts";
import type { Reference } from "../views/leaderboard.ts";
import type { RecordJudge } from "./record_judge.ts";
import { planAttempt } from "./seat.ts";

/** Without a seed, the reference plays this many words, for a score that luck hardly moves. */
const REFERENCE_WORDS = 10_000;

/** Plays the reference solver in its own process, so that the contest need not wait for it. */
async function play(
  name: string,
  contest: Contest,
  signal: AbortSignal,
  warn: Warn,
): Promise<Run | undefined> {
  const { secrets, dictionary, seed, timeouts } = contest;
  const count = seed === undefined ? Math.min(secrets.length, REFERENCE_WORDS) : contest.count;
  const plan = { ...planAttempt({ ...contest, count }), skipDictionary: false };
  const progresses = [new Progress()];
  try {
    const options = { dictionary, plan, timeouts, signal, progresses, inBackground: true };
    const run = await playRun([name], options);
    if (isComplete(run)) return run;
    if (run.fault) {
      warn(`the leaderboard has no reference score from ${name}. ${run.fault.message}`);
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`the leaderboard has no reference score from ${name}: ${error.message}`);
  }
}

/** What the best built-in solver for a contest scores, and with a `judge`, its skill too. */
export async function measureReference(
  contest: Contest,
  judge: RecordJudge | undefined,
  signal: AbortSignal,
  warn: Warn,
): Promise<Reference | null> {
  const { list, dictionary } = contest.terms;
  const isUnseen = dictionary !== null && dictionary.secrets < list.size;
  const name = isUnseen ? "builtin:unseen" : "builtin:optimal";
  const run = await play(name, contest, signal, warn);
  if (!run) return null;
  const { score } = totalsOf(run);
  if (!judge) return { name, score };
  // Its score on so many words has little luck in it, and judging them would keep players waiting.
  if (contest.seed === undefined) return { name, score, skill: score };
  const judgement = await Promise.race([judge.judge(run, false), aborted(signal)]);
  return { name, score, skill: Math.round(judgement?.skill?.mean ?? score) };
}
