import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, stdout, warn } from "../../platform/terminal/terminal.ts";
import { makeTurnLog, type TurnListener } from "../../protocol/transcript.ts";
import { makeRunCsv } from "../../report/csv.ts";
import { checkGates, describeGate } from "../../report/gates.ts";
import { makeJunit } from "../../report/junit.ts";
import { makeRunMarkdown } from "../../report/markdown.ts";
import {
  describeRunScore,
  describeShortfall,
  makeScoreData,
  makeSummaryLine,
} from "../../report/summary.ts";
import { warningsAbout } from "../../report/warnings.ts";
import { isComplete, type Run, totalsOf } from "../../run/run.ts";
import { makeRunJson } from "../../run/run_format.ts";
import { isHandIn, prepareSolver } from "../../runner/hand_ins/prepare_solver.ts";
import { playRun } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { saveScoreData } from "../../storage/save_score_data.ts";
import { EXIT } from "../command.ts";
import type { Arguments } from "../options/arguments.ts";
import { buildLimitsOf } from "../options/build_option.ts";
import { withProgress } from "../progress_line.ts";
import { judgeSkills, updateBaseline } from "./baseline.ts";
import { type LocalSetup, setUpLocalRun } from "./local_setup.ts";
import { standardLink } from "./standard_link.ts";

/** Tells a person at a terminal what the protocol wants of them. */
function hintsForPerson(): TurnListener {
  stderr.print("No solver was given, so you are it. (For a real game, try: gallows play)");
  stderr.print("Type your name and press Enter. --skip-dictionary leaves out the word list.");
  let hinted = false;
  return () => {
    if (hinted) return;
    hinted = true;
    // Runs once the reply is out, or the list would scroll the hint away.
    queueMicrotask(() => stderr.print("Each dot is a letter. Guess a letter or the whole word."));
  };
}

async function play(setup: LocalSetup, args: Arguments, stop: AbortController): Promise<Run> {
  const { challenge, plan, command, jobs, timeouts, gates, exports } = setup;
  const verbosity = args.all("verbose").length;
  const onlyPrints = !exports.any && !args.has("save-score-data") &&
    Object.values(gates).every((gate) => gate === undefined);
  const log: TurnListener = (line, reply) => {
    // With no solver, standard output already carries the lines.
    if (verbosity > 0 && command.length > 0) {
      exports.console.print(makeTurnLog(line, reply, verbosity));
    }
    if (stdout.closed && onlyPrints) stop.abort();
  };
  const person = command.length === 0 && Deno.stdin.isTerminal();
  const talks = command.length === 0 || verbosity > 0;
  const listener = person ? hintsForPerson() : talks ? log : undefined;
  const progresses = Array.from({ length: jobs }, () => new Progress());
  const link = command.length === 0 ? standardLink() : undefined;
  if (isHandIn(command)) stderr.status("Building…");
  const prepared = await prepareSolver(command, buildLimitsOf(args, stop.signal));
  stderr.status("");
  const playing = playRun(command, {
    prepared,
    dictionary: challenge.dictionary,
    plan,
    timeouts,
    signal: stop.signal,
    progresses,
    listener,
    link,
  });
  const games = (): number => progresses.reduce((sum, progress) => sum + progress.games, 0);
  return await (talks ? playing : withProgress(() => [games(), plan.words.length], playing));
}

/** Referees one solver on this machine, reports, and returns the exit code. */
export async function runLocally(args: Arguments): Promise<number> {
  const setup = await setUpLocalRun(args);
  const stop = new AbortController();
  const interrupt = catchInterrupts();
  interrupt.addEventListener("abort", () => stop.abort());
  const run = await play(setup, args, stop);
  if (stop.signal.aborted && !interrupt.aborted) return EXIT.ok; // Nobody reads any more.

  const skills = await judgeSkills(run, setup.baseline, setup.challenge, interrupt);
  const unjudged = setup.baseline?.onSkill && !skills && isComplete(run);
  const gates = unjudged ? [] : checkGates(run, setup.gates, skills);
  if (interrupt.aborted && run.games.length === 0) {
    for (const path of setup.exports.keepExisting()) {
      warn(`no game was played, so ${path} is left as it was.`);
    }
  }
  const written = await setup.exports.write({
    json: () => makeRunJson(run),
    csv: () => makeRunCsv(run, setup.csvForm),
    junit: () => makeJunit(run, gates),
    markdown: () => makeRunMarkdown(run, gates),
  });
  warningsAbout(run).forEach(warn);
  const shortfall = describeShortfall(run);
  if (shortfall) stderr.print(`gallows: ${shortfall}`);
  try {
    if (args.has("save-score-data") && run.fault?.phase !== "name") {
      saveScoreData(run.player, makeScoreData(run.games));
    }
  } finally {
    setup.exports.console.print(makeSummaryLine(totalsOf(run)));
  }
  const inWords = describeRunScore(run);
  if (inWords) stderr.print(`That is: ${inWords}.`);
  for (const gate of gates) stderr.print(describeGate(gate));

  if (args.has("review")) {
    const { printReview } = await import("../review/print_review.ts");
    const typed = { source: args.positionals[0], args };
    await printReview(setup.challenge, { run, skill: skills?.now }, { signal: interrupt, typed });
  }

  if (shortfall) return run.fault ? EXIT.fault : EXIT.interrupted;
  if (interrupt.aborted) return EXIT.interrupted;
  if (!written) return EXIT.usage;
  if (gates.some(({ status }) => status === "failed")) return EXIT.gateFailed;
  if (setup.baseline?.update) await updateBaseline(run, setup.baseline);
  return EXIT.ok;
}
