import { pointsForForfeit } from "../../../core/rules.ts";
import type { Measure, PlayedEntrant } from "../../../core/run/comparison.ts";
import { describePlan, unusualTerms } from "../../../core/run/planning.ts";
import type { Plan } from "../../../core/run/run.ts";
import { describeScore, margin } from "../../../core/run/summary.ts";
import { findMismatch, secretsName } from "../../../core/run/terms.ts";
import { makeTextTable, type TextColumn } from "../../../text/columns.ts";
import { duration, makeBar, signed } from "../../../text/layout.ts";
import { grouped, printable, shorten } from "../../../text/text.ts";
import type { RankedEntrant, Ranking } from "./ranking.ts";

/** A ranking as people read it. Names in the cells are not yet printable. */
export interface RankingTable {
  columns: TextColumn[];
  rows: string[][];
}

type RankingColumn = [
  title: string,
  align: TextColumn["align"],
  cell: (standing: RankedEntrant) => string,
];

const BAR_WIDTH = 10;

function haveSameWords(entries: readonly PlayedEntrant[]): boolean {
  return entries.every(({ run }) => !findMismatch(run, entries[0].run));
}

/** What was played: the plan, unless saved runs had other words. */
export function describeComparison(plan: Plan, entries: readonly PlayedEntrant[]): string {
  if (haveSameWords(entries)) return describePlan(plan);
  return [`Different words from ${secretsName(plan)}`, ...unusualTerms(plan)].join(", ");
}

/** The whole number that is shown for an entry's score or skill, if it has one. */
export function figureOf({ score, measured }: RankedEntrant, measure: Measure): number | undefined {
  return measure === "score" ? score : measured ? Math.round(measured.mean) + 0 : undefined;
}

/**
 * An entry's score or skill with its interval. Scorings other than points are described in words.
 */
function describeMeasured(standing: RankedEntrant, measure: Measure): string {
  const { measured, run: { rules: { scoring } } } = standing;
  if (!measured) return "-";
  if (scoring !== "points") return describeScore(measured, scoring);
  return `${figureOf(standing, measure)} ${margin(measured)}`;
}

/** The verdict, with any flags: a fault, an implausible run, a late hand-in. */
function describeVerdict(
  { verdict, run, neverStarted, skill, student }: RankedEntrant,
): string {
  const marks = [
    run.fault && `fault: ${neverStarted ?? run.fault.kind}`,
    skill?.implausible && "implausible",
    student?.late && "late",
  ].filter(Boolean);
  return marks.length > 0 ? `${verdict} (${marks.join(", ")})` : verdict;
}

/** A bar starts at what losing every game would score, which is below zero when misses count. */
function barOf({ measured, run }: RankedEntrant, { standings: [first] }: Ranking): string {
  const floor = 1000 * pointsForForfeit(run.rules);
  const [own, top] = [measured, first.measured].map((figure) => (figure?.mean ?? floor) - floor);
  return makeBar(top > 0 ? own / top : 0, BAR_WIDTH);
}

function fieldsOf(ranking: Ranking): RankingColumn[] {
  const { measure, standings } = ranking;
  const inWords = standings.some(({ run }) => run.rules.scoring !== "points");
  const title = measure === "skill" ? "Skill (95%)" : inWords ? "In words (95%)" : "Score (95%)";
  const score: RankingColumn = ["Score", "right", ({ score }) => String(score)];
  const fields: (RankingColumn | false)[] = [
    ["#", "right", ({ rank }) => String(rank)],
    ["Entry", "left", ({ name }) => name],
    standings.some(({ student }) => student) &&
    ["Mark", "right", ({ student }) => String(student?.mark ?? "-")],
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
export function makeRankingTable(ranking: Ranking): RankingTable {
  const fields = fieldsOf(ranking);
  return {
    columns: fields.map(([title, align]) => ({ title, align })),
    rows: ranking.standings.map((standing) => fields.map(([, , cell]) => cell(standing))),
  };
}

/** Makes a name printable and short. It keeps the end too, since that is where a file's name is. */
function fitName(name: string): string {
  const letters = [...printable(name)];
  if (letters.length <= 48) return letters.join("");
  return shorten(letters.join(""), 15) + letters.slice(-32).join("");
}

/** A ranking for a terminal. */
export function makeRankingText(ranking: Ranking): string {
  const { columns, rows } = makeRankingTable(ranking);
  return makeTextTable(columns, rows.map((cells) => cells.with(1, fitName(cells[1]))));
}

const WIDTH = 31;

/** One entry's variants. The axis runs from the worst to the best, so they are dots, not bars. */
function makePlot(
  template: string,
  variants: readonly RankedEntrant[],
  { measure }: Ranking,
): string {
  // A fault's forfeits would stretch the axis until the other figures looked alike.
  const plotted = (variant: RankedEntrant): number | undefined =>
    variant.run.fault ? undefined : figureOf(variant, measure);
  const figures = variants.flatMap((variant) => plotted(variant) ?? []);
  const [low, high] = [Math.min(...figures), Math.max(...figures)];
  const dot = (figure: number | undefined): string => {
    if (figure === undefined) return "";
    const at = Math.round((WIDTH - 1) * (high > low ? (figure - low) / (high - low) : 0.5));
    return `${"·".repeat(at)}●`.padEnd(WIDTH, "·");
  };
  const [left, right] = [String(low), String(high)];
  const names = [...variants[0].setting!.values.keys()];
  const columns: TextColumn[] = [
    ...names.map((title): TextColumn => ({ title, align: "left" })),
    { title: measure === "skill" ? "Skill (95%)" : "Score (95%)", align: "right" },
    { title: high > low ? left + right.padStart(WIDTH - left.length) : "", align: "left" },
    { title: "Verdict", align: "left" },
  ];
  const rows = variants.map((variant) => [
    ...Array.from(variant.setting!.values.values(), fitName),
    describeMeasured(variant, measure),
    dot(plotted(variant)),
    describeVerdict(variant),
  ]);
  return `${printable(template)}\n${makeTextTable(columns, rows)}`;
}

/** A plot for each entry that was repeated for parameters, with the values in the order given. */
export function makePlots(ranking: Ranking): string[] {
  const variants = ranking.standings.filter(({ setting }) => setting)
    .sort((a, b) => a.given - b.given);
  const byTemplate = Map.groupBy(variants, ({ setting }) => setting!.template);
  return Array.from(byTemplate, ([template, own]) => makePlot(template, own, ranking));
}
