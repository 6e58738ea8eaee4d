import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { makeRankingCsv } from "../../report/csv.ts";
import { makeRankingMarkdown } from "../../report/markdown.ts";
import { makeRankingJson } from "../../report/ranking/json.ts";
import { notesAbout } from "../../report/ranking/notes.ts";
import { makePlots } from "../../report/ranking/plot.ts";
import { type Entry, MEASURES, rankEntries } from "../../report/ranking/ranking.ts";
import { describeComparison, makeRankingText } from "../../report/ranking/table.ts";
import { describeShortfall } from "../../report/summary.ts";
import { warningsAbout } from "../../report/warnings.ts";
import type { Challenge } from "../../run/terms.ts";
import { counted, printable } from "../../text/text.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../command.ts";
import { filesOf, readEntrants } from "../compare/entries.ts";
import { DEFAULT_COUNT, planComparison } from "../compare/plan_comparison.ts";
import { playEntrants } from "../compare/play_entrants.ts";
import { Exports } from "../exports.ts";
import { UNSEEN_OPTIONS } from "../inputs/challenge.ts";
import { COLUMN_OPTION } from "../inputs/word_list.ts";
import type { Arguments } from "../options/arguments.ts";
import { BUILD_OPTION, buildLimitsOf } from "../options/build_option.ts";
import { csvFormOf, EXCEL_OPTION } from "../options/excel_option.ts";
import { RULE_OPTIONS } from "../options/rule_options.ts";
import { SEED_OPTION, TIMEOUT_OPTIONS, timeoutsOf } from "../options/shared_options.ts";
import { prepareFeedbackFolder, writeFeedback } from "../review/feedback.ts";

function reportTrouble({ name, run, neverStarted }: Entry): void {
  for (const warning of warningsAbout(run)) warn(`${printable(name)}: ${warning}`);
  const trouble = neverStarted ? run.fault!.message : run.fault && describeShortfall(run);
  if (trouble) stderr.print(`gallows: ${printable(name)}: ${trouble}\n`);
}

async function giveFeedback(
  folder: string,
  challenge: Challenge,
  entries: readonly Entry[],
  signal: AbortSignal,
): Promise<void> {
  // A skill that was left out is worth the wait here.
  const pages = entries.map(({ name, run, skill }) => {
    return { name, run, skill: skill?.skill ? skill : undefined };
  });
  const { length } = await writeFeedback(folder, challenge, pages, { signal });
  const of = length < entries.length ? ` of ${entries.length}` : "";
  stderr.print(`Wrote ${counted(length, "review page")}${of} in ${folder}`);
}

async function runComparison(args: Arguments): Promise<number> {
  const [source, ...typed] = positionalsOf(compare, args, ["WORDS", "ENTRY"], Infinity);
  const timeouts = timeoutsOf(args);
  const measure = args.choice("rank", MEASURES) ?? "score";
  const csvForm = csvFormOf(args);
  const entrants = readEntrants(typed, args.all("param"));
  const inputs = [source, ...args.all("dictionary"), ...filesOf(entrants)];
  const exports = new Exports(args, ["json", "csv", "markdown"], inputs);
  const setup = await planComparison(source, entrants, measure, args);
  const signal = catchInterrupts();
  const limits = buildLimitsOf(args, signal);
  const feedback = args.text("feedback");
  if (feedback) prepareFeedbackFolder(feedback);

  const entries = await playEntrants(setup, timeouts, limits);
  entries.forEach(reportTrouble);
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
source file, a folder or a program (built if need be), a quoted shell command,
builtin:NAME, or a saved RUN.json or ALL.json#ENTRY, whose words the others then
play. One that fails loses its unfinished words, and makes the exit code 3.`,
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
    { name: "skip-dictionary", help: "do not send the word list to the solvers" },
    COLUMN_OPTION,
    ...TIMEOUT_OPTIONS,
    BUILD_OPTION,
    ...inGroup("Output", [
      { name: "json", value: "FILE", help: "write the ranking with every run (- is stdout)" },
      { name: "csv", value: "FILE", help: "write a row for each entry" },
      EXCEL_OPTION,
      { name: "markdown", value: "FILE", help: "append the table, as for a CI job" },
      { name: "feedback", value: "DIR", help: "write each entry's review page there" },
    ]),
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  run: runComparison,
};
