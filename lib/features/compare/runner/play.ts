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
import { aborted, mapSideBySide } from "../../../platform/waiting.ts";
import { waysToPlay } from "../../../runner/functions/function_program.ts";
import type { BuildLimits } from "../../../runner/hand_ins/build.ts";
import { handInPlace, moveApart, type MovedHandIn } from "../../../runner/hand_ins/own_folder.ts";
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

type EntrantRun = Pick<PlayedEntrant, "run" | "neverStarted" | "obstacle" | "discarded">;

/** Shows how far `work` has come, by asking `games`, and gives its result. */
export type WatchGames = <T>(
  games: () => [done: number, total: number],
  work: Promise<T>,
) => Promise<T>;

/** On a longer list skill takes many seconds, so it is left out unless it ranks the entries. */
const QUICK_SKILL_WORDS = 30_000;

const ARCHIVES = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

function launching(program: Program, options: RunOptions): RunOptions {
  return { ...options, prepared: { program, fault: null, remove: () => {} } };
}

/** A file that is no hand-in must be a program. */
function programIn(path: string): string[] {
  if (ARCHIVES.includes(extensionOf(path))) throw launchError(path, "it is an archive. Unpack it");
  const command = commandForFile(path);
  if (command) return command;
  throw launchError(path, "it is neither a program nor source in a language that Gallows knows");
}

/** Builds and plays a hand-in where it `lies`. Its run names it as it was `typed`. */
async function playHandIn(
  typed: string,
  lies: string,
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  const isProgram = !isHandIn([typed]) || (isBareScript(typed) && !/makefile$/i.test(typed));
  const commandOf = (path: string): string[] => isProgram ? programIn(path) : [path];
  const command = commandOf(typed);
  const prepared = await prepareSolver(commandOf(lies), limits);
  const run = await playRun(command, { ...options, prepared }).finally(prepared.remove);
  return prepared.fault ? { run, neverStarted: "did not build" } : { run };
}

/** A temporary folder's name means nothing to whoever reads a traceback. */
function withoutFolder({ run, ...rest }: EntrantRun, folder: string): EntrantRun {
  const message = run.fault?.message.replaceAll(`${folder}/./`, "").replaceAll(
    folder + SEPARATOR,
    "",
  );
  return { ...rest, run: { ...run, fault: run.fault && { ...run.fault, message: message! } } };
}

/** One hand-in that cannot be run must not keep the others from being ranked. */
async function playPath(
  { path, call, isStudents }: PathEntrant,
  others: readonly string[],
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  const named = (path: string): string => call ? `${path}:${call}` : path;
  let moved: MovedHandIn | undefined;
  try {
    if (!statOf(path) && linkStatOf(path)) {
      throw launchError(path, "it is a link to nothing. Check what it points to");
    }
    moved = isStudents ? undefined : moveApart(path, { others, hidden: limits.sandbox?.hidden });
    const home = isStudents ? path : moved?.folder;
    if (home) limits.sandbox?.cutLinksOut([home]);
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

/**
 * Code that asks for input may be a program, or a function with a way to try it by hand. So one that
 * wins no game as the one is tried as the other. If that does no better, the first run stands.
 */
async function playStudents(
  entrant: PathEntrant,
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  const failures: EntrantRun[] = [];
  for (const call of waysToPlay(entrant.path, entrant.call)) {
    const played = await playPath({ ...entrant, call }, [], options, limits);
    if (played.run.games.some(({ won }) => won) || limits.signal.aborted) return played;
    failures.push(played);
  }
  return failures.find(({ run }) => run.games.length > 0) ?? failures[0];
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
      if (entrant.isStudents) return await playStudents(entrant, options, limits);
      const own = handInPlace(entrant.path);
      return await playPath(entrant, places.filter((place) => place !== own), options, limits);
    }
    case "command":
      return {
        run: await playRun(
          shellCommand(entrant.label),
          launching(shellProgram(entrant.label), options),
        ),
      };
  }
}

/**
 * Has the entrants play side by side, and judges each run's skill meanwhile. After the signal in
 * `limits`, it returns those that had finished, with such skills as were known by then.
 */
export async function playEntrants(
  { challenge, plan, entrants, measure, keepGoing, judgesLightly }: ComparisonSetup,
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
    entrant.kind === "path" ? [handInPlace(entrant.path)] : []
  );
  const judge = new SkillJudge(challenge);
  const plausibilityOnly = measure === "score" &&
    (judgesLightly || challenge.secrets.length > QUICK_SKILL_WORDS);
  const judging: Promise<unknown>[] = [];

  const playing = mapSideBySide(slots, async (slot): Promise<PlayedEntrant[]> => {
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
