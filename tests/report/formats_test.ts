import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { parse as parseCsv } from "@std/csv/parse";
import { makeRankingCsv, makeRunCsv } from "../../lib/report/csv.ts";
import { checkGates } from "../../lib/report/gates.ts";
import { makeJunit } from "../../lib/report/junit.ts";
import { duration, makeBar } from "../../lib/report/layout.ts";
import { makeRankingMarkdown, makeRunMarkdown } from "../../lib/report/markdown.ts";
import { makeRankingText, rankEntries } from "../../lib/report/ranking.ts";
import { makeRankingJson } from "../../lib/report/ranking_json.ts";
import { parseRunJson } from "../../lib/run/run_format.ts";
import { shellLine } from "../../lib/text/shell.ts";
import { CRASH, NASTY, played, runOf, winWith } from "../support/runs.ts";

const RUN = runOf([played("-yö", ["@sum(1)", NASTY, "-yö"]), winWith(1)], { player: NASTY });
const FAULTED = { ...RUN, games: [], fault: { ...CRASH, message: `${NASTY}\n\n</pre>` } };
const STANDINGS = rankEntries([{ label: NASTY, run: FAULTED }, { label: "a\nb", run: RUN }]);

Deno.test("no format lets a control character through", () => {
  for (
    const text of [
      makeRunCsv(RUN),
      makeJunit(FAULTED, []),
      makeRunMarkdown(FAULTED, []),
      makeRankingCsv(STANDINGS),
      makeRankingJson(STANDINGS),
      makeRankingMarkdown(RUN, STANDINGS),
      makeRankingText(STANDINGS),
    ]
  ) assertNotMatch(text.replace(/\r?\n/g, ""), /[\p{Cc}\u202e]/u);
});

Deno.test("CSV keeps formulas as text and numbers as numbers", () => {
  const [header, first] = parseCsv(makeRunCsv(RUN));
  assertEquals(header, ["player", "word", "won", "hits", "misses", "points", "guesses"]);
  assertMatch(first[0], /^'=1\+1 <script>&"a"\|b,/);
  assertEquals(first.slice(1, 6), ["'-yö", "true", "1", "2", "11"]);
  assertMatch(first[6], /^'@sum\(1\) /);
  const [, , loser] = parseCsv(makeRankingCsv(STANDINGS));
  assertEquals([loser[1][0], loser[9], loser.at(-1)], ["'", "-12500", "exited"]);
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
  const markdown = makeRankingMarkdown(RUN, STANDINGS);
  assertNotMatch(markdown, /<script|<\/pre>[^]*<\/pre>/);
  assertStringIncludes(markdown, '&lt;script&gt;&amp;"a"\\|b,\\*c\\* \\[x\\](http\\://e) \\`d\\`');
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  assertEquals(rows.map((row) => row.split(/(?<!\\)\|/).length), [11, 11, 11, 11]);
});

Deno.test("a comparison's JSON holds whole run records", () => {
  const [leader] = JSON.parse(makeRankingJson(STANDINGS)).entries;
  assertEquals([leader.entry, leader.score], ["a\nb", 12500]);
  assertEquals(parseRunJson(JSON.stringify(leader.run), "f"), RUN);
});

Deno.test("bars, times and command lines are written for people", () => {
  assertEquals([0, 0.55, 7, NaN].map((share) => makeBar(share, 3)), ["   ", "█▋ ", "███", "   "]);
  assertEquals([0, 0.018, 2.5, 999.9].map(duration), ["-", "18 µs", "2.5 ms", "1.0 s"]);
  assertEquals(shellLine(["./a", "yö", "it's $x", ""]), "./a yö 'it'\\''s $x' ''");
});
