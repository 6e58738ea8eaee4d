import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { parse as parseCsv } from "@std/csv/parse";
import { CLASSIC_RULES } from "../../../lib/core/rules.ts";
import { parseRunJson } from "../../../lib/core/run/run_format.ts";
import {
  makeRankingCsv,
  makeRankingJson,
  makeRankingMarkdown,
} from "../../../lib/features/compare/ranking/exports.ts";
import { rankEntries } from "../../../lib/features/compare/ranking/ranking.ts";
import { makeRankingText } from "../../../lib/features/compare/ranking/table.ts";
import { makeRunCsv } from "../../../lib/features/referee/exports/csv.ts";
import { makeJunit } from "../../../lib/features/referee/exports/junit.ts";
import { makeRunMarkdown } from "../../../lib/features/referee/exports/markdown.ts";
import { checkGates } from "../../../lib/features/referee/gates.ts";
import { excelCsv, makeCsv } from "../../../lib/text/csv.ts";
import { duration, makeBar } from "../../../lib/text/layout.ts";
import { CRASH, NASTY, played, runOf, seeded, winWith } from "../../support/runs.ts";

const ENTITIES = { "&amp;": "&", "&quot;": '"', "&lt;": "<", "&gt;": ">" };
const unescape = (html) => html.replace(/&\w+;/g, (entity) => ENTITIES[entity]);

const RUN = runOf([played("-yö", ["@sum(1)", NASTY, "-yö"]), winWith(1)], { player: NASTY });
const FAULTED = { ...RUN, games: [], fault: { ...CRASH, message: `${NASTY}\n\n</pre>` } };
const RANKING = rankEntries([
  { label: NASTY, name: NASTY, run: FAULTED },
  { label: "a\nb", name: "a\nb", run: RUN },
]);

Deno.test("no format lets a control character through", () => {
  for (
    const text of [
      makeRunCsv(RUN),
      makeJunit(FAULTED, []),
      makeRunMarkdown(FAULTED, []),
      makeRankingCsv(RANKING),
      makeRankingJson(RANKING),
      makeRankingMarkdown("2 words", RANKING),
      makeRankingText(RANKING),
    ]
  ) assertNotMatch(text.replace(/\r?\n/g, ""), /[\p{Cc}\u202e]/u);
});

Deno.test("CSV keeps formulas as text and numbers as numbers", () => {
  const [header, first] = parseCsv(makeRunCsv(RUN));
  assertEquals(header, ["player", "word", "won", "hits", "misses", "points", "guesses"]);
  assertMatch(first[0], /^'=1\+1 <script>&"a"\|b,/);
  assertEquals(first.slice(1, 6), ["'-yö", "true", "1", "2", "11"]);
  assertMatch(first[6], /^'@sum\(1\) /);
  const [, , loser] = parseCsv(makeRankingCsv(RANKING));
  assertEquals([loser[1][0], loser[9], loser.at(-1)], ["'", "-12500", "exited"]);
});

Deno.test("no cell is a formula, whichever separator a spreadsheet expects", () => {
  const { text } = seeded(1);
  const cells = () => Array.from({ length: 3 }, () => text('x;,\t" =+-@\n', 0, 6));
  const rows = [["x;=1+1", 'x;"=1+1"', "x\t=1"], ...Array.from({ length: 500 }, cells)];
  for (const form of [undefined, excelCsv("fi")]) {
    const csv = makeCsv(["a", "b", "c"], rows, form);
    // However quotation marks are read, a cell starts after a separator or a line break.
    assertNotMatch(csv.replace(/, -x*(?=[";\r])/g, ""), /[;,\t\n][ "]*[=+\-@]/);
    assertEquals(parseCsv(csv, { separator: form ? ";" : "," }).length, 502);
  }
});

Deno.test("a dictionary's ending is no formula, unless it could call something", () => {
  const rows = [["die Katze, -n"], ["der Baum, -¨e"], ["a, -f(1)"], [" -n"]];
  assertEquals(parseCsv(makeCsv(["word"], rows)).slice(1).flat(), [
    "die Katze, -n",
    "der Baum, -¨e",
    "a,' -f(1)",
    "' -n",
  ]);
});

Deno.test("the form for Excel has a byte order mark, and the locale's separator", () => {
  const table = (form) => makeCsv(["name", "mean", "none"], [["Pöllö 1.5", -2.5, null]], form);
  assertEquals(table(undefined), "name,mean,none\r\nPöllö 1.5,-2.5,\r\n");
  for (const locale of ["en-GB", "no such tag", undefined]) {
    assertEquals(table(excelCsv(locale)), `\ufeff${table(undefined)}`);
  }
  assertMatch(table(excelCsv("de_CH.UTF-8")), /;-2\.5;/);
  assertMatch(table(excelCsv("de_CH", ";")), /;-2\.5;/);
  assertMatch(table(excelCsv("en", ";")), /;-2,5;/);
  assertMatch(table(excelCsv("de", ",")), /,-2\.5,/);
  assertEquals(table(excelCsv("de-DE")), "\ufeffname;mean;none\r\nPöllö 1.5;-2,5;\r\n");
});

Deno.test("in Markdown, nobody is mentioned and nothing is referred to", () => {
  const name = '@ann @_b org/repo#1 #2 GH-3 !4 ~bug %"v1" $5 &6 &#64;cy';
  const run = { ...FAULTED, player: name, fault: { ...CRASH, message: name } };
  const ranking = rankEntries([{ label: name, name, run }]);
  for (const markdown of [makeRunMarkdown(run, []), makeRankingMarkdown(name, ranking)]) {
    // GitHub and GitLab search the text as it is rendered, without its escapes.
    const rendered = unescape(markdown.replace(/\\(.)/g, "$1"));
    assertNotMatch(rendered, /[@#!~%$&][\w"]|GH-\d/);
    assertStringIncludes(rendered.replaceAll("\u2060", ""), name);
  }
});

Deno.test("a run's Markdown says a score of wins in words", () => {
  const run = runOf([played("yö", ["y", "ö"], CLASSIC_RULES)], { rules: CLASSIC_RULES });
  assertStringIncludes(makeRunMarkdown(run, []), "wins 100.0% (20.7 to 100.0)");
});

Deno.test("JUnit has a case for the run and one for each gate", () => {
  const gates = { minScore: 13000, maxLost: 0 };
  const xml = makeJunit(RUN, checkGates(RUN, gates));
  assertStringIncludes(xml, 'tests="3" failures="1" errors="0" skipped="0"');
  assertMatch(xml, /name="min-score">\s*<failure message="the score is 12500, and at least 13000/);
  const faulted = makeJunit(FAULTED, checkGates(FAULTED, gates));
  assertStringIncludes(faulted, 'tests="3" failures="1" errors="0" skipped="2"');
  for (const text of [xml, faulted]) assertNotMatch(text, /<script|<\/pre|\]\]>|&(?!\w+;|#39;)/);
});

Deno.test("Markdown keeps names from becoming markup or more cells", () => {
  const markdown = makeRankingMarkdown("2 words", RANKING);
  assertNotMatch(markdown, /<script|<\/pre>[^]*<\/pre>/);
  assertStringIncludes(markdown, '&lt;script&gt;&amp;"a"\\|b,\\*c\\* \\[x\\](http\\://e) \\`d\\`');
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  assertEquals(rows.map((row) => row.split(/(?<!\\)\|/).length), [11, 11, 11, 11]);
});

Deno.test("a comparison's JSON holds whole run records", () => {
  const [leader] = JSON.parse(makeRankingJson(RANKING)).entries;
  assertEquals([leader.entry, leader.score], ["a\nb", 12500]);
  assertEquals(parseRunJson(JSON.stringify(leader.run), "f"), RUN);
});

Deno.test("bars and times are written for people", () => {
  assertEquals([0, 0.55, 7, NaN].map((share) => makeBar(share, 3)), ["   ", "█▋ ", "███", "   "]);
  assertEquals([0, 0.018, 2.5, 999.9].map(duration), ["-", "18 µs", "2.5 ms", "1.0 s"]);
});
