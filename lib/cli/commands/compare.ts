import { statOf } from "../../platform/files.ts";
import { catchInterrupts } from "../../platform/interrupt.ts";
import { WINDOWS } from "../../platform/system.ts";
import { stderr, warn } from "../../platform/terminal.ts";
import { mapSideBySide } from "../../platform/waiting.ts";
import { makeRankingCsv } from "../../report/csv.ts";
import { makeRankingMarkdown } from "../../report/markdown.ts";
import { type Entry, makeRankingText, rankEntries } from "../../report/ranking.ts";
import { makeRankingJson } from "../../report/ranking_json.ts";
import { describePlan, describeShortfall, warningsAbout } from "../../report/summary.ts";
import { isComplete, type Plan, type Run } from "../../run/run.ts";
import type { Challenge } from "../../run/terms.ts";
import { builtinIn, playRun } from "../../runner/play_run.ts";
import { Progress } from "../../runner/progress.ts";
import { loadRun } from "../../storage/load_run.ts";
import { shellLine } from "../../text/shell.ts";
import { printable } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { checkComparable, loadChallenge, UNSEEN_OPTIONS } from "../challenge.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import { Exports } from "../exports.ts";
import type { Arguments } from "../options.ts";
import { planDraw, planReplay } from "../planning.ts";
import { withProgress } from "../progress_line.ts";
import { RULE_OPTIONS } from "../rule_options.ts";
import type { SavedRun } from "../saved_run.ts";
import { SEED_OPTION, TIMEOUT_OPTIONS, timeoutsOf } from "../shared_options.ts";

const DEFAULT_COUNT = 1000;

/** `python3 solver.py --model m.json` is a command, though it ends like a file's name. */
function isSavedRun(entry: string): boolean {
  return /\.json$/i.test(entry) && (!/\s/.test(entry) || statOf(entry) !== undefined);
}

function commandOf(entry: string): string[] {
  if (entry.trim() === "") {
    throw new UserError("an entry is empty. Give a command, or leave it out.");
  }
  if (builtinIn([entry])) return [entry];
  // A file's name is not shell code, whatever a student has called it.
  const isFile = statOf(entry)?.isFile;
  if (WINDOWS) return ["cmd", "/d", "/c", entry];
  return ["sh", "-c", isFile ? shellLine([entry.includes("/") ? entry : `./${entry}`]) : entry];
}

/** An interrupted run is nobody's fault, so it can neither be ranked nor be counted as lost. */
function isRankable(run: Run): boolean {
  return isComplete(run) || run.fault !== null;
}

/** The entries to rank, and the saved runs among them. */
function loadEntries(typed: readonly string[]): [string[], Map<string, Run>] {
  const saved = new Map<string, Run>();
  const labels = typed.filter((label) => {
    if (!isSavedRun(label)) return true;
    const run = loadRun(label);
    if (isRankable(run)) return saved.set(label, run);
    warn(`${label} is of an interrupted run, so it is left out.`);
  });
  if (labels.length >= 2) return [labels, saved];
  throw new UserError(
    "fewer than two entries are left to compare. Record the interrupted runs again.",
  );
}

function planFor(challenge: Challenge, args: Arguments, saved: readonly SavedRun[]): Plan {
  if (saved.length === 0) {
    const count = args.integer("count", 0) ?? Math.min(DEFAULT_COUNT, challenge.secrets.length);
    return planDraw(challenge, args, count);
  }
  const plan = planReplay(challenge, args, saved[0]);
  for (const other of saved) checkComparable(other, plan);
  return plan;
}

function reportTrouble({ label, run }: Entry): void {
  for (const warning of warningsAbout(run)) warn(`${printable(label)}: ${warning}`);
  if (run.fault) stderr.print(`gallows: ${printable(label)}: ${describeShortfall(run)}\n`);
}

async function runComparison(args: Arguments): Promise<number> {
  const required = ["WORDS", "ENTRY", "a second ENTRY"];
  const [source, ...typed] = positionalsOf(compare, args, required, Infinity);
  const timeouts = timeoutsOf(args);
  const inputs = [
    ...args.positionals,
    ...args.all("dictionary"),
    ...typed.flatMap((entry) => entry.split(/[\s"']+/)),
  ];
  const exports = new Exports(args, ["json", "csv", "markdown"], inputs);
  const [labels, saved] = loadEntries(typed);
  const records = Array.from(saved, ([path, run]) => ({ path, run }));
  const challenge = await loadChallenge(source, args, records[0]);
  const slots = labels.map((label) => ({
    label,
    command: commandOf(label),
    progress: new Progress(),
  }));
  const plan = planFor(challenge, args, records);

  const signal = catchInterrupts();
  const playing = mapSideBySide(slots, async ({ label, command, progress }) => {
    const session = {
      dictionary: challenge.dictionary,
      plan,
      timeouts,
      signal,
      progresses: [progress],
      inBackground: true,
    };
    const run = saved.get(label) ?? (signal.aborted ? undefined : await playRun(command, session));
    return run && isRankable(run) ? [{ label, run }] : [];
  });
  const live = slots.filter(({ label }) => !saved.has(label));
  const games = (): number =>
    live.reduce(
      (sum, { progress }) => sum + (progress.stopped ? plan.words.length : progress.games),
      0,
    );
  const entries = (await withProgress(() => [games(), live.length * plan.words.length], playing))
    .flat();

  entries.forEach(reportTrouble);
  const interrupted = entries.length < labels.length;
  if (interrupted) {
    stderr.print(
      `gallows: Interrupted. ${entries.length} of ${labels.length} entries had finished.`,
    );
  }
  const standings = rankEntries(entries);
  const written = await exports.write({
    json: () => makeRankingJson(standings),
    csv: () => makeRankingCsv(standings),
    markdown: () => makeRankingMarkdown(plan, standings),
  });
  if (entries.length > 0) {
    exports.console.print(`${describePlan(plan)}\n\n${makeRankingText(standings)}`);
  }
  if (interrupted) return EXIT.interrupted;
  if (entries.some(({ run }) => run.fault)) return EXIT.fault;
  return written ? EXIT.ok : EXIT.usage;
}

/** `gallows compare`. */
export const compare: Command = {
  name: "compare",
  usage: "[options] WORDS ENTRY ENTRY...",
  summary: "rank solvers on the same words",
  description: `Has the entries play the same words in the same order, side by side, and ranks
them. An ENTRY is a quoted shell command, builtin:NAME, or a saved RUN.json,
whose words the others then play. "vs leader" is the difference word by word,
with a 95% interval that allows for the number of entries. An entry that
crashes or hangs loses its unfinished words, and makes the exit code 3.`,
  examples: [
    'gallows compare en "python3 old.py" "python3 new.py" builtin:frequency',
    "gallows compare en main.json ./solver",
    "gallows compare en submissions/* --csv marks.csv",
  ],
  options: [
    {
      name: "count",
      short: "c",
      value: "N",
      help: `how many words to play (${DEFAULT_COUNT}; 0: all, shuffled)`,
    },
    SEED_OPTION,
    ...TIMEOUT_OPTIONS,
    { name: "json", value: "FILE", help: "write the ranking with every run (- is stdout)" },
    { name: "csv", value: "FILE", help: "write a row for each entry" },
    { name: "markdown", value: "FILE", help: "append the table, as for a CI job" },
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  run: runComparison,
};
