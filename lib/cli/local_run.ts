import { isComplete, type Plan, type Run, totalsOf } from "../game/run.ts";
import { makeRunJson } from "../game/run_format.ts";
import { UserError } from "../game/user_error.ts";
import type { WordList } from "../game/word_list.ts";
import { catchInterrupts, releaseInterrupts } from "../io/interrupt.ts";
import { loadRunOn } from "../io/load_run.ts";
import { Pulse } from "../io/pulse.ts";
import { checkScoreDataFolder, saveScoreData } from "../io/save_score_data.ts";
import { stderr, stdout, warn } from "../io/terminal.ts";
import { makeTurnLog, type TurnListener } from "../referee/transcript.ts";
import { makeRunCsv } from "../report/csv.ts";
import { checkGates, describeGate, type Gates } from "../report/gates.ts";
import { makeJunit } from "../report/junit.ts";
import { makeRunMarkdown } from "../report/markdown.ts";
import {
  describeShortfall,
  makeScoreData,
  makeSummaryLine,
  warningsAbout,
} from "../report/summary.ts";
import { EXIT } from "./command.ts";
import { type ExportFormat, Exports } from "./exports.ts";
import type { Arguments } from "./options.ts";
import { planReplay, planSelection } from "./planning.ts";
import { withProgress } from "./progress.ts";
import { reviewRun } from "./review.ts";
import { timeoutsOf } from "./shared_options.ts";
import { playRun } from "./solvers.ts";

const MAX_JOBS = 256;

/** A run on this machine, with every option read and checked. */
interface Setup {
  list: WordList;
  plan: Plan;
  command: readonly string[];
  jobs: number;
  gates: Gates;
  exports: Exports<ExportFormat>;
}

function loadBaseline(list: WordList, args: Arguments, path: string, jobs: number): Run {
  args.exclude("baseline", ["word"], "the baseline decides the words");
  const baseline = loadRunOn(list, path);
  if (!isComplete(baseline)) {
    throw new UserError(`the baseline ${path} is not a complete run. Record it again.`);
  }
  if (baseline.skipDictionary !== args.has("skip-dictionary")) {
    const how = baseline.skipDictionary ? "with" : "without";
    throw new UserError(`the baseline ${path} was played ${how} --skip-dictionary. Do the same.`);
  }
  if (baseline.jobs !== Math.min(jobs, baseline.words.length)) {
    warn(
      `the baseline was played with --jobs ${baseline.jobs}. A solver that remembers played ` +
        "words scores differently with another number.",
    );
  }
  return baseline;
}

function setUp(list: WordList, args: Arguments): Setup {
  const [source, ...command] = args.positionals;
  const jobs = args.integer("jobs", 1, MAX_JOBS) ?? 1;
  if (jobs > 1) args.exclude("jobs", ["verbose"], "the solvers' lines would be mixed up");
  const inputs = [source, ...args.all("baseline"), ...command];
  const exports = new Exports(args, ["json", "csv", "junit", "markdown"], inputs);
  if (command.length === 0 && (jobs > 1 || exports.console !== stdout)) {
    const what = jobs > 1 ? "--jobs" : "An export to -";
    throw new UserError(`${what} needs a solver's command. Add one after the word list.`);
  }
  if (args.has("save-score-data")) checkScoreDataFolder();
  const minScore = args.integer("min-score", -Infinity);
  const maxLost = args.integer("max-lost", 0);
  const path = args.text("baseline");
  const baseline = path === undefined ? undefined : loadBaseline(list, args, path, jobs);
  const plan = baseline ? planReplay(list, args, baseline, path!) : planSelection(list, args);
  return { list, plan, command, jobs, gates: { minScore, maxLost, baseline }, exports };
}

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

async function play(setup: Setup, args: Arguments, stop: AbortController): Promise<Run> {
  const { list, plan, command, jobs, gates, exports } = setup;
  const timeouts = timeoutsOf(args);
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
  const pulses = Array.from({ length: jobs }, () => new Pulse());
  const playing = playRun(command, { list, plan, timeouts, signal: stop.signal, pulses, listener });
  const games = (): number => pulses.reduce((sum, pulse) => sum + pulse.games, 0);
  return await (talks ? playing : withProgress(() => [games(), plan.words.length], playing));
}

/** Referees one solver on this machine, reports, and returns the exit code. */
export async function runLocally(list: WordList, args: Arguments): Promise<number> {
  const setup = setUp(list, args);
  const stop = new AbortController();
  const interrupt = catchInterrupts();
  interrupt.addEventListener("abort", () => stop.abort());
  const run = await play(setup, args, stop);
  if (stop.signal.aborted && !interrupt.aborted) return EXIT.ok; // Nobody reads any more.

  const gates = checkGates(run, setup.gates);
  const written = await setup.exports.write({
    json: () => makeRunJson(run),
    csv: () => makeRunCsv(run),
    junit: () => makeJunit(run, gates),
    markdown: () => makeRunMarkdown(run, gates),
  });
  warningsAbout(run.games).forEach(warn);
  const shortfall = describeShortfall(run);
  if (shortfall) stderr.print(`gallows: ${shortfall}`);
  try {
    if (args.has("save-score-data") && run.fault?.phase !== "name") {
      saveScoreData(run.player, makeScoreData(run.games));
    }
  } finally {
    setup.exports.console.print(makeSummaryLine(totalsOf(run)));
  }
  for (const gate of gates) stderr.print(describeGate(gate));

  if (args.has("review") && run.games.length > 0 && !interrupt.aborted) {
    releaseInterrupts();
    stderr.print(`\n${reviewRun(list, run, args.positionals[0])}`);
  }

  if (shortfall) return run.fault ? EXIT.fault : EXIT.interrupted;
  if (!written) return EXIT.usage;
  return gates.some(({ status }) => status === "failed") ? EXIT.gateFailed : EXIT.ok;
}
