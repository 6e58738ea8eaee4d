// Holds Gallows to what 1.1 did. That release wrote the fixtures, which must never be changed.
import { assertEquals, assertObjectMatch } from "@std/assert";
import { cpSync } from "node:fs";
import pages from "../fixtures/release_1_1/browser.json" with { type: "json" };
import commands from "../fixtures/release_1_1/commands.json" with { type: "json" };
import contest from "../fixtures/release_1_1/server.json" with { type: "json" };
import { fixture, sandboxTest, until } from "../support/gallows.ts";
import { pageTest } from "../support/game_page.ts";
import { assertCommandKept } from "../support/releases.ts";
import { serve } from "../support/server.ts";

function copyIn(box) {
  cpSync(fixture("release_1_1"), box.dir, { recursive: true });
}

for (const recorded of commands) {
  sandboxTest(`as in 1.1: gallows ${recorded.command}`, (box) => {
    copyIn(box);
    return assertCommandKept(box, recorded);
  });
}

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
