import { pointsForForfeit } from "../../rules/rules.ts";
import type { Plan } from "../../run/run.ts";
import { findMismatch, secretsName } from "../../run/terms.ts";
import { grouped, printable, shorten } from "../../text/text.ts";
import { type Column, duration, makeBar, makeTextTable, margin, signed } from "../layout.ts";
import type { Entry, Measure, Ranking, Standing } from "./ranking.ts";
import { describePlan, describeScore, unusualTerms } from "../summary.ts";

/** A ranking as people read it. Names in the cells are not yet printable. */
export interface Table {
  columns: Column[];
  rows: string[][];
}

type Field = [title: string, align: Column["align"], cell: (standing: Standing) => string];

const BAR_WIDTH = 10;

function haveSameWords(entries: readonly Entry[]): boolean {
  return entries.every(({ run }) => !findMismatch(run, entries[0].run));
}

/** What was played: the plan, unless saved runs had other words. */
export function describeComparison(plan: Plan, entries: readonly Entry[]): string {
  if (haveSameWords(entries)) return describePlan(plan);
  return [`Different words from ${secretsName(plan)}`, ...unusualTerms(plan)].join(", ");
}

/** The whole number that is shown for an entry's score or skill, if it has one. */
export function figureOf({ score, measured }: Standing, measure: Measure): number | undefined {
  return measure === "score" ? score : measured ? Math.round(measured.mean) + 0 : undefined;
}

/** An entry's score or skill with its interval: in words, unless it is of points. */
export function describeMeasured(standing: Standing, measure: Measure): string {
  const { measured, run: { rules: { scoring } } } = standing;
  if (!measured) return "-";
  if (scoring !== "points") return describeScore(measured, scoring);
  return `${figureOf(standing, measure)} ${margin(measured)}`;
}

/** The verdict, and what else must be known to read the row. */
export function describeVerdict({ verdict, run, neverStarted, skill }: Standing): string {
  const marks = [
    run.fault && `fault: ${neverStarted ?? run.fault.kind}`,
    skill?.implausible && "implausible",
  ].filter(Boolean);
  return marks.length > 0 ? `${verdict} (${marks.join(", ")})` : verdict;
}

/** A bar starts at what losing every game would score, which is below zero when misses count. */
function barOf({ measured, run }: Standing, { standings: [first] }: Ranking): string {
  const floor = 1000 * pointsForForfeit(run.rules);
  const [own, top] = [measured, first.measured].map((figure) => (figure?.mean ?? floor) - floor);
  return makeBar(top > 0 ? own / top : 0, BAR_WIDTH);
}

function fieldsOf(ranking: Ranking): Field[] {
  const { measure, standings } = ranking;
  const inWords = standings.some(({ run }) => run.rules.scoring !== "points");
  const title = measure === "skill" ? "Skill (95%)" : inWords ? "In words (95%)" : "Score (95%)";
  const score: Field = ["Score", "right", ({ score }) => String(score)];
  const fields: (Field | false)[] = [
    ["#", "right", ({ rank }) => String(rank)],
    ["Entry", "left", ({ name }) => name],
    measure === "score" && inWords && score,
    [title, inWords ? "left" : "right", (entry) => describeMeasured(entry, measure)],
    ["", "left", (entry) => barOf(entry, ranking)],
    measure === "skill" && score,
    measure === "skill" &&
    ["Luck", "right", ({ skill }) => skill?.skill ? signed(skill.luck!) : "-"],
    !haveSameWords(standings) && ["Words", "right", ({ run }) => grouped(run.words.length)],
    ["Lost", "right", ({ lost }) => String(lost)],
    ["Guesses", "right", (entry) => entry.run.games[0] ? entry.guessesPerWord.toFixed(2) : "-"],
    ["Answer", "right", ({ answerMs }) => duration(answerMs)],
    ["vs leader", "right", ({ difference: by }) => by ? `${signed(by.mean)} ${margin(by)}` : ""],
    ["Verdict", "left", describeVerdict],
  ];
  return fields.filter((field) => field !== false);
}

/** The columns that suit this ranking, and a row for each entry. */
export function makeRankingTable(ranking: Ranking): Table {
  const fields = fieldsOf(ranking);
  return {
    columns: fields.map(([title, align]) => ({ title, align })),
    rows: ranking.standings.map((standing) => fields.map(([, , cell]) => cell(standing))),
  };
}

/** Makes a name printable and short. It keeps the end too, since that is where a file's name is. */
export function fitName(name: string): string {
  const letters = [...printable(name)];
  if (letters.length <= 48) return letters.join("");
  return shorten(letters.join(""), 15) + letters.slice(-32).join("");
}

/** A ranking for a terminal. */
export function makeRankingText(ranking: Ranking): string {
  const { columns, rows } = makeRankingTable(ranking);
  return makeTextTable(columns, rows.map((cells) => cells.with(1, fitName(cells[1]))));
}
