import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { Exports, pathsOf } from "../../cli/exports.ts";
import { listFilesOf } from "../../cli/options.ts";
import { withProgress } from "../../cli/progress_line.ts";
import { describePlan } from "../../core/run/planning.ts";
import { freshSeed } from "../../platform/crypto.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { counted, grouped } from "../../text/text.ts";
import { outputsOf, runtimesOf } from "../compare/cli/comparison.ts";
import { makeMarksCsv, makeRankingJson, makeRankingMarkdown } from "../compare/ranking/exports.ts";
import { rankEntries } from "../compare/ranking/ranking.ts";
import { makeRankingText } from "../compare/ranking/table.ts";
import { planComparison } from "../compare/runner/plan.ts";
import { prepareFeedback } from "../review/store.ts";
import { type ClassMember, openDownload, unpackClass } from "./cli/class_members.ts";
import { giveFeedback } from "./cli/feedback.ts";
import { OpenGradebook } from "./cli/gradebook_file.ts";
import { MARK_OPTIONS, type MarkOptions, markOptionsOf } from "./cli/mark_options.ts";
import { entryOf, type MarkedMember, printDecisions, reportHandIn } from "./cli/report.ts";
import { resolveScale } from "./cli/scale.ts";
import { describeScale } from "./marks.ts";
import { type MarkingScheme, outcomeOf } from "./outcome.ts";
import { type ClassSetup, findStoredRuns, playClass } from "./runner/play_class.ts";
import { MarkingFolder } from "./store/marking_folder.ts";

/** Plays the hand-ins that are new or changed, and marks all. Undefined after Ctrl-C. */
async function markMembers(
  members: readonly ClassMember[],
  setup: ClassSetup,
  scheme: MarkingScheme,
): Promise<MarkedMember[] | undefined> {
  const { folder, limits } = setup;
  const slots = await findStoredRuns(members, setup, warn);
  const kept = slots.filter(({ stored }) => stored).length;
  stderr.print(
    `Playing ${counted(slots.length - kept, "hand-in")}. ` +
      (kept > 0
        ? `The runs of ${counted(kept, "unchanged hand-in")} are taken from`
        : "The runs are kept in") +
      ` ${folder.path}.`,
  );
  if (!limits.sandbox && kept < slots.length) {
    warn("with --no-sandbox, the hand-ins run with your rights.");
  }
  const played = await playClass(slots, setup, withProgress);
  if (limits.signal.aborted) {
    const finished = `${grouped(played.filter(Boolean).length)} of ${
      counted(members.length, "hand-in")
    }`;
    stderr.print(
      `gallows: Interrupted. ${finished} had finished. No marks are written. The same command goes on from there.`,
    );
    return undefined;
  }
  return members.map((member, at) => {
    return { member, handIn: played[at]!, outcome: outcomeOf(played[at]!, member, scheme) };
  });
}

function describeScheme({ measure, scale }: MarkingScheme): string {
  if (!scale) return `Without --marks, the mark is the ${measure}`;
  return `${measure === "skill" ? "Marks, by skill" : "Marks"}: ${describeScale(scale)}`;
}

async function markClass(options: MarkOptions): Promise<number> {
  const { lists, measure, points, unplayable, feedback, submissions, results, timeouts, call } =
    options;
  const ownFiles = [...listFilesOf(lists), ...options.gradebook ? [options.gradebook.path] : []];
  const inputs = [...ownFiles, submissions];
  const exports = new Exports(options.exportFiles, inputs);
  const gradebook = options.gradebook && await OpenGradebook.open(options.gradebook, points!);
  const download = openDownload(submissions, [...ownFiles, ...outputsOf(options), results]);
  // A new seed is not announced, since the class may already have its words.
  const words = { ...options.words, newSeed: freshSeed };
  const { challenge, plan: drawn } = await planComparison({ ...options, words }, [], warn);
  const members = unpackClass(download, gradebook);
  if (feedback) {
    prepareFeedback(feedback, options.force, [...inputs, ...pathsOf(options.exportFiles)]);
  }
  const folder = await MarkingFolder.open(results, drawn);
  const plan = words.seed === undefined ? folder.keepWords(drawn, challenge.secrets) : drawn;

  const signal = catchInterrupts();
  const limits = {
    ...runtimesOf(options, [...inputs, results]),
    seconds: options.buildSeconds,
    signal,
  };
  const setup = { challenge, plan, measure, timeouts, limits, call, folder };
  const scale = points && await resolveScale(points, { challenge, plan, measure }, signal);
  const scheme = { measure, scale, unplayable };
  const marked = await markMembers(members, setup, scheme);
  if (!marked) return EXIT.interrupted;

  const entries = marked.map(entryOf);
  for (const entry of entries) reportHandIn(entry, lists);
  const ranking = rankEntries(entries, measure);
  const description = `${describePlan(plan)}. ${describeScheme(scheme)}.`;
  exports.console.print(`${description}\n\n${makeRankingText(ranking)}`);
  const students = marked.map(({ member, outcome }) => ({
    ...member.student,
    mark: outcome.mark?.value ?? null,
  }));
  const written = await exports.write({
    json: () => makeRankingJson(ranking),
    csv: () => gradebook?.fill(students) ?? makeMarksCsv(ranking, options.csvForm),
    markdown: () => makeRankingMarkdown(description, ranking),
  });
  if (feedback) await giveFeedback(feedback, submissions, marked, setup, gradebook);
  const hasMarks = written && students.some(({ mark }) => mark !== null);
  if (hasMarks && !signal.aborted) gradebook?.printUploadSteps(feedback);
  printDecisions(exports.console, marked, !!limits.sandbox);
  return signal.aborted ? EXIT.interrupted : hasMarks ? EXIT.ok : EXIT.usage;
}

/** `gallows mark`. */
export const mark: Command = {
  name: "mark",
  usage: "[options] WORDS SUBMISSIONS",
  description: `Has every student's solver play the same words in a sandbox, and marks it.
SUBMISSIONS is Moodle's, Canvas's or Blackboard's download, or a zip or a folder
with a file or a folder for each student. A hand-in that does not play is left
to you, with the reason. A second run plays only what is new or changed.`,
  examples: [
    "gallows mark en class.zip --marks 11000=50,13500=100 --csv marks.csv",
    "gallows mark en class.zip --marks 13500=10 --gradebook in.csv --csv out.csv",
    "gallows mark en submissions --call guesser --unplayable 0 --feedback pages",
  ],
  options: MARK_OPTIONS,
  run(args): Promise<number> {
    const [source, submissions] = positionalsOf(mark, args, ["WORDS", "SUBMISSIONS"]);
    return markClass(markOptionsOf(source, submissions, args));
  },
};
