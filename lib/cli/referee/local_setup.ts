import { stdout, warn } from "../../platform/terminal.ts";
import type { Gates } from "../../report/gates.ts";
import { isComplete, type Plan, type Run } from "../../run/run.ts";
import type { Timeouts } from "../../run/timeouts.ts";
import { loadRunOn } from "../../storage/load_run.ts";
import { checkScoreDataFolder } from "../../storage/save_score_data.ts";
import { counted } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import type { WordList } from "../../words/word_list.ts";
import { type ExportFormat, Exports } from "../exports.ts";
import type { Arguments } from "../options.ts";
import { planReplay, planSelection } from "../planning.ts";
import { timeoutsOf } from "../shared_options.ts";

const MAX_JOBS = 256;
const FEW_WORDS = 30;

/** A run on this machine, with every option read and checked. */
export interface LocalSetup {
  list: WordList;
  plan: Plan;
  command: readonly string[];
  jobs: number;
  timeouts: Timeouts;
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

function checkBaselineSize({ words }: Run, path: string): void {
  const problem = `the baseline ${path} has only ${counted(words.length, "word")}`;
  const fix = "Record it again with --count 1000.";
  if (words.length === 1) throw new UserError(`${problem}, so no solver could fail it. ${fix}`);
  if (words.length < FEW_WORDS) warn(`${problem}, so only a much worse solver fails it. ${fix}`);
}

/** Reads and checks everything that could be wrong, before any solver starts. */
export function setUpLocalRun(list: WordList, args: Arguments): LocalSetup {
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
  const timeouts = timeoutsOf(args);
  const minScore = args.integer("min-score", -Infinity);
  const maxLost = args.integer("max-lost", 0);
  const path = args.text("baseline");
  const baseline = path === undefined ? undefined : loadBaseline(list, args, path, jobs);
  const plan = baseline ? planReplay(list, args, baseline, path!) : planSelection(list, args);
  if (baseline) checkBaselineSize(baseline, path!);
  return { list, plan, command, jobs, timeouts, gates: { minScore, maxLost, baseline }, exports };
}
