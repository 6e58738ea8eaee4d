import { assert, assertEquals, assertGreater, assertMatch } from "@std/assert";
import axe from "axe-core";
import { pathToFileURL } from "node:url";
import { CLASSIC_RULES } from "../../../../lib/core/rules.ts";
import { totalsOf } from "../../../../lib/core/run/run.ts";
import { Estimator } from "../../../../lib/features/review/judging/estimate.ts";
import { dealGames } from "../../../../lib/features/review/judging/replay.ts";
import { makeReview } from "../../../../lib/features/review/judging/review.ts";
import { makeReviewHtml } from "../../../../lib/features/review/pages/page.tsx";
import { printable } from "../../../../lib/text/text.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };
import { CHROMIUM, openBrowser } from "../../../support/browser.ts";
import { sandboxTest, until } from "../../../support/gallows.ts";
import { reviewOf, runBy, UNJUDGED } from "../../../support/reviews.ts";
import { CRASH, NASTY, played, runOf } from "../../../support/runs.ts";

const LIST = fi.split("\n").slice(0, 400);
const SKILL = {
  skill: { mean: 14200.4, interval: { low: 14100, high: 14300 } },
  whyNone: null,
  luck: -77,
  implausible: true,
  evidence: "It named 40 words outright.",
};
const KEYS = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Tab: 9 };

function unseenReview() {
  const rules = CLASSIC_RULES;
  const games = [played("kissalla", [..."aisbcdfgh"], rules), played("ja", [..."aj"], rules)];
  const dictionary = { name: "fi", size: 400, sha256: "", secrets: 0, holdout: null };
  const run = runOf(games, { rules, dictionary });
  const estimator = new Estimator({ dictionary: LIST, rules, listedShare: 0 });
  const parts = [estimator.judge({ games: dealGames(run), earlier: [] })];
  return makeReview(run, parts, { ...UNJUDGED, remembers: false });
}

sandboxTest("the review page", async (box, test) => {
  const browser = await openBrowser(box);
  const { evaluate, send } = browser;
  const textOf = (selector) => evaluate(`document.querySelector("${selector}").innerText`);
  const countOf = (selector) => evaluate(`document.querySelectorAll("${selector}").length`);
  const act = (selector, action) => evaluate(`document.querySelector("${selector}").${action}()`);
  const press = (key) =>
    key === "Enter" ? browser.press(key, 13, "\r") : browser.press(key, KEYS[key]);
  let pages = 0;
  async function open(review, hash = "") {
    const name = `${++pages}.html`;
    box.write(name, await makeReviewHtml(review));
    await send("Page.navigate", { url: pathToFileURL(box.path(name)).href + hash });
    await until(() =>
      evaluate(`location.href.includes("${name}") && document.readyState === "complete"`)
    );
  }
  const run = runBy("frequency", LIST);
  const review = await reviewOf(LIST, run, {
    skill: SKILL,
    replayCommand: (word) => `again ${word}`,
  });

  await test.step("shows the figures, the charts and the costliest positions", async () => {
    await open(review);
    assertMatch(await textOf("#figures"), /Skill\s+14200 ±100[^]*Luck\s+-77/);
    assertMatch(await textOf("#alerts"), /implausible\s+It named 40 words outright\./);
    assertEquals(await countOf("#lengths li"), review.lengths.length);
    assertEquals([await countOf("#habits li"), await countOf("#rivals li")], [6, 4]);
    const [{ total, move, example }] = review.positions;
    const parts = [
      Math.round(1000 * total / LIST.length),
      `Guessed\\s+${move.guess}`,
      `Better\\s+${move.better}`,
    ];
    assertMatch(
      await textOf("#positions li"),
      new RegExp([...parts, `again ${example.word}`].join("[^]*")),
    );
    await act("#positions .more", "click");
    assertEquals(await countOf("#positions li"), 12);
  });

  await test.step("steps through a game by keyboard, from a position to its end", async () => {
    const { game, turn } = review.positions[1].example;
    const { word, moves } = review.games[game];
    await act("#positions li:nth-child(2) button", "focus");
    await press("Enter");
    assertEquals([await textOf("#word"), await textOf("#step")], [
      word,
      `Move ${turn + 1} of ${moves.length}`,
    ]);
    for (let back = 0; back <= turn; back++) await press("ArrowLeft");
    for (const { pattern, guess, better, habit } of moves) {
      const tiles = `[...document.querySelector("#move .tiles").children]`;
      assertEquals(
        await evaluate(`${tiles}.map((t) => t.className ? "." : t.innerText).join("")`),
        pattern,
      );
      const shown = await evaluate(
        `[...document.querySelectorAll("#move .guess bdi")].map((b) => b.innerText)`,
      );
      assertEquals(shown, habit ? [guess, better] : [guess]);
      await press("ArrowRight");
    }
    assertEquals(await textOf("#move .ending"), "Won");
  });

  await test.step("finds any game, and has an address for each move", async () => {
    await open(review, "#game-400-move-2");
    assertEquals(await textOf("#word"), run.words[399]);
    await act("#order", "focus");
    for (const key of ["ArrowDown", "Tab", "ArrowDown", "ArrowDown", "ArrowUp"]) await press(key);
    assertEquals([await textOf("#word"), await evaluate("location.hash")], [
      run.words[1],
      "#game-2-move-1",
    ]);
    await act("#search", "focus");
    await send("Input.insertText", { text: run.words[300].toUpperCase() });
    assertEquals(await textOf("#word"), run.words[300]);
    assertEquals(await evaluate("location.hash"), "#game-301-move-1");
  });

  await test.step("opens a lost game at its start, and Back returns to its card", async () => {
    await open(unseenReview());
    for (let time = 0; time < 2; time++) {
      await act("#lost button", "scrollIntoView");
      const scrolled = await evaluate("scrollY");
      await act("#lost button", "click");
      await until(async () => await evaluate("location.hash") === "#game-1-move-1");
      await press("ArrowRight");
      await evaluate("history.back()");
      await until(() => evaluate(`location.hash === "" && scrollY === ${scrolled}`));
    }
  });

  await test.step("without scripts, has the fault, what counted, and charts that fit", async () => {
    const stuck = played(LIST[0], Array(33).fill(LIST[0][0]));
    const crashed = runOf([stuck, ...run.games.slice(0, 9)], { fault: CRASH });
    crashed.words = [...crashed.words, ...run.words.slice(9, 19)];
    await browser.emulate(320, 900, "light");
    await send("Emulation.setScriptExecutionDisabled", { value: true });
    await open(await reviewOf(LIST, crashed));
    assertMatch(await textOf("#alerts"), /It exited[^]*repeated hits/);
    assertMatch(
      await textOf("#figures"),
      new RegExp(`^Score\\s+${totalsOf(crashed).score} [^]*of 20 games`),
    );
    assertMatch(await textOf("#notes"), /32nd repeat/);
    assertEquals([await countOf("#habits li"), await countOf("button")], [6, 0]);
    assertEquals(await evaluate("document.documentElement.scrollWidth <= 320"), true);
    await send("Emulation.setScriptExecutionDisabled", { value: false });
  });

  await test.step("calls the odds of unseen words estimates, and shows last boards", async () => {
    await open(unseenReview());
    assertMatch(await textOf("#notes"), /are estimates/);
    assertMatch(await textOf("#lengths"), /Wins by length[^]*100% \(\d+%\)[^]*\s0% \(\d+%\)/);
    assertEquals([await countOf("#lost li"), await countOf("#lost .unfound")], [1, 3]);
    assertMatch(await textOf("#positions li"), /Likelier\s+\S\s+about \d+% to hit/);
  });

  await test.step("fits a phone and a projector, and is accessible in light and dark", async () => {
    const papers = new Set();
    for (const [width, scheme, shown] of [[320, "dark", unseenReview()], [1920, "light", review]]) {
      await browser.emulate(width, 900, scheme);
      await open(shown);
      assertGreater(width + 1, await evaluate("document.documentElement.scrollWidth"));
      papers.add(await evaluate("getComputedStyle(document.body).backgroundColor"));
      await evaluate(axe.source);
      const expression =
        "axe.run().then((r) => r.violations.map((v) => `${v.id} ${v.nodes[0].target}`))";
      const { result } = await send("Runtime.evaluate", {
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      assertEquals(result.value, []);
    }
    await act("#theme [value=dark]", "click");
    assertEquals([await evaluate("getComputedStyle(document.body).backgroundColor"), papers.size], [
      [...papers][0],
      2,
    ]);
  });

  await test.step("shows a fault, and keeps everybody's text as text", async () => {
    const markup = "</script><!-- insert data --><img src=x onerror=alert(1)>$&";
    const word = "</script><img/src=x>";
    const player = markup + NASTY;
    const faulted = { player, words: [word, "talo"], fault: { ...CRASH, message: player } };
    for (const games of [[played(word, ["<img src=x>", word])], []]) {
      await open(
        await reviewOf([word, "talo"], runOf(games, faulted), { replayCommand: () => player }),
      );
      assertEquals(await textOf("#player"), printable(player));
      assert((await textOf(".alert pre")).startsWith(printable(player)));
      assertEquals([await countOf("img"), await countOf("script")], [0, 2]);
      assertEquals(await textOf("#word"), games[0]?.word);
    }
  });

  await test.step("asks for no other file, and logs no error", () => {
    const urls = browser.eventsOf("Network.requestWillBeSent").map(({ request }) => request.url);
    assertEquals(urls.filter((url) => !url.startsWith("data:")).length, pages);
    assertEquals([
      ...browser.eventsOf("Runtime.exceptionThrown"),
      ...browser.eventsOf("Log.entryAdded"),
    ], []);
  });
  await browser.close();
}, { ignore: !CHROMIUM });

Deno.test("a game adds under 200 bytes to the page", async () => {
  const run = runBy("frequency", LIST);
  const sizeWith = async (games) =>
    (await makeReviewHtml(await reviewOf(LIST, runOf(games)))).length;
  assertGreater(200 * 300, await sizeWith(run.games) - await sizeWith(run.games.slice(0, 100)));
});
