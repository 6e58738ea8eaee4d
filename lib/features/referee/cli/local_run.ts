import { EXIT } from "../../../cli/command.ts";
import { Exports, pathsOf } from "../../../cli/exports.ts";
import { listFilesOf } from "../../../cli/options.ts";
import { checkScoreDataFolder, saveScoreData } from "../../../cli/outputs.ts";
import { withProgress } from "../../../cli/progress_line.ts";
import { openRuntimes } from "../../../cli/solver_options.ts";
import { makeTurnLog, type TurnListener } from "../../../core/protocol/transcript.ts";
import {
  checkComparable,
  planReplay,
  planSelection,
  type WordChoice,
} from "../../../core/run/planning.ts";
import { joinResumed, planRest } from "../../../core/run/resuming.ts";
import {
  type Fingerprints,
  isComplete,
  type Plan,
  type Run,
  totalsOf,
} from "../../../core/run/run.ts";
import {
  describeIncompleteRun,
  describeRunScore,
  makeScoreData,
  makeSummaryLine,
} from "../../../core/run/summary.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { warningsAbout } from "../../../core/run/warnings.ts";
import { writeAllSync } from "../../../platform/files.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { isBeingDebugged, LaunchError } from "../../../platform/process/program.ts";
import { openStdin, stderr, stdout, warn } from "../../../platform/terminal/terminal.ts";
import { filesInCommand } from "../../../runner/functions/reference.ts";
import {
  isHandIn,
  makeStartFault,
  type PreparedSolver,
  prepareSolver,
} from "../../../runner/hand_ins/prepare_solver.ts";
import type { Link } from "../../../runner/link.ts";
import { loadChallenge } from "../../../runner/load_challenge.ts";
import { playRun } from "../../../runner/play_run.ts";
import { Progress } from "../../../runner/progress.ts";
import { splitReference } from "../../../runner/records.ts";
import { UserError } from "../../../text/user_error.ts";
import type { LiveReview } from "../../review/cli/print_review.ts";
import { makeRunCsv } from "../exports/csv.ts";
import { checkGates, describeGate, type Gates } from "../gates.ts";
import { adviseOnCount, adviseOnShortfall } from "./advice.ts";
import {
  type Baseline,
  checkBaselineCanFail,
  judgeSkills,
  loadBaseline,
  updateBaseline,
} from "./baseline.ts";
import type { Grader } from "./grading.ts";
import type { LocalOptions } from "./options.ts";

/** A run that is ready to be played. */
interface LocalSetup extends LocalOptions {
  challenge: Challenge;
  plan: Plan;
  gates: Gates;
  baseline?: Baseline;
  /** The run that this one finishes. */
  resumed?: Run;
  /** The solver's files as they are now, for a record that may have to be resumed. */
  solverFiles?: Fingerprints;
  exports: Exports<"json" | "csv" | "junit" | "markdown">;
}

/** The default number of words for a gate or a mark. On one word, luck would decide either. */
const JUDGED_WORDS = 1000;
const GATE_SEED = 1n;

/** The words that the user chose, with the defaults that a gate or a mark needs. */
function chooseWords({ words, limits, grading }: LocalOptions, { secrets }: Challenge): WordChoice {
  const hasGate = limits.minScore !== undefined || limits.maxLost !== undefined;
  if (!hasGate && !grading) return words;
  const count = words.count ?? Math.min(JUDGED_WORDS, secrets.length);
  // A gate must give the same verdict each time, whereas a mark's words must not be known ahead.
  return { ...words, count, seed: words.seed ?? (hasGate ? GATE_SEED : undefined) };
}

/** Loads and checks everything that could be wrong, before any solver starts. */
async function setUp(options: LocalOptions): Promise<LocalSetup> {
  const { lists, words, command, jobs } = options;
  const resuming = options.exportFiles.has("json") ? await import("./resume.ts") : undefined;
  const solverFiles = await resuming?.fingerprintSolver(options);
  const resumed = await resuming?.loadResumed(options, solverFiles!);
  const baselineFile = options.baseline ? [splitReference(options.baseline.path)[0]] : [];
  const exports = new Exports(options.exportFiles, [
    ...listFilesOf(lists),
    ...baselineFile,
    ...filesInCommand(command),
  ]);
  if (command.length === 0 && (jobs > 1 || options.keepGoing || exports.console !== stdout)) {
    const what = jobs > 1 ? "--jobs" : options.keepGoing ? "--keep-going" : "An export to -";
    throw new UserError(`${what} needs a solver's command. Add one after the word list.`);
  }
  if (options.saveScoreData) checkScoreDataFolder();
  const baseline = await loadBaseline(options);
  const saved = resumed ?? baseline;
  const challenge = await loadChallenge(lists, warn, saved);
  const plan = saved
    ? planReplay(challenge, words, saved)
    : planSelection(challenge, chooseWords(options, challenge));
  if (baseline && resumed) checkComparable(baseline, plan);
  if (baseline) checkBaselineCanFail(baseline, challenge);
  const gates = { ...options.limits, baseline: baseline?.run };
  return {
    ...options,
    challenge,
    plan,
    gates,
    baseline,
    resumed: resumed?.run,
    solverFiles,
    exports,
  };
}

/** A link to a player on this program's own standard input and output. */
function standardLink(): Link {
  return { read: openStdin().read, write: (text: string): void => stdout.print(text.slice(0, -1)) };
}

/** Explains the protocol to a person who plays at a terminal. */
function hintsForPerson(): TurnListener {
  stderr.print("No solver was given, so you are playing. (For a real game, try: gallows play)");
  stderr.print("Type your name and press Enter. --skip-dictionary leaves out the word list.");
  let hinted = false;
  return () => {
    if (hinted) return;
    hinted = true;
    // Deferred until the reply is printed, or the word list would scroll the hint away.
    queueMicrotask(() => stderr.print("Each dot is a letter. Guess a letter or the whole word."));
  };
}

/** Waits for the run, or only until a debugger needs the terminal for itself. */
async function untilDebugged({ program }: PreparedSolver, playing: Promise<Run>): Promise<void> {
  if (!program?.debuggerFlag) return void await playing;
  const debugged = Promise.withResolvers<void>();
  const timer = setInterval(() => isBeingDebugged(program) && debugged.resolve(), 50);
  await Promise.race([playing, debugged.promise]).finally(() => clearInterval(timer));
}

/** An autograder must give a result for a hand-in that has no program, too. */
function asEmptyHandIn(error: unknown, { grading }: LocalSetup): PreparedSolver {
  const isEmpty = error instanceof LaunchError && error.obstacle.kind === "noProgram";
  if (!isEmpty || !grading?.gradescope) throw error;
  const fault = makeStartFault(`No program was handed in: ${error.obstacle.cause}.`);
  return { program: null, fault, remove: () => {} };
}

async function play(setup: LocalSetup, stop: AbortController, review?: LiveReview): Promise<Run> {
  const { challenge, plan, resumed, command, jobs, timeouts, gates, exports, verbosity } = setup;
  const onlyPrints = !exports.any && !setup.grading && !setup.saveScoreData &&
    Object.values(gates).every((gate) => gate === undefined);
  const log: TurnListener = (line, reply) => {
    // With no solver, standard output already carries the lines.
    if (verbosity > 0 && command.length > 0) {
      exports.console.print(makeTurnLog(line, reply, verbosity));
    }
    if (stdout.closed && onlyPrints) stop.abort();
  };
  const person = command.length === 0 && Deno.stdin.isTerminal();
  const printsLines = command.length === 0 || verbosity > 0;
  const listener = person ? hintsForPerson() : printsLines ? log : undefined;
  const progresses = Array.from({ length: jobs }, () => new Progress());
  const link = command.length === 0 ? standardLink() : undefined;
  const saved = setup.baseline ? [splitReference(setup.baseline.path)[0]] : [];
  const hidden = [
    ...listFilesOf(setup.lists),
    ...Array.from(setup.exportFiles.values(), ({ path }) => path),
    ...saved,
  ];
  const runtimes = openRuntimes(setup.runtimes, hidden);
  if (isHandIn(command)) stderr.status("Building…");
  const prepared = await prepareSolver(command, {
    ...runtimes,
    seconds: setup.buildSeconds,
    signal: stop.signal,
  })
    .catch((error) => asEmptyHandIn(error, setup));
  stderr.status("");
  const playing = playRun(command, {
    prepared,
    dictionary: challenge.dictionary,
    plan: resumed ? planRest(plan, resumed) : plan,
    timeouts,
    signal: stop.signal,
    progresses,
    listener,
    link,
    keepGoing: setup.keepGoing,
    onStderr: (bytes) => writeAllSync(Deno.stderr, bytes),
    onGames: review?.add,
  }).then((run) => resumed ? joinResumed(resumed, run) : run);
  const games = (): number =>
    progresses.reduce((sum, progress) => sum + progress.games, resumed?.games.length ?? 0);
  if (printsLines) return await playing;
  await withProgress(() => [games(), plan.words.length], untilDebugged(prepared, playing));
  return await playing;
}

/** Starts the review, if one is wanted, so that it works while the solver plays. */
async function startReview(
  setup: LocalSetup,
  signal: AbortSignal,
): Promise<LiveReview | undefined> {
  if (!setup.review) return undefined;
  const { startLiveReview } = await import("../../review/cli/print_review.ts");
  const { challenge, plan, lists: typed, jobs, resumed } = setup;
  const review = startLiveReview(challenge, plan, { signal, typed, jobs });
  if (resumed) review.add(resumed.games);
  return review;
}

async function startGrading(setup: LocalSetup, signal: AbortSignal): Promise<Grader | undefined> {
  const { grading, lists, command, baseline, exportFiles } = setup;
  if (!grading) return undefined;
  const { makeGrader } = await import("./grading.ts");
  const files = [...listFilesOf(lists), ...filesInCommand(command), ...pathsOf(exportFiles)];
  return await makeGrader(
    grading,
    setup,
    baseline ? [...files, splitReference(baseline.path)[0]] : files,
    signal,
  );
}

/** Referees one solver on this machine, reports, and returns the exit code. */
export async function runLocally(options: LocalOptions): Promise<number> {
  const setup = await setUp(options);
  const stop = new AbortController();
  const interrupt = catchInterrupts();
  interrupt.addEventListener("abort", () => stop.abort());
  const grader = await startGrading(setup, interrupt);
  const review = await startReview(setup, interrupt);
  const played = await play(setup, stop, review);
  const run = isComplete(played) ? played : { ...played, solverFiles: setup.solverFiles };
  if (stop.signal.aborted && !interrupt.aborted) return EXIT.ok; // Standard output was closed.

  const skills = await judgeSkills(run, setup.baseline, setup.challenge, interrupt);
  const unjudged = setup.baseline?.onSkill && !skills && isComplete(run);
  const gates = unjudged ? [] : checkGates(run, setup.gates, skills);
  if (interrupt.aborted && run.games.length === 0) {
    for (const path of setup.exports.keepExisting()) {
      warn(`no game was played, so ${path} is left as it was.`);
    }
  }
  const written = await setup.exports.write({
    // These are imported lazily, since loading them takes as long as playing a game.
    json: async () => (await import("../../../core/run/run_format.ts")).makeRunJson(run),
    csv: () => makeRunCsv(run, setup.csvForm),
    junit: async () => (await import("../exports/junit.ts")).makeJunit(run, gates),
    markdown: async () => (await import("../exports/markdown.ts")).makeRunMarkdown(run, gates),
  });
  warningsAbout(run).forEach(warn);
  const shortfall = describeIncompleteRun(run);
  if (shortfall) {
    stderr.print([`gallows: ${shortfall}`, ...adviseOnShortfall(run, setup)].join("\n"));
  }
  try {
    if (setup.saveScoreData && run.fault?.phase !== "name") {
      saveScoreData(run.player, makeScoreData(run.games));
    }
  } finally {
    setup.exports.console.print(makeSummaryLine(totalsOf(run)));
  }
  const inWords = describeRunScore(run);
  if (inWords) stderr.print(`That is: ${inWords}.`);
  const onCount = adviseOnCount(run, setup);
  if (onCount && Deno.stderr.isTerminal()) stderr.print(onCount);
  for (const gate of gates) stderr.print(describeGate(gate));

  if (!interrupt.aborted) await grader?.grade(run);
  await review?.print({ run, skill: skills?.now });

  if (shortfall) return run.fault ? EXIT.fault : EXIT.interrupted;
  if (interrupt.aborted) return EXIT.interrupted;
  if (!written) return EXIT.usage;
  if (gates.some(({ status }) => status === "failed")) return EXIT.gateFailed;
  if (setup.baseline?.update) await updateBaseline(run, setup.baseline);
  return EXIT.ok;
}
