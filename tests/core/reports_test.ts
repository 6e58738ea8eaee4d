import { assertEquals, assertNotMatch } from "@std/assert";
import { addReport } from "../../lib/core/protocol/reports.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { Exchange } from "../../lib/runner/exchange.ts";
import { Progress } from "../../lib/runner/progress.ts";

const line = (fields) => `\0gallows ${JSON.stringify(fields)}`;
const SKIPPED = { kind: "skipped", place: "s.py, line 1", message: "KeyError" };

Deno.test("a forged report can neither grow without limit nor reach the terminal", () => {
  let reports = {};
  const forged = line({ ...SKIPPED, message: "\x1b[2J".repeat(9000) });
  for (let sent = 0; sent < 200; sent++) reports = addReport(reports, forged);
  assertEquals([reports.skipped.length, reports.skipped[0].message.length < 2000], [50, true]);
  assertNotMatch(JSON.stringify(reports), /\\u001b\[/);
  for (const other of ["a", "\0gallows {", line(null), line({ ...SKIPPED, place: 1 })]) {
    assertEquals(addReport({}, other), undefined);
  }
});

Deno.test("a report is no turn on this machine, and a server takes none", () => {
  const players = [true, false].map((acceptsReports) => {
    const script = { dictionary: "", words: ["a"], rules: HIRSIPUUTIN_RULES, acceptsReports };
    const exchange = new Exchange(script, new Progress());
    exchange.receive(new TextEncoder().encode(`${line(SKIPPED)}\nOwl\n`));
    exchange.nextReply();
    return exchange.report().player;
  });
  assertEquals([players[0], players[1].includes("gallows")], ["Owl", true]);
});
