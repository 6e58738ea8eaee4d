import { SkillJudge } from "../../analysis/skill_judge.ts";
import { extensionOf } from "../../platform/files.ts";
import {
  commandForFile,
  isBareScript,
  launchError,
  type Program,
  shellCommand,
  shellProgram,
} from "../../platform/process/program.ts";
import { aborted, mapSideBySide } from "../../platform/waiting.ts";
import type { PlayedEntrant } from "../../run/comparison.ts";
import type { Timeouts } from "../../run/terms.ts";
import { UserError } from "../../text/user_error.ts";
import type { BuildLimits } from "../hand_ins/build.ts";
import { isHandIn, makeStartFault, prepareSolver } from "../hand_ins/prepare_solver.ts";
import { playRun, type RunOptions } from "../play_run.ts";
import { Progress } from "../progress.ts";
import { type Entrant, isRankable, nameEntrants } from "./entrants.ts";
import type { ComparisonSetup } from "./plan.ts";

type EntrantRun = Pick<PlayedEntrant, "run" | "neverStarted">;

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

/** One hand-in that cannot be run must not keep the others from being ranked. */
async function playPath(
  path: string,
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  try {
    const isProgram = !isHandIn([path]) || (isBareScript(path) && !/makefile$/i.test(path));
    if (isProgram) return { run: await playRun(programIn(path), options) };
    const prepared = await prepareSolver([path], limits);
    const run = await playRun([path], { ...options, prepared }).finally(prepared.remove);
    return prepared.fault ? { run, neverStarted: "did not build" } : { run };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fault = makeStartFault(error.message.replace(/^c/, "C"));
    const prepared = { program: null, fault, remove: () => {} };
    return { run: await playRun([path], { ...options, prepared }), neverStarted: "cannot run" };
  }
}

async function play(
  entrant: Entrant,
  options: RunOptions,
  limits: BuildLimits,
): Promise<EntrantRun> {
  switch (entrant.kind) {
    case "saved":
      return { run: entrant.run };
    case "builtin":
      return { run: await playRun([entrant.label], options) };
    case "path":
      return await playPath(
        entrant.call ? `${entrant.path}:${entrant.call}` : entrant.path,
        options,
        limits,
      );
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
  { challenge, plan, entrants, measure, keepGoing }: ComparisonSetup,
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
  const judge = new SkillJudge(challenge);
  const plausibilityOnly = measure === "score" && challenge.secrets.length > QUICK_SKILL_WORDS;
  const judging: Promise<unknown>[] = [];

  const playing = mapSideBySide(slots, async (slot): Promise<PlayedEntrant[]> => {
    const { entrant, name, progress } = slot;
    if (signal.aborted && entrant.kind !== "saved") return [];
    const played = await play(entrant, { ...shared, progresses: [progress] }, limits);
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
