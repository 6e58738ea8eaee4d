import { escape } from "@std/html/entities";
import { describePlan } from "../run/planning.ts";
import { meanAnswerMs, pointsByWord, type Run, totalsOf } from "../run/run.ts";
import { estimateScore } from "../run/statistics.ts";
import type { TextColumn } from "../text/columns.ts";
import { printable } from "../text/text.ts";
import type { GateResult } from "./gates.ts";
import { duration, margin } from "./layout.ts";
import { notesAbout } from "./ranking/notes.ts";
import type { Ranking } from "./ranking/ranking.ts";
import { makePlots, makeRankingTable } from "./ranking/table.ts";
import { describeRunScore, describeShortfall } from "./summary.ts";

const MARKS = { passed: "✅", failed: "❌", skipped: "⏭️" } as const;

/**
 * What starts a mention or a reference on GitHub or GitLab: `@name`, `#1`, `GH-1`, `!1`, `~label`,
 * `%milestone`, `$1`, `&1`. They look for these in the rendered text, where a backslash is gone.
 */
const REFERENCE_MARK = /[@#!~%$&](?=[\p{L}\p{N}_.])|[~%](?=")|\bGH-(?=\d)/giu;

/** Invisible, and unlike a zero-width space no place to break the line. */
const WORD_JOINER = "\u2060";

function withoutReferences(text: string): string {
  return printable(text).replace(REFERENCE_MARK, `$&${WORD_JOINER}`);
}

/** Keeps text from becoming markup, HTML, a link, a mention or another cell. */
function literal(text: string): string {
  return withoutReferences(text).replace(/[\\`*_[\]#!|~$@]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[&<>]/g, (character) => escape(character));
}

function preformatted(text: string): string {
  return `<pre>${text.split("\n").map((line) => escape(withoutReferences(line))).join("\n")}</pre>`;
}

function makeTable(columns: readonly TextColumn[], rows: readonly string[][]): string {
  return [
    columns.map(({ title }) => title),
    columns.map(({ align }) => align === "left" ? ":--" : "--:"),
    ...rows.map((cells) => cells.map((cell) => literal(cell.trim()))),
  ].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Starts on a fresh line, since it is appended to whatever a job summary holds. */
function makeSection(title: string, played: string, blocks: readonly string[]): string {
  const all = [`### ${literal(title)}`, `${literal(played)}.`, ...blocks];
  return `\n${all.filter((block) => block !== "").join("\n\n")}\n`;
}

/** A section about one run and its gates. */
export function makeRunMarkdown(run: Run, gates: readonly GateResult[]): string {
  const { won, lost, score } = totalsOf(run);
  const shortfall = describeShortfall(run);
  const inWords = describeRunScore(run);
  const columns = ["Score (95%)", "Won", "Lost", "Time per answer"]
    .map((title): TextColumn => ({ title, align: "right" }));
  const interval = margin(estimateScore(pointsByWord(run), run.rules.scoring));
  const figures = [`${score} ${interval}`, `${won}`, `${lost}`, duration(meanAnswerMs(run.times))];
  return makeSection(`Gallows: ${run.player}`, describePlan(run), [
    makeTable(columns, [figures]),
    inWords ? `In words: ${literal(inWords)}.` : "",
    gates.flatMap(({ name, status, reason, details }) => [
      `- ${MARKS[status]} \`--${name}\` ${status}: ${literal(reason)}.`,
      ...details.map((line) => `  - ${literal(line)}`),
    ]).join("\n"),
    shortfall ? preformatted(shortfall) : "",
  ]);
}

/** A section about a comparison. `played` says on what. */
export function makeRankingMarkdown(played: string, ranking: Ranking): string {
  const { columns, rows } = makeRankingTable(ranking);
  return makeSection("Gallows comparison", played, [
    makeTable(columns, rows),
    notesAbout(ranking).map((note) => `- ${literal(note)}`).join("\n"),
    ...makePlots(ranking).map(preformatted),
    ...ranking.standings.filter(({ run }) => run.fault).map(({ name, run }) =>
      preformatted(`${printable(name)}: ${describeShortfall(run)}`)
    ),
  ]);
}
