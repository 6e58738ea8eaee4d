// Simulates a class of known strengths, and reports how well each kind of round ranks it.
// Usage: deno run --allow-all scripts/bench/class.ts [LESSONS] [WORDS_AN_ATTEMPT]
import { Game } from "../../lib/core/game.ts";
import { HIRSIPUUTIN_RULES as rules } from "../../lib/core/rules.ts";
import { type GameRecord, recordGame } from "../../lib/core/run/run.ts";
import { drawWords } from "../../lib/core/word_list.ts";
import {
  type AttemptSummary,
  summarise,
} from "../../lib/features/contest/round/attempt_summary.ts";
import type { RankBy } from "../../lib/features/contest/round/settings.ts";
import { rankPlayers, type Result } from "../../lib/features/contest/round/standings.ts";
import { SkillEstimator } from "../../lib/features/review/skill/skill.ts";
import { loadWordList } from "../../lib/lists/store.ts";
import { makeTextTable } from "../../lib/text/columns.ts";
import { makeClass, runOf, type Student } from "./class/students.ts";

const STUDENTS = 30;
const ATTEMPTS = 3;
const [LESSONS = 20, COUNT = 200] = Deno.args.map(Number);

/** What one student played in one lesson. */
interface Played {
  /** On the words that everyone got. */
  seeded: AttemptSummary;
  fresh: AttemptSummary[];
}

/** A kind of round: its name, its ranking, and which attempts the student at each place makes. */
type Way = [string, RankBy, (played: Played, place: number) => AttemptSummary[]];

const uneven: Way[2] = ({ fresh }, place) => place % 2 === 0 ? fresh.slice(0, 1) : fresh;
const WAYS: Way[] = [
  ["one seed, 1 attempt", "best", ({ seeded }) => [seeded]],
  ["fresh, 1 attempt", "best", ({ fresh }) => fresh.slice(0, 1)],
  ["fresh, 3 attempts", "best", ({ fresh }) => fresh],
  ["fresh, 3 attempts", "last", ({ fresh }) => fresh],
  ["fresh, half use 1 and half 3", "best", uneven],
  ["fresh, 1 attempt", "skill", ({ fresh }) => fresh.slice(0, 1)],
  ["fresh, 3 attempts", "skill", ({ fresh }) => fresh],
  ["fresh, half use 1 and half 3", "skill", uneven],
];

const { identity, words: secrets } = await loadWordList("en");
const terms = { list: identity, dictionary: null, rules, skipDictionary: false };
const students = makeClass({ terms, secrets, dictionary: secrets }, STUDENTS);
const estimator = new SkillEstimator(secrets, rules);
let [seeds, records] = [0n, 0];

const draw = (): string[] => drawWords(secrets, COUNT, ++seeds);
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function judged(player: string, games: GameRecord[], plausibilityOnly: boolean): AttemptSummary {
  const run = runOf(terms, player, games);
  const judgement = { ...estimator.judge(run, { plausibilityOnly }), plausibilityOnly };
  return { ...summarise(String(records++).padStart(9, "0"), run), judgement };
}

function playLesson(): Played[] {
  const shared = draw();
  const play = ({ name, games }: Student, words: string[]): AttemptSummary =>
    judged(name, words.map((word) => games.get(word)!), words === shared);
  return students.map((student) => ({
    seeded: play(student, shared),
    fresh: Array.from({ length: ATTEMPTS }, () => play(student, draw())),
  }));
}

/** Each student's result by the server's own ranking, strongest student first. */
function resultsOf(lesson: Played[], [, ranking, attemptsOf]: Way): Result[] {
  const histories = lesson.map((played, place) => ({
    player: students[place].name,
    attempts: attemptsOf(played, place).map((attempt) => ({ ...attempt, setAside: false })),
    attemptsLeft: null,
    granted: 0,
  }));
  const standings = rankPlayers(histories, ranking);
  return students.map(({ name }) => standings.find(({ player }) => player === name)!.result!);
}

function rowOf(way: Way, lessons: Played[][]): string[] {
  const all = lessons.map((lesson) => resultsOf(lesson, way));
  const each = (measure: (result: Result, place: number, results: Result[]) => number[]): number =>
    mean(all.flatMap((results) => results.flatMap(measure)));
  return [
    way[0],
    way[1],
    percent(each(({ rank }, at, results) => results.slice(at + 1).map((b) => +(rank < b.rank)))),
    percent(each(({ rank }, place) => place < 10 ? [+(rank <= 10)] : [])),
    each(({ rank }, place) => [Math.abs(rank - 1 - place)]).toFixed(1),
    each(({ figure }, place) => [figure - students[place].strength]).toFixed(0),
  ];
}

/** A student who has logged the words, and names each with one guess. */
function replayLogged(plausibilityOnly: boolean): AttemptSummary {
  const games = draw().map((word) => {
    const game = new Game(word, rules);
    game.guess(word);
    return recordGame(game);
  });
  return judged("replayer", games, plausibilityOnly);
}

const lessons = Array.from({ length: LESSONS }, playLesson);
const strengths = [0, 9, 19, STUDENTS - 1].map((place) => students[place].strength.toFixed(0));
console.log(`${LESSONS} lessons of ${STUDENTS} students, ${COUNT} words of en an attempt.`);
console.log(`True strengths of the 1st, 10th, 20th and last: ${strengths.join(", ")}.\n`);
const titles = ["Words", "--rank", "Pairs in order", "Top ten found", "Places off", "Overrated by"];
console.log(makeTextTable(
  titles.map((title, at) => ({ title, align: at < 2 ? "left" : "right" })),
  WAYS.map((way) => rowOf(way, lessons)),
));

const honest = lessons.flat().flatMap(({ seeded, fresh }) => [seeded, ...fresh]);
const replays = lessons.flatMap(() => [replayLogged(true), replayLogged(false)]);
const marked = (runs: AttemptSummary[]): string =>
  `${runs.filter(({ judgement }) => judgement!.implausible).length} of ${runs.length}`;
console.log(`\nMarked implausible: ${marked(honest)} honest runs, ${marked(replays)} replays.`);
