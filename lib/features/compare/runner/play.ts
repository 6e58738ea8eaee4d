import { SEPARATOR } from "@std/path";
import type { PlayedEntrant } from "../../../core/run/comparison.ts";
import type { Timeouts } from "../../../core/run/terms.ts";
import { extensionOf, ShortageError, statOf } from "../../../platform/files.ts";
import { linkStatOf } from "../../../platform/folders.ts";
import {
  commandForFile,
  isBareScript,
  LaunchError,
  launchError,
  type LaunchObstacle,
  type Program,
  shellCommand,
  shellProgram,
} from "../../../platform/process/program.ts";
import { aborted, mapConcurrently } from "../../../platform/waiting.ts";
import type { BuildLimits } from "../../../runner/hand_ins/build.ts";
import {
  canonicalHandInPath,
  type IsolatedHandIn,
  isolateHandIn,
} from "../../../runner/hand_ins/own_folder.ts";
import {
  isHandIn,
  makeStartFault,
  prepareSolver,
} from "../../../runner/hand_ins/prepare_solver.ts";
import { HandInError } from "../../../runner/hand_ins/tools.ts";
import { playRun, type RunOptions } from "../../../runner/play_run.ts";
import { Progress } from "../../../runner/progress.ts";
import { UserError } from "../../../text/user_error.ts";
import { SkillJudge } from "../../review/threads/skill_judge.ts";
import { type Entrant, isRankable, nameEntrants, type PathEntrant } from "./entrants.ts";
import type { ComparisonSetup } from "./plan.ts";

/** A run, and what kept it from starting, if anything did. */
export type EntrantRun = Pick<PlayedEntrant, "run" | "neverStarted" | "obstacle" | "discarded">;

/** Shows the progress of `work` by polling `games`, and returns its result. */
export type WatchGames = <T>(
  games: () => [done: number, total: number],
  work: Promise<T>,
) => Promise<T>;

/** On a longer list skill takes many seconds, so it is left out unless it ranks the entries. */
const QUICK_SKILL_WORDS = 30_000;

const ARCHIVES = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

function withProgram(program: Program, options: RunOptions): RunOptions {
  return { ...options, prepared: { program, fault: null, remove: () => {} } };
}

/** A file that is not a hand-in must be a program. */
function programIn(path: string): string[] {
  if (ARCHIVES.includes(extensionOf(path))) throw launchError(path, "it is an archive. Unpack it");
  const command = commandForFile(path);
  if (command) return command;
  throw launchError(path, "it is neither a program nor source in a language that Gallows knows");
}

/** Builds and plays the hand-in at `actual`. The run record names it as it was `typed`. */
async function playHandIn(
  typed: string,
  actual: string,
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  const isProgram = !isHandIn([typed]) || (isBareScript(typed) && !/makefile$/i.test(typed));
  const commandOf = (path: string): string[] => isProgram ? programIn(path) : [path];
  const command = commandOf(typed);
  const prepared = await prepareSolver(commandOf(actual), limits);
  const run = await playRun(command, { ...options, prepared }).finally(prepared.remove);
  return prepared.fault ? { run, neverStarted: "did not build" } : { run };
}

/** Removes the temporary folder's path from a fault's message, where it would only confuse. */
function withoutFolder({ run, ...rest }: EntrantRun, folder: string): EntrantRun {
  const message = run.fault?.message.replaceAll(`${folder}/./`, "").replaceAll(
    folder + SEPARATOR,
    "",
  );
  return { ...rest, run: { ...run, fault: run.fault && { ...run.fault, message: message! } } };
}

/**
 * Plays a file or a folder. If it cannot be run, that is reported in the result, so that the others
 * are still ranked. It is isolated from the `others`, unless `limits` names the copy that it is in.
 */
export async function playPath(
  { path, call }: Pick<PathEntrant, "path" | "call">,
  others: readonly string[],
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  const named = (path: string): string => call ? `${path}:${call}` : path;
  let moved: IsolatedHandIn | undefined;
  try {
    if (!statOf(path) && linkStatOf(path)) {
      throw launchError(path, "it is a link to nothing. Check what it points to");
    }
    moved = limits.home
      ? undefined
      : isolateHandIn(path, { others, hidden: limits.sandbox?.hidden });
    const home = limits.home ?? moved?.folder;
    if (home) limits.sandbox?.removeEscapingLinks([home]);
    else if (limits.sandbox) throw launchError(path, "it is gone. Check the path");
    const played = await playHandIn(named(path), named(moved?.path ?? path), options, {
      ...limits,
      home,
    });
    const discarded = limits.sandbox ? undefined : moved?.written();
    return home ? withoutFolder({ ...played, discarded }, home) : played;
  } catch (error) {
    const isOwn = error instanceof UserError || error instanceof HandInError;
    if (!isOwn || error instanceof ShortageError) throw error;
    const message = moved ? error.message.replace(moved.path, () => path) : error.message;
    const prepared = {
      program: null,
      fault: makeStartFault(message.replace(/^c/, "C")),
      remove: () => {},
    };
    const obstacle: LaunchObstacle = error instanceof LaunchError
      ? error.obstacle
      : { kind: "other", cause: message.replace(/\.$/, "") };
    return {
      run: await playRun([named(path)], { ...options, prepared }),
      neverStarted: "cannot run",
      obstacle,
    };
  } finally {
    moved?.remove();
  }
}

async function play(
  entrant: Entrant,
  places: readonly string[],
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  switch (entrant.kind) {
    case "saved":
      return { run: entrant.run };
    case "builtin":
      return { run: await playRun([entrant.label], options) };
    case "path": {
      const own = canonicalHandInPath(entrant.path);
      return await playPath(entrant, places.filter((place) => place !== own), options, limits);
    }
    case "command":
      return {
        run: await playRun(
          shellCommand(entrant.label),
          withProgram(shellProgram(entrant.label), options),
        ),
      };
  }
}

/**
 * Plays the entrants concurrently, and estimates each run's skill meanwhile. If the signal in
 * `limits` aborts, it returns the entrants that had finished, with the skills that were ready.
 */
export async function playEntrants(
  { challenge, plan, entrants, measure, keepGoing, skipsSkill }: ComparisonSetup,
  timeouts: Timeouts,
  limits: BuildLimits,
  watch: WatchGames = (_, work) => work,
): Promise<PlayedEntrant[]> {
  const { signal } = limits;
  const shared = {
    dictionary: challenge.dictionary,
    plan,
    timeouts,
    signal,
    keepGoing,
    inBackground: true,
  };
  const names = nameEntrants(entrants);
  const slots = entrants.map((entrant, at) => {
    return { entrant, name: names[at], progress: new Progress(), isOver: false };
  });
  const places = entrants.flatMap((entrant) =>
    entrant.kind === "path" ? [canonicalHandInPath(entrant.path)] : []
  );
  const judge = new SkillJudge(challenge);
  const plausibilityOnly = measure === "score" &&
    (skipsSkill || challenge.secrets.length > QUICK_SKILL_WORDS);
  const judging: Promise<unknown>[] = [];

  const playing = mapConcurrently(slots, async (slot): Promise<PlayedEntrant[]> => {
    const { entrant, name, progress } = slot;
    if (signal.aborted && entrant.kind !== "saved") return [];
    const played = await play(entrant, places, { ...shared, progresses: [progress] }, limits);
    slot.isOver = true;
    if (!isRankable(played.run)) return [];
    const entry: PlayedEntrant = {
      ...played,
      name,
      label: entrant.label,
      setting: entrant.setting,
    };
    if (entry.run.games.length > 0) {
      judging.push(
        judge.judge(entry.run, { byGame: true, plausibilityOnly }).then((skill) =>
          entry.skill = skill
        ),
      );
    }
    return [entry];
  });
  const finish = async (): Promise<PlayedEntrant[]> => {
    const entries = (await playing).flat();
    await Promise.race([Promise.all(judging), aborted(signal)]);
    return entries;
  };

  const live = slots.filter(({ entrant }) => entrant.kind !== "saved");
  const each = plan.words.length;
  const games = (): number =>
    live.reduce((sum, { progress, isOver }) => sum + (isOver ? each : progress.games), 0);
  try {
    return await watch(() => [games(), live.length * each], finish());
  } finally {
    judge.close();
  }
}
