// Plays one hand-in: a trial for each way in which it could be played, and then the best of them.
import { dirname, join } from "@std/path";
import { wasComputing } from "../../../core/protocol/fault.ts";
import { noTimes, type Plan, type Run, totalsOf } from "../../../core/run/run.ts";
import { type Timeouts } from "../../../core/run/terms.ts";
import { fileError } from "../../../platform/files.ts";
import { CAN_TELL_IDLE } from "../../../platform/process/process_group.ts";
import { removeQuietly, scratchPath } from "../../../platform/scratch.ts";
import { isCallable, USUAL_NAME } from "../../../runner/functions/find_functions.ts";
import type { BuildLimits } from "../../../runner/hand_ins/build.ts";
import {
  candidatesIn,
  describeCandidate,
  type HandInCandidate,
} from "../../../runner/hand_ins/candidates.ts";
import { copyTree } from "../../../runner/hand_ins/own_folder.ts";
import { makeStartFault } from "../../../runner/hand_ins/prepare_solver.ts";
import type { RunOptions } from "../../../runner/play_run.ts";
import { Progress } from "../../../runner/progress.ts";
import { counted, quote } from "../../../text/text.ts";
import { type EntrantRun, playPath } from "../../compare/runner/play.ts";
import { contendersAmong, type PracticeWords, TRIAL_WORDS } from "../practice.ts";
import { isUnplayable, type Referral, referralOfEmpty, referralOfRun } from "../referral.ts";
import type { UnpackedHandIn } from "../store.ts";
import type { OtherCandidate, PlayedHandIn } from "../stored_format.ts";
import { placeDataFiles, repairSources } from "./repairs.ts";

/** A hand-in with more candidates is left to the teacher. */
const MAX_CANDIDATES = 20;
/** However few its words are, a trial gets this share of the time limit, and time to start. */
const LEAST_TIME_SHARE = 0.2;

/** The limits with which a script is tried first. The run's limit cuts the restarts short. */
const SHORT_TIMEOUTS: Timeouts = { startup: 5, answer: 5, run: 7 };

/** How to play a hand-in. */
export interface HandInSetup {
  /** Those of the marked run. */
  options: RunOptions;
  limits: BuildLimits;
  practice: PracticeWords;
  /** The function that the teacher asked for. */
  call?: string;
}

/** What a candidate did with some words. */
interface Trial {
  /** Undefined for a folder without source, which may still hold a script or a built program. */
  candidate: HandInCandidate | undefined;
  run: Run;
  notes: string[];
  referral?: Referral;
}

function nameOf({ candidate }: Trial): string {
  return describeCandidate(candidate!);
}

function playCandidate(
  candidate: HandInCandidate | undefined,
  home: string,
  { options, limits }: HandInSetup,
): Promise<EntrantRun> {
  const inCopy = { ...limits, home };
  if (!candidate || candidate.kind === "program") {
    return playPath({ path: home }, [], options, { ...inCopy, start: candidate?.file });
  }
  const path = join(home, candidate.file);
  const entrant = candidate.kind === "function"
    ? { path, call: candidate.call }
    : { path: dirname(path) };
  return playPath(entrant, [], options, inCopy);
}

/** Plays a candidate in a copy of the hand-in, so that nothing that it writes is seen again. */
async function playInFreshCopy(
  candidate: HandInCandidate | undefined,
  { folder, files }: UnpackedHandIn,
  setup: HandInSetup,
): Promise<Trial> {
  const home = scratchPath();
  try {
    copyTree(folder, home);
  } catch (error) {
    throw fileError("copy a hand-in to", dirname(home), error);
  }
  const notes = candidate ? placeDataFiles(home, candidate.file) : [];
  const played = await playCandidate(candidate, home, setup)
    .finally(() => removeQuietly(home));
  const referral = referralOfRun(played, files);
  // The command names the copy, which is gone, and so does the fault of a launch that failed.
  const fault = played.obstacle ? makeStartFault(referral!.detail) : played.run.fault;
  return { candidate, run: { ...played.run, command: [], fault }, notes, referral };
}

/** The setup for a trial on the first `count` practice words. */
function trialSetup(setup: HandInSetup, count: number): HandInSetup {
  const { options, options: { plan, timeouts }, practice: { words, dictionary } } = setup;
  const share = Math.min(1, Math.max(LEAST_TIME_SHARE, count / plan.words.length));
  const limit = timeouts.run ?? 0;
  return {
    ...setup,
    options: {
      ...options,
      dictionary,
      plan: { ...plan, seed: null, words: words.slice(0, count) },
      timeouts: { ...timeouts, run: Math.min(limit, Math.ceil(timeouts.startup + share * limit)) },
      progresses: [new Progress()],
    },
  };
}

/**
 * Beside a solver there is often a script that shows a prompt and waits for a person. Waiting out
 * the timeouts would take minutes, so it is tried with short ones. That trial counts if the script
 * was quick enough, or sat idle. Otherwise this returns undefined, and it must get all its time.
 */
async function tryBriefly(
  candidate: HandInCandidate,
  handIn: UnpackedHandIn,
  setup: HandInSetup,
): Promise<Trial | undefined> {
  const isScript = candidate.kind === "program" && isCallable(candidate.file);
  const { timeouts } = setup.options;
  const isShorter = [timeouts.startup, timeouts.answer, timeouts.run]
    .every((seconds) => !seconds || seconds >= SHORT_TIMEOUTS.startup);
  if (!isScript || !isShorter || !CAN_TELL_IDLE) return undefined;
  const options = { ...setup.options, timeouts: SHORT_TIMEOUTS };
  const trial = await playInFreshCopy(candidate, handIn, { ...setup, options });
  const { fault, games } = trial.run;
  if (!fault || games.length === 0 && fault.kind === "exited") return trial;
  const isIdle = games.length === 0 && fault.kind === "timeout" && !wasComputing(fault);
  const detail = "It waits for input, and sends no guess.";
  return isIdle ? { ...trial, referral: { reason: "timed out", detail } } : undefined;
}

/** If no candidate plays, the one whose failure tells the most speaks for the hand-in. */
function rankOfFailure({ referral }: Trial): number {
  if (!referral) return 0;
  if (!isUnplayable(referral)) return 1;
  return referral.reason === "no solver" ? 3 : 2;
}

/** Each candidate's last trial, the best first. One that printed only guesses beats any other. */
async function holdTrials(
  candidates: readonly HandInCandidate[],
  handIn: UnpackedHandIn,
  setup: HandInSetup,
): Promise<Trial[]> {
  const latest = new Map<HandInCandidate, Trial>();
  const round = async (entered: readonly HandInCandidate[], count: number): Promise<Trial[]> => {
    for (const candidate of entered) {
      if (setup.limits.signal.aborted) return [];
      const isRival = !latest.has(candidate) &&
        [...latest.values()].some((earlier) =>
          !earlier.referral || earlier.candidate!.file === candidate.file
        );
      const practice = trialSetup(setup, count);
      const brief = isRival ? await tryBriefly(candidate, handIn, practice) : undefined;
      latest.set(candidate, brief ?? await playInFreshCopy(candidate, handIn, practice));
    }
    const clean = entered.map((candidate) => latest.get(candidate)!).filter(({ referral }) =>
      !referral
    );
    return clean.length > 0 && !setup.limits.signal.aborted ? contendersAmong(clean) : [];
  };
  let contenders = await round(candidates, TRIAL_WORDS.first);
  const longer = Math.min(setup.practice.words.length, setup.options.plan.words.length);
  if (contenders.length > 1 && longer > TRIAL_WORDS.first) {
    contenders = await round(contenders.map(({ candidate }) => candidate!), longer);
  }
  const rank = (trial: Trial): number => trial === contenders[0] ? -1 : rankOfFailure(trial);
  return [...latest.values()].sort((a, b) => rank(a) - rank(b));
}

function describeTrial(trial: Trial): OtherCandidate {
  const { run, referral } = trial;
  const result = referral
    ? `Its trial failed (${referral.reason}): ${referral.detail}`
    : `It scored ${totalsOf(run).score} on ${counted(run.words.length, "practice word")}.`;
  return { name: nameOf(trial), result };
}

/**
 * A file that got no fair trial may be the real solver, and the best one only a starter. That is
 * not so if the student's own build file plays.
 */
function referralOfOthers({ candidate }: Trial, others: readonly Trial[]): Referral | undefined {
  const mayBeSolver = ({ referral, run: { games, fault } }: Trial): boolean =>
    referral?.reason === "time limit"
      ? games.length > 0 || wasComputing(fault!)
      : !!referral && !isUnplayable(referral);
  const untried = others.find((other) =>
    other.candidate!.file !== candidate!.file && mayBeSolver(other)
  );
  if (!untried || candidate!.kind === "build file") return undefined;
  const detail = `${quote(nameOf(untried))} may be the solver. ${untried.referral!.detail}`;
  return { reason: "not all tried", detail };
}

/** The run of a hand-in that played none of the marked words. */
function unplayedRun(plan: Plan, message: string): Run {
  const fault = makeStartFault(message);
  return { ...plan, player: "", games: [], times: noTimes(), fault, command: [], jobs: 1 };
}

/** Where a busy solver cannot be told from an idle one, a timeout may be this computer's doing. */
function allowingForSlowness(referral: Referral): Referral {
  const isUnknown = referral.reason === "timed out" && !CAN_TELL_IDLE;
  return isUnknown ? { ...referral, reason: "too slow" } : referral;
}

/** Finds a hand-in's solver, and has it play the marked words. After Ctrl-C, the result is void. */
export async function playHandIn(
  handIn: UnpackedHandIn,
  setup: HandInSetup,
): Promise<PlayedHandIn> {
  const { options: { plan }, call = USUAL_NAME } = setup;
  const repairs = await repairSources(handIn.folder);
  const candidates = candidatesIn(handIn.folder, setup.call);
  const unplayed = (referral: Referral): PlayedHandIn => {
    return { run: unplayedRun(plan, referral.detail), others: [], notes: repairs, referral };
  };
  if (candidates.length > MAX_CANDIDATES) {
    const detail =
      `It has ${candidates.length} programs and functions, and at most ${MAX_CANDIDATES} are tried.`;
    return unplayed({ reason: "cannot run", detail });
  }
  const [best, ...others] = candidates.length > 1
    ? await holdTrials(candidates, handIn, setup)
    : [];
  const failed = best?.referral && {
    ...best,
    run: {
      ...unplayedRun(plan, best.referral.detail),
      ...best.run.fault && { fault: best.run.fault },
      skipped: best.run.skipped,
    },
  };
  const { candidate, run, notes, referral } = failed ??
    await playInFreshCopy(best?.candidate ?? candidates[0], handIn, setup);
  const isEmpty = referral?.reason === "no solver";
  if (isEmpty && !candidate) return unplayed(referralOfEmpty(handIn.files, call));
  const hasFunction = candidates.some(({ kind }) => kind === "function");
  const result: PlayedHandIn = {
    run,
    played: candidate && { name: describeCandidate(candidate), kind: candidate.kind },
    others: others.map(describeTrial),
    notes: [...repairs, ...notes],
    referral: referral ? allowingForSlowness(referral) : (best && referralOfOthers(best, others)),
  };
  if (!isEmpty || hasFunction || !isCallable(candidate!.file)) return result;
  const detail = `No function called ${call} was found, and ${
    quote(result.played!.name)
  } ends without playing.`;
  return { ...result, run: unplayedRun(plan, detail), referral: { reason: "no solver", detail } };
}
