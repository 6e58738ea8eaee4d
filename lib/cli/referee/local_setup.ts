import { stdout, warn } from "../../platform/terminal.ts";
import type { Gates } from "../../report/gates.ts";
import { isComplete, type Plan } from "../../run/run.ts";
import type { Challenge } from "../../run/terms.ts";
import type { Timeouts } from "../../run/timeouts.ts";
import { checkScoreDataFolder } from "../../storage/save_score_data.ts";
import { counted } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { checkComparable, loadChallenge } from "../challenge.ts";
import { Exports } from "../exports.ts";
import type { Arguments } from "../options.ts";
import { planReplay, planSelection } from "../planning.ts";
import { loadSavedRun, type SavedRun, splitReference } from "../saved_run.ts";
import { timeoutsOf } from "../shared_options.ts";

const MAX_JOBS = 256;
const FEW_WORDS = 30;

/** A run on this machine, with every option read and checked. */
export interface LocalSetup {
  challenge: Challenge;
  plan: Plan;
  command: readonly string[];
  jobs: number;
  timeouts: Timeouts;
  gates: Gates;
  exports: Exports<"json" | "csv" | "junit" | "markdown">;
}

function loadBaseline(args: Arguments, path: string, jobs: number): SavedRun {
  args.exclude("baseline", ["word"], "the baseline decides the words");
  const { run: baseline } = loadSavedRun(path);
  if (!isComplete(baseline)) {
    throw new UserError(`the baseline ${path} is not a complete run. Record it again.`);
  }
  // Whether a solver expects the list is the solver's matter, so a baseline does not decide it.
  const skipDictionary = args.has("skip-dictionary");
  checkComparable({ path, run: baseline }, { ...baseline, skipDictionary });
  if (baseline.jobs !== Math.min(jobs, baseline.words.length)) {
    warn(
      `the baseline was played with --jobs ${baseline.jobs}. A solver that remembers played ` +
        "words scores differently with another number.",
    );
  }
  return { path, run: baseline };
}

function checkBaselineSize({ path, run: { words } }: SavedRun): void {
  const problem = `the baseline ${path} has only ${counted(words.length, "word")}`;
  const fix = "Record it again with --count 1000.";
  if (words.length === 1) throw new UserError(`${problem}, so no solver could fail it. ${fix}`);
  if (words.length < FEW_WORDS) warn(`${problem}, so only a much worse solver fails it. ${fix}`);
}

/** Reads and checks everything that could be wrong, before any solver starts. */
export async function setUpLocalRun(args: Arguments): Promise<LocalSetup> {
  const [source, ...command] = args.positionals;
  const jobs = args.integer("jobs", 1, MAX_JOBS) ?? 1;
  if (jobs > 1) args.exclude("jobs", ["verbose"], "the solvers' lines would be mixed up");
  const inputs = [
    source,
    ...args.all("baseline").map((typed) => splitReference(typed)[0]),
    ...args.all("dictionary"),
    ...command,
  ];
  const exports = new Exports(args, ["json", "csv", "junit", "markdown"], inputs);
  if (command.length === 0 && (jobs > 1 || exports.console !== stdout)) {
    const what = jobs > 1 ? "--jobs" : "An export to -";
    throw new UserError(`${what} needs a solver's command. Add one after the word list.`);
  }
  if (args.has("save-score-data")) checkScoreDataFolder();
  const timeouts = timeoutsOf(args);
  const minScore = args.integer("min-score", -Infinity);
  const maxLost = args.integer("max-lost", 0);
  const path = args.text("baseline");
  const baseline = path === undefined ? undefined : loadBaseline(args, path, jobs);
  const challenge = await loadChallenge(source, args, baseline);
  const plan = baseline ? planReplay(challenge, args, baseline) : planSelection(challenge, args);
  if (baseline) checkBaselineSize(baseline);
  const gates = { minScore, maxLost, baseline: baseline?.run };
  return { challenge, plan, command, jobs, timeouts, gates, exports };
}
