import { basename, resolve } from "@std/path";
import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../../cli/command.ts";
import { Exports, pathsOf } from "../../cli/exports.ts";
import {
  EXCEL_OPTION,
  listFilesOf,
  RULE_OPTIONS,
  SEPARATOR_OPTION,
  UNSEEN_OPTIONS,
} from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import { withProgress } from "../../cli/progress_line.ts";
import { KEEP_GOING_OPTION } from "../../cli/solver_options.ts";
import type { Measure, PlayedEntrant } from "../../core/run/comparison.ts";
import { describePlan } from "../../core/run/planning.ts";
import { statOf } from "../../platform/files.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { splitFunction } from "../../runner/functions/reference.ts";
import { makeStartFault } from "../../runner/hand_ins/prepare_solver.ts";
import { counted, quote } from "../../text/text.ts";
import {
  COMPARISON_OPTIONS,
  type ComparisonOptions,
  comparisonOptionsOf,
  feedbackEntryOf,
  outputsOf,
  printRanking,
  reportPages,
  reportProblems,
  runtimesOf,
} from "../compare/cli/comparison.ts";
import { makeMarksCsv, makeRankingJson, makeRankingMarkdown } from "../compare/ranking/exports.ts";
import { rankEntries } from "../compare/ranking/ranking.ts";
import type { Entrant } from "../compare/runner/entrants.ts";
import { type ComparisonSetup, planComparison } from "../compare/runner/plan.ts";
import { playEntrants } from "../compare/runner/play.ts";
import {
  type FeedbackEntry,
  subjectOf,
  writeFeedback,
  writeFeedbackZip,
} from "../review/cli/write_feedback.ts";
import { isZipName, otherPages, prepareFeedback } from "../review/store.ts";
import {
  type ClassMember,
  openDownload,
  reportOtherSolvers,
  unpackClass,
} from "./cli/class_members.ts";
import { OpenGradebook } from "./cli/gradebook_file.ts";
import {
  GRADEBOOK_OPTIONS,
  type GradebookRequest,
  gradebookRequestOf,
  markPointsOf,
  MARKS_OPTION,
} from "./cli/options.ts";
import { markedFigure, resolveScale } from "./cli/scale.ts";
import { describeScale, markFor, type MarkPoint, type MarkScale } from "./marks.ts";
import { whyUntried } from "./untried.ts";

interface MarkOptions extends ComparisonOptions {
  submissions: string;
  points?: readonly MarkPoint[];
  gradebook?: GradebookRequest;
}

function readOptions(args: Arguments): MarkOptions {
  const [source, submissions] = positionalsOf(mark, args, ["WORDS", "SUBMISSIONS"]);
  return {
    ...comparisonOptionsOf(
      source,
      args,
      args.has("gradebook") ? "filled-in gradebook" : "table of marks",
    ),
    keepGoing: true,
    submissions,
    points: markPointsOf(args),
    gradebook: gradebookRequestOf(args),
  };
}

function entrantOf({ label, folder }: ClassMember, call: string | undefined): Entrant {
  return { kind: "path", label, name: label, path: folder, call, isStudentFolder: true };
}

/** Names those who wrote a function where programs were expected, or the other way round. */
function reportOtherForm(played: readonly PlayedEntrant[], call: string | undefined): void {
  const names = played.filter(({ run: { command }, neverStarted }) =>
    !neverStarted && splitFunction(command[0])?.name !== call
  ).map(({ name }) => quote(name));
  if (names.length === 0) return;
  const how = call
    ? `have no working function ${call}, so they were run as programs`
    : "did not work as programs, so they were played as functions or notebooks";
  warn(`these ${how}: ${names.join(", ")}.`);
}

/** An entry with its mark. There is none if it could not be tried, through no fault of its own. */
function withMark(
  entry: PlayedEntrant,
  member: ClassMember,
  measure: Measure,
  scale: MarkScale | undefined,
): PlayedEntrant {
  const { student: { id, late }, name } = member;
  const untried = whyUntried(entry, member);
  const figure = markedFigure(entry, measure);
  const mark = untried?.isEmpty === false ? null : scale ? markFor(figure, scale).value : figure;
  const fault = untried ? makeStartFault(untried.message) : entry.run.fault;
  return {
    ...entry,
    student: { name, id, late, mark },
    neverStarted: untried ? untried.isEmpty ? "no program" : "cannot run" : entry.neverStarted,
    // Its command names a temporary folder.
    run: { ...entry.run, command: [], fault },
  };
}

async function giveFeedback(
  { submissions, feedback }: MarkOptions,
  scale: MarkScale | undefined,
  { challenge, measure }: ComparisonSetup,
  marked: readonly [PlayedEntrant, ClassMember][],
  signal: AbortSignal,
): Promise<void> {
  const isFolder = statOf(submissions)?.isDirectory;
  const pages = await Promise.all(
    marked.map(async ([entry, { student, label, moodleId }]): Promise<FeedbackEntry> => {
      const value = entry.student!.mark;
      return {
        ...feedbackEntryOf(entry, measure),
        forStudent: true,
        moodleId,
        // Two folders may each have a solver.py, and both pages are wanted.
        ...isFolder && !student.id &&
          {
            subject: await subjectOf(resolve(submissions, label)),
            longName: `${basename(resolve(submissions))}/${label}`,
          },
        mark: scale && value !== null ? markFor(markedFigure(entry, measure), scale) : undefined,
        isUnmarked: value === null,
        occasion: student.late ? "Handed in late." : undefined,
      };
    }),
  );
  const target = feedback!;
  const write = isZipName(target) ? writeFeedbackZip : writeFeedback;
  const paths = await write(target, challenge, pages, signal);
  reportPages(target, paths, pages);
  const others = isZipName(target) || signal.aborted ? [] : otherPages(target, paths);
  if (others.length > 0) {
    const example = quote(basename(others[0]));
    warn(`${target} also has ${counted(others.length, "earlier page")}, such as ${example}.`);
  }
}

async function markClass(options: MarkOptions): Promise<number> {
  const { lists, measure, points, feedback } = options;
  const inputs = [
    ...listFilesOf(lists),
    options.submissions,
    ...options.gradebook ? [options.gradebook.path] : [],
  ];
  const exports = new Exports(options.exportFiles, inputs);
  const runtimes = runtimesOf(options, inputs);
  const { sandbox } = runtimes;
  const gradebook = options.gradebook && new OpenGradebook(options.gradebook, points!);
  const download = openDownload(options.submissions, [
    ...inputs.filter((path) => path !== options.submissions),
    ...outputsOf(options),
  ]);
  const planned = await planComparison(options, [], warn);
  const members = unpackClass(download, gradebook);
  for (const member of members) reportOtherSolvers(member, options.call);
  if (feedback) {
    prepareFeedback(feedback, options.force, [...inputs, ...pathsOf(options.exportFiles)]);
  }

  const signal = catchInterrupts();
  const scale = points && await resolveScale(points, planned, signal);
  if (!sandbox) warn("the hand-ins run with your rights. On Linux, --sandbox isolates them.");
  const setup = {
    ...planned,
    entrants: members.map((member) => entrantOf(member, options.call)),
    skipsSkill: true,
  };
  const limits = { ...runtimes, seconds: options.buildSeconds, signal };
  const played = await playEntrants(setup, options.timeouts, limits, withProgress);
  if (signal.aborted) {
    stderr.print(
      `gallows: Interrupted. ${played.length} of ${members.length} hand-ins had finished. No marks are written.`,
    );
    return EXIT.interrupted;
  }

  const entries = played.map((entry, at) => withMark(entry, members[at], measure, scale));
  for (const entry of entries) reportProblems(entry, lists);
  reportOtherForm(played, options.call);
  const ranking = rankEntries(entries, measure);
  const basis = measure === "skill" ? "Marks, by skill" : "Marks";
  const marking = scale
    ? `${basis}: ${describeScale(scale)}`
    : `Without --marks, the mark is the ${measure}`;
  const description = `${describePlan(setup.plan)}. ${marking}.`;
  printRanking(exports.console, description, ranking);
  const unmarked = entries.filter(({ student }) => student!.mark === null).map(({ name }) =>
    quote(name)
  );
  if (unmarked.length > 0) {
    const hint = sandbox ? " The sandbox has no tools from your home folder." : "";
    warn(
      `these could not be tried, so their marks are left to you: ${unmarked.join(", ")}.${hint}`,
    );
  }
  const students = members.map(({ student }, at) => ({
    ...student,
    mark: entries[at].student!.mark,
  }));
  const written = await exports.write({
    json: () => makeRankingJson(ranking),
    csv: () => gradebook?.fill(students) ?? makeMarksCsv(ranking, options.csvForm),
    markdown: () => makeRankingMarkdown(description, ranking),
  });
  if (feedback) {
    await giveFeedback(
      options,
      scale,
      setup,
      entries.map((entry, at) => [entry, members[at]]),
      signal,
    );
  }
  if (written && !signal.aborted) gradebook?.printUploadSteps(feedback);
  return signal.aborted ? EXIT.interrupted : written ? EXIT.ok : EXIT.usage;
}

/** `gallows mark`. */
export const mark: Command = {
  name: "mark",
  usage: "[options] WORDS SUBMISSIONS",
  description: `Has every student's solver play the same words, and marks it. SUBMISSIONS is
Moodle's, Canvas's or Blackboard's download, or a zip or a folder with a file or
a folder for each student.
A fault costs one word, and the exit code is still 0.`,
  examples: [
    "gallows mark en class.zip --marks 11000=50,13500=100 --csv marks.csv",
    "gallows mark en class.zip --marks 13500=10 --gradebook in.csv --csv out.csv",
    "gallows mark en submissions --sandbox --call guess --feedback pages",
  ],
  options: [
    ...COMPARISON_OPTIONS,
    { ...KEEP_GOING_OPTION, help: "a fault loses one game (always on here)" },
    ...inGroup("Output", [
      MARKS_OPTION,
      { name: "csv", value: "FILE", help: "write a row for each student (- is stdout)" },
      EXCEL_OPTION,
      SEPARATOR_OPTION,
      ...GRADEBOOK_OPTIONS,
      { name: "feedback", value: "DIR", help: "write each student's page there, or in a .zip" },
      { name: "json", value: "FILE", help: "write the ranking with every run" },
      { name: "markdown", value: "FILE", help: "append the table" },
      FORCE_OPTION,
    ]),
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  run: (args) => markClass(readOptions(args)),
};
