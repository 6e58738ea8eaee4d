import { resolve } from "@std/path";
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../../cli/command.ts";
import { Exports } from "../../cli/exports.ts";
import {
  EXCEL_OPTION,
  listFilesOf,
  RULE_OPTIONS,
  SEPARATOR_OPTION,
  timeLimitOption,
  UNSEEN_OPTIONS,
} from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import { withProgress } from "../../cli/progress_line.ts";
import { KEEP_GOING_OPTION, SANDBOX_OPTIONS } from "../../cli/solver_options.ts";
import type { PlayedEntrant } from "../../core/run/comparison.ts";
import { describePlan } from "../../core/run/planning.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import type { Runtimes } from "../../runner/hand_ins/build.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type FeedbackEntry, subjectOf, writeFeedback } from "../review/cli/write_feedback.ts";
import { prepareFeedbackFolder } from "../review/store.ts";
import {
  COMPARISON_OPTIONS,
  type ComparisonOptions,
  comparisonOptionsOf,
  feedbackEntryOf,
  printRanking,
  reportPages,
  reportProblems,
  runtimesOf,
} from "./cli/comparison.ts";
import { makeRankingCsv, makeRankingJson, makeRankingMarkdown } from "./ranking/exports.ts";
import { rankEntries } from "./ranking/ranking.ts";
import { describeComparison } from "./ranking/table.ts";
import { type Entrant, filesOf, readEntrants } from "./runner/entrants.ts";
import { type ComparisonSetup, planComparison } from "./runner/plan.ts";
import { playEntrants } from "./runner/play.ts";

interface CompareOptions extends ComparisonOptions {
  entries: readonly string[];
  params: readonly string[];
}

function readOptions(args: Arguments): CompareOptions {
  const [source, ...entries] = positionalsOf(compare, args, ["WORDS", "ENTRY"], Infinity);
  return { ...comparisonOptionsOf(source, args), entries, params: args.all("param") };
}

/** What the entries run in. A sandbox refuses shell commands, since they could name any file. */
function runtimesFor(options: CompareOptions, entrants: readonly Entrant[]): Runtimes {
  const command = entrants.find(({ kind }) => kind === "command");
  if (command && options.runtimes.isSandboxed) {
    throw new UserError(
      `--sandbox cannot run the command ${quote(command.label)}. Name its file or folder.`,
    );
  }
  const saved = entrants.filter(({ kind }) => kind === "saved");
  const handIns = entrants.flatMap((entrant) => entrant.kind === "path" ? [entrant.path] : []);
  return runtimesOf(options, [...filesOf(saved), ...handIns]);
}

/** Says when a saved run sets the terms, since a wildcard may have matched it unnoticed. */
function reportSavedTerms({ entrants, plan }: ComparisonSetup): void {
  const saved = entrants.find(({ kind }) => kind === "saved");
  if (!saved || entrants.every(({ kind }) => kind === "saved")) return;
  stderr.print(
    `${saved.label} is a saved run, so it sets the terms for every entry: ${describePlan(plan)}. ` +
      "Leave it out to choose them yourself.",
  );
}

async function giveFeedback(
  folder: string,
  { challenge, measure, entrants }: ComparisonSetup,
  entries: readonly PlayedEntrant[],
  signal: AbortSignal,
): Promise<void> {
  const pages = await Promise.all(entries.map(async (entry, at): Promise<FeedbackEntry> => {
    const page = feedbackEntryOf(entry, measure);
    if (entrants[at].kind !== "path") return page;
    return { ...page, subject: await subjectOf(resolve(entry.label)), longName: entry.label };
  }));
  reportPages(folder, await writeFeedback(folder, challenge, pages, signal), pages);
}

async function runComparison(options: CompareOptions): Promise<number> {
  const { lists, measure, timeouts, csvForm, feedback } = options;
  const entrants = await readEntrants(options.entries, options.params, warn, options.call);
  const exports = new Exports(options.exportFiles, [...listFilesOf(lists), ...filesOf(entrants)]);
  const runtimes = runtimesFor(options, entrants);
  const setup = await planComparison(options, entrants, warn);
  reportSavedTerms(setup);
  const signal = catchInterrupts();
  if (feedback) prepareFeedbackFolder(feedback);

  const limits = { ...runtimes, seconds: options.buildSeconds, signal };
  const entries = await playEntrants(setup, timeouts, limits, withProgress);
  for (const entry of entries) reportProblems(entry, lists);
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
  printRanking(exports.console, description, ranking);
  if (feedback && !signal.aborted) await giveFeedback(feedback, setup, entries, signal);

  if (signal.aborted) return EXIT.interrupted;
  if (entries.some(({ run }) => run.fault)) return EXIT.fault;
  return written ? EXIT.ok : EXIT.usage;
}

/** `gallows compare`. */
export const compare: Command = {
  name: "compare",
  usage: "[options] WORDS ENTRY...",
  description: `Plays every entry on the same words and ranks them. An ENTRY is a source file or
a folder (built if need be), a program, FILE:FUNCTION, a quoted shell command,
builtin:NAME, or a saved RUN.json or ALL.json#ENTRY, whose words the others then
play. An entry that fails loses its unfinished words, and the exit code is 3.`,
  examples: [
    'gallows compare en "python3 old.py" "python3 new.py" builtin:frequency',
    "gallows compare en versions/* --rank skill --feedback pages",
    'gallows compare en "./solver --depth {d}" --param d=1,2,3',
  ],
  options: [
    ...COMPARISON_OPTIONS,
    timeLimitOption(),
    ...SANDBOX_OPTIONS,
    { name: "param", value: "NAME=A,B", help: "repeat an entry for each value of {NAME}" },
    KEEP_GOING_OPTION,
    ...inGroup("Output", [
      { name: "json", value: "FILE", help: "write the ranking with every run (- is stdout)" },
      FORCE_OPTION,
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
