import { stdout } from "../../platform/terminal/terminal.ts";
import type { CsvForm } from "../../report/csv.ts";
import type { Gates } from "../../report/gates.ts";
import type { Plan } from "../../run/run.ts";
import type { Challenge } from "../../run/terms.ts";
import type { Timeouts } from "../../run/timeouts.ts";
import { checkScoreDataFolder } from "../../storage/save_score_data.ts";
import { UserError } from "../../text/user_error.ts";
import { Exports } from "../exports.ts";
import { loadChallenge } from "../inputs/challenge.ts";
import { planReplay, planSelection } from "../inputs/planning.ts";
import { splitReference } from "../inputs/saved_run.ts";
import type { Arguments } from "../options/arguments.ts";
import { csvFormOf } from "../options/excel_option.ts";
import { timeoutsOf } from "../options/shared_options.ts";
import { type Baseline, checkBaselineCanFail, loadBaseline } from "./baseline.ts";

const MAX_JOBS = 256;

/** A run on this machine, with every option read and checked. */
export interface LocalSetup {
  challenge: Challenge;
  plan: Plan;
  command: readonly string[];
  jobs: number;
  timeouts: Timeouts;
  gates: Gates;
  csvForm: CsvForm;
  baseline?: Baseline;
  exports: Exports<"json" | "csv" | "junit" | "markdown">;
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
  const csvForm = csvFormOf(args);
  const timeouts = timeoutsOf(args);
  const limits = {
    minScore: args.integer("min-score", -Infinity),
    maxLost: args.integer("max-lost", 0),
    tolerance: args.integer("tolerance", 0),
    maxSlowdown: args.factor("max-slowdown"),
  };
  const baseline = loadBaseline(args, jobs);
  const challenge = await loadChallenge(source, args, baseline);
  const plan = baseline ? planReplay(challenge, args, baseline) : planSelection(challenge, args);
  if (baseline) checkBaselineCanFail(baseline, challenge);
  const gates = { ...limits, baseline: baseline?.run };
  return { challenge, plan, command, jobs, timeouts, gates, baseline, exports, csvForm };
}
