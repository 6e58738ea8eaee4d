import { escape } from "@std/html/entities";
import { meanAnswerMs, type Plan, pointsByWord, type Run, totalsOf } from "../run/run.ts";
import { estimateScore } from "../run/statistics.ts";
import { printable } from "../text/text.ts";
import type { GateResult } from "./gates.ts";
import { type Column, duration, margin } from "./layout.ts";
import { RANKING_COLUMNS, rankingCells, type Standing } from "./ranking.ts";
import { describePlan, describeShortfall } from "./summary.ts";

const MARKS = { passed: "✅", failed: "❌", skipped: "⏭️" } as const;

/** Keeps text from becoming markup, HTML, a link, a mention or another cell. */
function literal(text: string): string {
  return printable(text).replace(/[\\`*_[\]#!|~$@]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[&<>]/g, (character) => escape(character));
}

function preformatted(text: string): string {
  return `<pre>${text.split("\n").map((line) => escape(printable(line))).join("\n")}</pre>`;
}

function makeTable(columns: readonly Column[], rows: readonly string[][]): string {
  return [
    columns.map(({ title }) => title),
    columns.map(({ align }) => align === "left" ? ":--" : "--:"),
    ...rows.map((cells) => cells.map((cell) => literal(cell.trim()))),
  ].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Starts on a fresh line, since it is appended to whatever a job summary holds. */
function makeSection(title: string, plan: Plan, blocks: readonly string[]): string {
  const all = [`### ${literal(title)}`, `${literal(describePlan(plan))}.`, ...blocks];
  return `\n${all.filter((block) => block !== "").join("\n\n")}\n`;
}

/** A section about one run and its gates. */
export function makeRunMarkdown(run: Run, gates: readonly GateResult[]): string {
  const { won, lost, score } = totalsOf(run);
  const shortfall = describeShortfall(run);
  const columns = ["Score (95%)", "Won", "Lost", "Time per answer"]
    .map((title): Column => ({ title, align: "right" }));
  const interval = margin(estimateScore(pointsByWord(run), run.rules.scoring));
  const figures = [`${score} ${interval}`, `${won}`, `${lost}`, duration(meanAnswerMs(run.times))];
  return makeSection(`Gallows: ${run.player}`, run, [
    makeTable(columns, [figures]),
    gates.flatMap(({ name, status, reason, details }) => [
      `- ${MARKS[status]} \`--${name}\` ${status}: ${literal(reason)}.`,
      ...details.map((line) => `  - ${literal(line)}`),
    ]).join("\n"),
    shortfall ? preformatted(shortfall) : "",
  ]);
}

/** A section about a comparison. */
export function makeRankingMarkdown(plan: Plan, standings: readonly Standing[]): string {
  return makeSection("Gallows comparison", plan, [
    makeTable(RANKING_COLUMNS, rankingCells(standings)),
    ...standings.filter(({ run }) => run.fault).map(({ label, run }) =>
      preformatted(`${printable(label)}: ${describeShortfall(run)}`)
    ),
  ]);
}
