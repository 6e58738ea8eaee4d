import type { Round } from "../../contest/round.ts";
import { defaultSettings, type Settings } from "../../contest/settings.ts";
import { headOf } from "../../platform/files/files.ts";
import { warn } from "../../platform/terminal/terminal.ts";
import { makeGradebook } from "../../report/contest/gradebook.ts";
import { makeStandingsText } from "../../report/contest/standings_table.ts";
import { describeSuspicions } from "../../report/contest/suspicions.ts";
import { PlayersFile } from "../../server/contest/players_file.ts";
import { ContestFiles } from "../../server/folder/contest_files.ts";
import type { StoredContest } from "../../server/folder/find_contests.ts";
import { RecordJudge } from "../../server/folder/judge_record.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { makeStandingsHtml } from "../../web/standings/page.ts";
import { type Command, EXIT, inGroup, positionalsOf } from "../command.ts";
import { Exports } from "../exports.ts";
import { COLUMN_OPTION } from "../inputs/word_list.ts";
import type { Arguments } from "../options/arguments.ts";
import { csvFormOf, EXCEL_OPTION } from "../options/excel_option.ts";
import { chooseContest } from "../results/choose_contest.ts";
import { findLists } from "../results/find_lists.ts";
import { judgeRound } from "../results/judge_round.ts";
import { writePlayerFeedback } from "../results/player_feedback.ts";
import { prepareFeedbackFolder } from "../review/feedback.ts";
import { DEFAULTS } from "../server/options.ts";
import { rankingOf } from "../server/settings.ts";

const FORMATS = ["csv", "html"] as const;

/** The players file may be the only place where the tokens are. */
function checkNotPlayersFile(args: Arguments, option: string): void {
  const path = args.text(option);
  if (path === undefined || !/(?:^|[,;\t])"?token"?(?:[,;\t]|$)/im.test(headOf(path))) return;
  throw new UserError(`--${option} ${quote(path, 200)} holds players' tokens. Name another file.`);
}

/** What the server last ran with, but for what the options change. */
function settingsOf(contest: StoredContest, files: ContestFiles, args: Arguments): Settings {
  const stored = files.loadSettings() ?? defaultSettings(contest.setup, contest.folder.name);
  const players = args.text("players");
  return {
    ...stored,
    ranking: rankingOf(args, stored.terms) ?? stored.ranking,
    classList: players === undefined ? stored.classList : new PlayersFile(players, warn).classList,
  };
}

/** Without the words there is no skill, check or review, but what is stored can still be shown. */
function reportMissingList(round: Round, args: Arguments): void {
  const name = quote(round.settings.terms.list.name);
  const fix = `the folder has no copy of the word list ${name}. Give it with --words.`;
  if (args.has("feedback")) throw new UserError(`--feedback needs the words, but ${fix}`);
  if (round.standings().some(({ state }) => state === "judging")) {
    throw new UserError(`ranking by skill needs the words, but ${fix}`);
  }
  warn(`some runs may lack a skill, or a check for being implausible: ${fix}`);
}

/** Shows and exports a contest's results from its folder. */
export const results: Command = {
  name: "results",
  usage: "[DIR] [options]",
  summary: "show a contest's standings, and write its gradebook",
  description: `Prints the standings in a server's results folder (${DEFAULTS.results}). It needs no
server, and changes nothing there. Of several rounds, it shows the last played.`,
  examples: [
    "gallows results gallows-results --round final --csv grades.csv --excel",
    "gallows results gallows-results --html standings.html --feedback reviews",
  ],
  options: [
    { name: "round", value: "NAME", help: "show this round" },
    { name: "contest", value: "N", help: "show this one of the contests that it lists" },
    { name: "csv", value: "FILE", help: "write the gradebook: a row for each listed player" },
    EXCEL_OPTION,
    { name: "html", value: "FILE", help: "write the standings as a page to publish" },
    { name: "feedback", value: "DIR", help: "write a review page for each player" },
    ...inGroup("In place of what the server stored", [
      { name: "rank", value: "HOW", help: "rank by the best score, the last, or skill" },
      { name: "players", value: "FILE", help: "the players file" },
      { name: "words", value: "WORDS", help: "the word list" },
      { name: "dictionary", value: "FILE", help: "with --words, the list that players were sent" },
      COLUMN_OPTION,
    ]),
  ],
  async run(args: Arguments): Promise<number> {
    const [path = DEFAULTS.results] = positionalsOf(results, args, [], 1);
    const form = csvFormOf(args);
    const inputs = ["players", "words", "dictionary"].flatMap((name) => args.all(name));
    const exports = new Exports(args, FORMATS, inputs);
    for (const format of FORMATS) checkNotPlayersFile(args, format);
    const contest = chooseContest(path, args);
    const { folder, setup, attempts } = contest;
    const files = await ContestFiles.of(folder, setup);
    const round = files.loadRound(settingsOf(contest, files, args), attempts);

    const challenge = await findLists(contest, files, args);
    if (!challenge) reportMissingList(round, args);
    const feedback = args.text("feedback");
    if (feedback !== undefined) prepareFeedbackFolder(feedback);
    const reviewable = challenge && { round, folder, challenge, judge: new RecordJudge(challenge) };
    if (reviewable) await judgeRound(round, folder, reviewable.judge, args.has("csv"));

    exports.console.print(makeStandingsText(round));
    const unlisted = round.unlisted().map((player) => quote(player)).join(", ");
    if (unlisted) warn(`these have played, but are not listed, so they have no row: ${unlisted}.`);
    describeSuspicions(round).forEach(warn);
    const written = await exports.write({
      csv: () => makeGradebook(round, form),
      html: () => makeStandingsHtml(round),
    });
    if (feedback !== undefined && !await writePlayerFeedback(feedback, reviewable!)) {
      return EXIT.interrupted;
    }
    return written ? EXIT.ok : EXIT.usage;
  },
};
