import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import type { CsvForm } from "../../report/csv.ts";
import { makeRankingMarkdown } from "../../report/markdown.ts";
import { makeRankingCsv, makeRankingJson } from "../../report/ranking/exports.ts";
import { notesAbout } from "../../report/ranking/notes.ts";
import { rankEntries } from "../../report/ranking/ranking.ts";
import { describeComparison, makePlots, makeRankingText } from "../../report/ranking/table.ts";
import { describeShortfall } from "../../report/summary.ts";
import { warningsAbout } from "../../report/warnings.ts";
import { MEASURES, type PlayedEntrant } from "../../run/comparison.ts";
import type { Challenge, Timeouts } from "../../run/terms.ts";
import { filesOf, readEntrants } from "../../runner/tournament/entrants.ts";
import {
  type ComparisonRequest,
  DEFAULT_COUNT,
  planComparison,
} from "../../runner/tournament/plan.ts";
import { playEntrants } from "../../runner/tournament/play.ts";
import type { ChallengeRequest } from "../../storage/challenge.ts";
import { prepareFeedbackFolder } from "../../storage/outputs.ts";
import { counted, printable } from "../../text/text.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../command.ts";
import { type ExportPaths, exportPathsOf, Exports } from "../exports.ts";
import {
  BUILD_OPTION,
  buildSecondsOf,
  challengeRequestOf,
  COLUMN_OPTION,
  csvFormOf,
  EXCEL_OPTION,
  listFilesOf,
  RULE_OPTIONS,
  SEED_OPTION,
  SEPARATOR_OPTION,
  TIMEOUT_OPTIONS,
  timeoutsOf,
  UNSEEN_OPTIONS,
  wordChoiceOf,
} from "../options.ts";
import { withProgress } from "../progress_line.ts";
import { CALL_OPTION, callOf, KEEP_GOING_OPTION } from "../referee/solver_options.ts";
import { describeReplay } from "../replay_command.ts";
import { writeFeedback } from "../reviews.ts";

function reportTrouble({ name, run, neverStarted }: PlayedEntrant, lists: ChallengeRequest): void {
  for (const warning of warningsAbout(run)) warn(`${printable(name)}: ${warning}`);
  const trouble = neverStarted ? run.fault!.message : run.fault && describeShortfall(run);
  if (!trouble) return;
  const lines = [`gallows: ${printable(name)}: ${trouble}`, describeReplay(run, lists)];
  stderr.print(`${lines.filter(Boolean).join("\n")}\n`);
}

async function giveFeedback(
  folder: string,
  challenge: Challenge,
  entries: readonly PlayedEntrant[],
  signal: AbortSignal,
): Promise<void> {
  // A skill that was left out is worth the wait here.
  const pages = entries.map(({ name, run, skill }) => {
    return { name, run, skill: skill?.skill ? skill : undefined };
  });
  const { length } = await writeFeedback(folder, challenge, pages, signal);
  const of = length < entries.length ? ` of ${entries.length}` : "";
  stderr.print(`Wrote ${counted(length, "review page")}${of} in ${folder}`);
}

interface CompareOptions extends ComparisonRequest {
  entries: readonly string[];
  params: readonly string[];
  call?: string;
  timeouts: Timeouts;
  buildSeconds: number;
  exportPaths: ExportPaths<"json" | "csv" | "markdown">;
  csvForm: CsvForm;
  feedback?: string;
}

function readOptions(args: Arguments): CompareOptions {
  const [source, ...entries] = positionalsOf(compare, args, ["WORDS", "ENTRY"], Infinity);
  return {
    lists: challengeRequestOf(source, args),
    words: wordChoiceOf(args),
    measure: args.choice("rank", MEASURES) ?? "score",
    entries,
    params: args.all("param"),
    call: callOf(args),
    keepGoing: args.has("keep-going"),
    timeouts: timeoutsOf(args),
    buildSeconds: buildSecondsOf(args),
    exportPaths: exportPathsOf(args, ["json", "csv", "markdown"]),
    csvForm: csvFormOf(args),
    feedback: args.text("feedback"),
  };
}

async function runComparison(options: CompareOptions): Promise<number> {
  const { lists, measure, timeouts, csvForm, feedback } = options;
  const entrants = await readEntrants(options.entries, options.params, warn, options.call);
  const exports = new Exports(options.exportPaths, [...listFilesOf(lists), ...filesOf(entrants)]);
  const setup = await planComparison(options, entrants, warn);
  const signal = catchInterrupts();
  if (feedback) prepareFeedbackFolder(feedback);

  const limits = { seconds: options.buildSeconds, signal };
  const entries = await playEntrants(setup, timeouts, limits, withProgress);
  for (const entry of entries) reportTrouble(entry, lists);
  if (signal.aborted) {
    stderr.print(
      `gallows: Interrupted. ${entries.length} of ${entrants.length} entries had finished.`,
    );
  }
  const ranking = rankEntries(entries, measure);
  const description = describeComparison(setup.plan, entries);
  const written = await exports.write({
    json: () => makeRankingJson(ranking),
    csv: () => makeRankingCsv(ranking, csvForm),
    markdown: () => makeRankingMarkdown(description, ranking),
  });
  if (entries.length > 0) {
    const blocks = [description, makeRankingText(ranking), ...makePlots(ranking)];
    exports.console.print(blocks.join("\n\n"));
    const notes = notesAbout(ranking);
    if (notes.length > 0) stderr.print(`\n${notes.join("\n")}`);
  }
  if (feedback && !signal.aborted) await giveFeedback(feedback, setup.challenge, entries, signal);

  if (signal.aborted) return EXIT.interrupted;
  if (entries.some(({ run }) => run.fault)) return EXIT.fault;
  return written ? EXIT.ok : EXIT.usage;
}

/** `gallows compare`. */
export const compare: Command = {
  name: "compare",
  usage: "[options] WORDS ENTRY...",
  summary: "rank solvers on the same words",
  description: `Has the entries play the same words, side by side, and ranks them. An ENTRY is a
source file, a folder or a program (built if need be), FILE:FUNCTION, a quoted
shell command, builtin:NAME, or a saved RUN.json or ALL.json#ENTRY, whose words
the others then play. One that fails loses its unfinished words: exit code 3.`,
  examples: [
    'gallows compare en "python3 old.py" "python3 new.py" builtin:frequency',
    "gallows compare en submissions/* --rank skill --feedback pages",
    'gallows compare en "./solver --depth {d}" --param d=1,2,3',
  ],
  options: [
    {
      name: "count",
      short: "c",
      value: "N",
      help: `how many words to play (${DEFAULT_COUNT}; 0: all, shuffled)`,
    },
    SEED_OPTION,
    { name: "rank", value: "BY", help: "score, or skill: the score without its luck" },
    { name: "param", value: "NAME=A,B", help: "repeat an entry for each value of {NAME}" },
    CALL_OPTION,
    { name: "skip-dictionary", help: "do not send the word list to the solvers" },
    COLUMN_OPTION,
    ...TIMEOUT_OPTIONS,
    BUILD_OPTION,
    KEEP_GOING_OPTION,
    ...inGroup("Output", [
      { name: "json", value: "FILE", help: "write the ranking with every run (- is stdout)" },
      { name: "csv", value: "FILE", help: "write a row for each entry" },
      EXCEL_OPTION,
      SEPARATOR_OPTION,
      { name: "markdown", value: "FILE", help: "append the table, as for a CI job" },
      { name: "feedback", value: "DIR", help: "write each entry's review page there" },
    ]),
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  run: (args) => runComparison(readOptions(args)),
};
