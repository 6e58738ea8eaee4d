import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../../cli/command.ts";
import { type ExportFiles, exportFilesOf, Exports, pathsOf } from "../../cli/exports.ts";
import {
  challengeRequestOf,
  csvFormOf,
  DEFAULT_RESULTS,
  EXCEL_OPTION,
  LIST_OPTIONS,
  listFilesOf,
  SEPARATOR_OPTION,
} from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import { progressLine } from "../../cli/progress_line.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import type { ChallengeRequest } from "../../runner/load_challenge.ts";
import type { CsvForm } from "../../text/csv.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { OpenGradebook } from "../marking/cli/gradebook_file.ts";
import {
  GRADEBOOK_OPTIONS,
  type GradebookRequest,
  gradebookRequestOf,
  markPointsOf,
  MARKS_OPTION,
} from "../marking/cli/options.ts";
import { describeScale, type MarkPoint } from "../marking/marks.ts";
import { prepareFeedback } from "../review/store.ts";
import { chooseContest } from "./cli/choose_contest.ts";
import { checkRankable, roundOf } from "./cli/options.ts";
import { writePlayerFeedback } from "./cli/player_feedback.ts";
import { markedStudents, markRound, studentsOfClass } from "./cli/player_marks.ts";
import { makeStandingsHtml } from "./pages/standings/page.tsx";
import type { Round } from "./round/round.ts";
import {
  defaultSettings,
  describeUnverified,
  RANK_BY,
  type RankBy,
  type Settings,
} from "./round/settings.ts";
import { judgeRound, RecordJudge } from "./server/record_judge.ts";
import { ContestFiles } from "./store/contest_files.ts";
import { PlayersFile } from "./store/players_file.ts";
import { findLists, type StoredContest } from "./store/stored_contests.ts";
import { makeMarksText, makeRoundMarksCsv } from "./views/marks_table.ts";
import { describeSuspicions } from "./views/organiser_view.ts";
import { makeGradebook, makeStandingsText } from "./views/standings_table.ts";

interface ResultsOptions {
  path: string;
  round: string | null;
  /** The contest's number among those in the results folder. */
  contest?: number;
  ranking?: RankBy;
  players?: string;
  lists?: ChallengeRequest;
  exportFiles: ExportFiles<"csv" | "html">;
  csvForm: CsvForm;
  feedback?: string;
  force: boolean;
  points?: readonly MarkPoint[];
  gradebook?: GradebookRequest;
}

function readOptions(args: Arguments): ResultsOptions {
  const [path = DEFAULT_RESULTS] = positionalsOf(results, args, [], 1);
  args.exclude("contest", ["round"], "its number already says which round");
  return {
    path,
    round: roundOf(args),
    contest: args.integer("contest", 1),
    ranking: args.choice("rank", RANK_BY),
    players: args.text("players"),
    lists: args.has("words") ? challengeRequestOf(args.text("words")!, args) : undefined,
    exportFiles: exportFilesOf(args, {
      csv: args.has("gradebook") ? "filled-in gradebook" : "CSV of standings",
      html: "standings page",
    }),
    csvForm: csvFormOf(args),
    feedback: args.text("feedback"),
    force: args.has("force"),
    points: markPointsOf(args),
    gradebook: gradebookRequestOf(args),
  };
}

/**
 * The settings of a contest that has no settings file. Release 1.0 wrote none, and had only one
 * ranking. For a later release, the user must give the ranking.
 */
function settingsWithoutFile(
  { setup, folder }: StoredContest,
  files: ContestFiles,
  { ranking, players }: ResultsOptions,
): Settings {
  const missing = `${files.settingsPath} is missing`;
  if (files.exists && !ranking) {
    throw new UserError(
      `${missing}, so the ranking is not known. Give --rank best, last or skill, and --players ` +
        "if the contest listed them.",
    );
  }
  if (files.exists && !players) warn(`${missing}. Without --players, absent players are left out.`);
  return defaultSettings(setup, folder.name);
}

/** The settings that the server last ran with, overridden by the options. */
function settingsOf(
  contest: StoredContest,
  files: ContestFiles,
  options: ResultsOptions,
): Settings {
  const { ranking, players } = options;
  const stored = files.loadSettings() ?? settingsWithoutFile(contest, files, options);
  checkRankable(ranking, stored.terms);
  return {
    ...stored,
    ranking: ranking ?? stored.ranking,
    classList: players === undefined ? stored.classList : new PlayersFile(players, warn).classList,
  };
}

/** Without the word list, runs cannot be judged or reviewed, but stored results can be shown. */
function reportMissingList(round: Round, wantsFeedback: boolean): void {
  const name = quote(round.settings.terms.list.name);
  const fix = `the folder has no copy of the word list ${name}. Give it with --words.`;
  if (wantsFeedback) throw new UserError(`--feedback needs the words, but ${fix}`);
  if (round.standings().some(({ state }) => state === "judging")) {
    throw new UserError(`ranking by skill needs the words, but ${fix}`);
  }
  warn(`some runs may lack a skill estimate or a plausibility check: ${fix}`);
}

async function showResults(options: ResultsOptions): Promise<number> {
  const { players, lists, exportFiles, csvForm, feedback, points } = options;
  const inputs = [
    ...players ? [players] : [],
    ...lists ? listFilesOf(lists) : [],
    ...options.gradebook ? [options.gradebook.path] : [],
  ];
  const exports = new Exports(exportFiles, inputs);
  const gradebook = options.gradebook && await OpenGradebook.open(options.gradebook, points!);
  const contest = chooseContest(options.path, options.round, options.contest);
  const { folder, setup, attempts } = contest;
  const files = await ContestFiles.of(folder, setup);
  const round = files.loadRound(
    settingsOf(contest, files, options),
    await folder.markPlaying(attempts),
  );

  const students = gradebook ? studentsOfClass(gradebook.book, round.settings.classList) : [];
  gradebook?.rowsOf(students);

  const challenge = await findLists(contest, files, lists, warn);
  if (!challenge) reportMissingList(round, feedback !== undefined);
  if (feedback !== undefined) {
    prepareFeedback(feedback, options.force, [...inputs, ...pathsOf(exportFiles)]);
  }
  const reviewable = challenge && { round, folder, challenge, judge: new RecordJudge(challenge) };
  if (reviewable) {
    const show = (done: number, total: number): void =>
      stderr.status(progressLine(done, total, "runs judged"));
    await judgeRound(
      round,
      (record) => folder.load(record),
      reviewable.judge,
      exportFiles.has("csv"),
      show,
    );
    stderr.status("");
  }

  const marks = points && await markRound(round, points, folder, challenge);
  if (points && !marks) return EXIT.interrupted;
  exports.console.print(makeStandingsText(round));
  if (marks) {
    exports.console.print(
      `\nMarks: ${describeScale(marks.scale)}.\n\n${makeMarksText(marks.byPlayer)}`,
    );
  }
  const unlisted = round.unlisted().map((player) => quote(player)).join(", ");
  if (unlisted) {
    warn(
      `these players have played, but are not listed, so they have no row: ${unlisted}. ` +
        "Give a newer list with --players.",
    );
  }
  describeUnverified(round.settings, attempts).forEach(warn);
  describeSuspicions(round).forEach(warn);
  const written = await exports.write({
    csv: () =>
      !marks
        ? makeGradebook(round, csvForm)
        : gradebook?.fill(markedStudents(students, round, marks)) ??
          makeRoundMarksCsv(round, marks.byPlayer, marks.scores, csvForm),
    html: () => makeStandingsHtml(round),
  });
  const shown = new Map(marks?.byPlayer);
  for (const student of students) if (gradebook?.overrules(student)) shown.delete(student.name);
  const inMoodle = gradebook?.hasFeedbackIds ? students : [];
  const moodleIds = new Map(inMoodle.map(({ name, id }) => [name, id]));
  if (
    feedback !== undefined &&
    !await writePlayerFeedback(feedback, reviewable!, { marks: shown, moodleIds })
  ) {
    return EXIT.interrupted;
  }
  if (written) gradebook?.printUploadSteps(feedback);
  return written ? EXIT.ok : EXIT.usage;
}

/** Shows and exports a contest's results from its folder. */
export const results: Command = {
  name: "results",
  usage: "[DIR] [options]",
  description: `Prints the standings in a server's results folder (${DEFAULT_RESULTS}). It needs no
server, and changes nothing in the folder. If there are several rounds, it shows
the one that was played last.`,
  examples: [
    "gallows results gallows-results --round final --csv grades.csv --excel",
    "gallows results gallows-results --html standings.html --feedback reviews",
  ],
  options: [
    { name: "round", value: "NAME", help: "show this round" },
    { name: "contest", value: "N", help: "show contest number N, if the folder has several" },
    { name: "csv", value: "FILE", help: "write the gradebook: a row for each listed player" },
    EXCEL_OPTION,
    SEPARATOR_OPTION,
    { name: "html", value: "FILE", help: "write the standings as a page to publish" },
    { name: "feedback", value: "DIR", help: "write each player's review to a folder or .zip" },
    FORCE_OPTION,
    ...inGroup("Marking", [MARKS_OPTION, ...GRADEBOOK_OPTIONS]),
    ...inGroup("Overriding what the server stored", [
      { name: "rank", value: "HOW", help: "rank by the best score, the last, or skill" },
      { name: "players", value: "FILE", help: "the players file" },
      { name: "words", value: "WORDS", help: "the word list" },
      { name: "dictionary", value: "FILE", help: "with --words, the list that players were sent" },
      ...LIST_OPTIONS,
    ]),
  ],
  run: (args) => showResults(readOptions(args)),
};
