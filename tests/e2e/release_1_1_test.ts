// Holds Gallows to what 1.1 did. That release wrote the fixtures, which must never be changed.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { cpSync } from "node:fs";
import pages from "../fixtures/release_1_1/browser.json" with { type: "json" };
import commands from "../fixtures/release_1_1/commands.json" with { type: "json" };
import spellings from "../fixtures/release_1_1/option_spellings.json" with { type: "json" };
import contest from "../fixtures/release_1_1/server.json" with { type: "json" };
import { fixture, sandboxTest, until } from "../support/gallows.ts";
import { pageTest } from "../support/game_page.ts";
import { assertKept, assertSpellingsKept } from "../support/releases.ts";
import { serve } from "../support/server.ts";

function copyIn(box) {
  cpSync(fixture("release_1_1"), box.dir, { recursive: true });
}

/** Blanks skill's intervals, which 1.1 made too narrow for runs as short as these. */
function withoutSkillIntervals(text) {
  const rows = text.split("\n");
  const low = rows[0].split(",").indexOf("skill_low");
  if (low >= 0) return rows.map((row) => row.split(",").toSpliced(low, 2).join()).join("\n");
  return text.replace(/(?<="skill": ?\{"mean":[^,]+),"interval":\{[^}]*\}/g, "")
    .replace(/(?<=^Skill \d+ ±)\d+/m, "")
    .replace(/(?<=Skill \(95%\)[^]*\d ±)\d+(?= +█)/g, "");
}

function assertSame(text, recorded, what) {
  assertKept(withoutSkillIntervals(text), withoutSkillIntervals(recorded), what);
}

for (const { command, code, stdout, files } of commands) {
  sandboxTest(`as in 1.1: gallows ${command}`, async (box) => {
    copyIn(box);
    const before = box.files();
    const result = await box.run(command.split(" "));
    assertEquals(result.code, code, result.stderr);
    assertSame(result.stdout, stdout, "stdout");
    assertEquals(box.files(), [...before, ...Object.keys(files)].sort());
    for (const [name, text] of Object.entries(files)) assertSame(box.read(name), text, name);
  });
}

Deno.test("every spelling of an option that 1.1 took keeps its meaning", () => {
  assertSpellingsKept(spellings);
});

sandboxTest("the rounds of 1.1 open whole, with what the organiser did", async (box) => {
  copyIn(box);
  for (const { args, leaderboard, organiser } of contest.rounds) {
    const server = await serve(box, args);
    const [, key] = /#key=(\S+)/.exec(server.process.stderr);
    const view = await server.get("/api/organiser", { authorization: `Bearer ${key}` });
    assertObjectMatch(await view.json(), organiser);
    assertObjectMatch(await server.board(), leaderboard);
    await server.stop();
  }
});

for (const { args, link, storage, board, labels, misses } of pages) {
  pageTest(
    `a browser keeps its progress and links of 1.1: ${args.join(" ")}`,
    async (page, box) => {
      copyIn(box);
      await page.make(args);
      await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(storage)}); 0`);
      await page.reload();
      assertEquals(
        [await page.board(), await page.text("#labels"), await page.text("#misses")],
        [board, labels, misses],
      );
      assertEquals(await page.each("#round-scene", "element.dataset.shows"), ["flower"]);
      assertEquals(await page.each("html", "getComputedStyle(element).colorScheme"), ["dark"]);

      await page.evaluate(`location.hash = ${JSON.stringify(link)}`);
      await until(async () => await page.text("#clue") === "wie groß");
      await page.press(..."größe");
      assertEquals(await page.board(), "Größe");
    },
  );
}
