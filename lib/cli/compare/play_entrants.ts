import { headOf } from "../../platform/files/files.ts";
import { findProgram, launchError } from "../../platform/process/find_program.ts";
import { WINDOWS } from "../../platform/system.ts";
import { aborted, mapSideBySide } from "../../platform/waiting.ts";
import type { Entry } from "../../report/ranking/ranking.ts";
import type { Timeouts } from "../../run/timeouts.ts";
import { SkillJudge } from "../../runner/analysis/skill_judge.ts";
import type { BuildLimits } from "../../runner/hand_ins/build.ts";
import { isHandIn, makeStartFault, prepareSolver } from "../../runner/hand_ins/prepare_solver.ts";
import { type Program, shellProgram } from "../../runner/hand_ins/program.ts";
import { extensionOf } from "../../runner/hand_ins/sources.ts";
import { playRun, type RunOptions } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { UserError } from "../../text/user_error.ts";
import { withProgress } from "../progress_line.ts";
import { type Entrant, isRankable } from "./entries.ts";
import { nameEntrants } from "./names.ts";
import type { ComparisonSetup } from "./plan_comparison.ts";

type Played = Pick<Entry, "run" | "neverStarted">;

/** On a longer list skill takes many seconds, so it is left out unless it ranks the entries. */
const QUICK_SKILL_WORDS = 30_000;

const ARCHIVES = ["zip", "tar", "gz", "tgz", "xz", "7z", "rar"];

function launching(program: Program, options: RunOptions): RunOptions {
  return { ...options, prepared: { program, fault: null, remove: () => {} } };
}

/** A file that is no hand-in must be a program. A shell would run one without a #! line itself. */
function commandForFile(path: string): string[] {
  const extension = extensionOf(path);
  if (ARCHIVES.includes(extension)) throw launchError(path, "it is an archive. Unpack it");
  const head = headOf(path);
  const isBinary = head.includes("\0");
  if (!findProgram(path) && (WINDOWS || !isBinary || extension !== "")) {
    throw launchError(path, "it is neither a program nor source in a language that Gallows knows");
  }
  return WINDOWS || isBinary || head.startsWith("#!") || extension ? [path] : ["sh", path];
}

/** One hand-in that cannot be run must not keep the others from being ranked. */
async function playPath(path: string, options: RunOptions, limits: BuildLimits): Promise<Played> {
  try {
    if (!isHandIn([path])) return { run: await playRun(commandForFile(path), options) };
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

async function play(entrant: Entrant, options: RunOptions, limits: BuildLimits): Promise<Played> {
  switch (entrant.kind) {
    case "saved":
      return { run: entrant.run };
    case "builtin":
      return { run: await playRun([entrant.label], options) };
    case "path":
      return await playPath(entrant.path, options, limits);
    case "command": {
      const command = [...WINDOWS ? ["cmd", "/d", "/c"] : ["sh", "-c"], entrant.label];
      const program = shellProgram(entrant.label, WINDOWS);
      return { run: await playRun(command, launching(program, options)) };
    }
  }
}

/**
 * Has the entrants play side by side, and judges each run's skill meanwhile. After the signal in
 * `limits`, it returns those that had finished, with such skills as were known by then.
 */
export async function playEntrants(
  { challenge, plan, entrants, measure }: ComparisonSetup,
  timeouts: Timeouts,
  limits: BuildLimits,
): Promise<Entry[]> {
  const { signal } = limits;
  const shared = { dictionary: challenge.dictionary, plan, timeouts, signal, inBackground: true };
  const names = nameEntrants(entrants);
  const slots = entrants.map((entrant, at) => {
    return { entrant, name: names[at], progress: new Progress(), isOver: false };
  });
  const judge = new SkillJudge(challenge);
  const plausibilityOnly = measure === "score" && challenge.secrets.length > QUICK_SKILL_WORDS;
  const judging: Promise<unknown>[] = [];

  const playing = mapSideBySide(slots, async (slot): Promise<Entry[]> => {
    const { entrant, name, progress } = slot;
    if (signal.aborted && entrant.kind !== "saved") return [];
    const played = await play(entrant, { ...shared, progresses: [progress] }, limits);
    slot.isOver = true;
    if (!isRankable(played.run)) return [];
    const entry: Entry = { ...played, name, label: entrant.label, setting: entrant.setting };
    if (entry.run.games.length > 0) {
      judging.push(
        judge.judge(entry.run, { byGame: true, plausibilityOnly }).then((skill) =>
          entry.skill = skill
        ),
      );
    }
    return [entry];
  });
  const finish = async (): Promise<Entry[]> => {
    const entries = (await playing).flat();
    await Promise.race([Promise.all(judging), aborted(signal)]);
    return entries;
  };

  const live = slots.filter(({ entrant }) => entrant.kind !== "saved");
  const each = plan.words.length;
  const games = (): number =>
    live.reduce((sum, { progress, isOver }) => sum + (isOver ? each : progress.games), 0);
  try {
    return await withProgress(() => [games(), live.length * each], finish());
  } finally {
    judge.close();
  }
}
