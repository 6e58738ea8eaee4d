// Plays the hand-ins that have no stored run, checks each run's plausibility, and stores it.
import type { Timeouts } from "../../../core/run/terms.ts";
import { builtInWords } from "../../../lists/store.ts";
import { aborted, mapConcurrently } from "../../../platform/waiting.ts";
import { type BuildLimits, MEMORY_MIB } from "../../../runner/hand_ins/build.ts";
import { Progress } from "../../../runner/progress.ts";
import type { Warn } from "../../../text/user_error.ts";
import type { ComparisonSetup } from "../../compare/runner/plan.ts";
import type { WatchGames } from "../../compare/runner/play.ts";
import { SkillJudge } from "../../review/threads/skill_judge.ts";
import { practiceFor } from "../practice.ts";
import { dependsOnComputer } from "../referral.ts";
import type { UnpackedHandIn } from "../store.ts";
import type { MarkingFolder } from "../store/marking_folder.ts";
import type { PlayedHandIn } from "../stored_format.ts";
import type { Student } from "../submissions.ts";
import { playHandIn } from "./trials.ts";

/** How a class is played. */
export interface ClassSetup extends Pick<ComparisonSetup, "challenge" | "plan" | "measure"> {
  timeouts: Timeouts;
  limits: BuildLimits;
  call?: string;
  folder: MarkingFolder;
}

/** A hand-in, with the place of its stored run. */
export interface HandInSlot {
  handIn: UnpackedHandIn;
  path: string;
  /** The run that was stored there before. */
  stored?: PlayedHandIn;
}

/** All that a run depends on, besides the hand-in's files and the terms that name the folder. */
function conditionsOf({ plan, timeouts, limits, call }: ClassSetup): unknown {
  const { seconds, memoryMib = MEMORY_MIB, runtime, sandbox } = limits;
  const isolation = sandbox && (sandbox.bubblewrap ? "bubblewrap" : "builtin");
  const times = [timeouts.startup, timeouts.answer, timeouts.run, seconds];
  return [plan.seed, plan.words, times, memoryMib, runtime, isolation, call];
}

/** Looks up each hand-in's stored run. Call it before anything in the hand-ins is repaired. */
export function findStoredRuns(
  handIns: readonly (UnpackedHandIn & { student: Student })[],
  setup: ClassSetup,
  warn: Warn,
): Promise<HandInSlot[]> {
  const conditions = conditionsOf(setup);
  return mapConcurrently(handIns, async (handIn) => {
    const path = await setup.folder.pathFor(handIn.student, handIn.folder, conditions);
    return { handIn, path, stored: setup.folder.load(path, warn) };
  });
}

/** The result of each hand-in. After Ctrl-C, those that had not finished are undefined. */
export async function playClass(
  slots: readonly HandInSlot[],
  { challenge, plan, measure, timeouts, limits, call, folder }: ClassSetup,
  watch: WatchGames,
): Promise<(PlayedHandIn | undefined)[]> {
  const { signal } = limits;
  const practice = practiceFor(challenge, plan, () => builtInWords("en"));
  const shared = {
    dictionary: challenge.dictionary,
    plan,
    timeouts,
    signal,
    keepGoing: true,
    inBackground: true,
  };
  const judge = new SkillJudge(challenge);
  const judged = async (played: PlayedHandIn): Promise<PlayedHandIn> => {
    if (played.run.games.length === 0 || played.judged?.measure === measure) return played;
    const judging = judge.judge(played.run, {
      byGame: true,
      plausibilityOnly: measure === "score",
    });
    const skill = await Promise.race([judging, aborted(signal)]);
    return skill ? { ...played, judged: { measure, skill } } : played;
  };

  const live = new Map(
    slots.filter(({ stored }) => !stored).map((
      slot,
    ) => [slot, { progress: new Progress(), isOver: false }]),
  );
  const play = async (slot: HandInSlot): Promise<PlayedHandIn | undefined> => {
    const state = live.get(slot)!;
    const options = { ...shared, progresses: [state.progress] };
    const played = signal.aborted
      ? undefined
      : await playHandIn(slot.handIn, { options, limits, practice, call });
    state.isOver = true;
    return signal.aborted ? undefined : played;
  };
  const playing = mapConcurrently(slots, async (slot) => {
    const played = slot.stored ?? await play(slot);
    if (!played) return undefined;
    const result = await judged(played);
    const isLasting = !result.referral || !dependsOnComputer(result.referral);
    if (result !== slot.stored && isLasting) await folder.save(slot.path, result);
    return result;
  });

  const each = plan.words.length;
  const games = (): number =>
    [...live.values()].reduce(
      (sum, { progress, isOver }) => sum + (isOver ? each : progress.games),
      0,
    );
  return await watch(() => [games(), live.size * each], playing).finally(() => judge.close());
}
