// The browser game loses nothing to a second tab, a double tap, a held key or Back.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { until } from "../../../support/gallows.ts";
import { pageTest, withSite } from "../../../support/game_page.ts";

const screenOf = (page) => page.evaluate("document.body.dataset.screen");
const openDialogs = (page) => page.each("dialog[open]", "element.id");
const goBack = (page) => page.evaluate("history.back()");

pageTest("one tap or key does one thing, and Back goes up one layer", async (page, box, test) => {
  box.write("one.tsv", "word\tclue\nl'école (f.)\tschool\n");
  await page.make(["one.tsv", "--lang=en", "--attempts=3"]);
  // However slow this machine is, the page's pause after a tap has not run out.
  await page.browser.send("Animation.setPlaybackRate", { playbackRate: 0 });

  await test.step("a double tap on Play guesses nothing", async () => {
    await page.doubleTap("#play");
    assertEquals([await page.board(), await page.each(".hit, .miss", "1")], ["_'_____ (f.)", []]);
    assertMatch(await page.text("#notice"), /e does not find é/);
  });

  await test.step("Back closes a dialog, then goes to the menu, and the word resumes", async () => {
    await page.tapKeys("lx");
    await page.tap("#solve-button");
    await goBack(page);
    await until(async () => (await openDialogs(page)).length === 0);
    assertEquals(await screenOf(page), "round");
    await goBack(page);
    await until(async () => await screenOf(page) === "home");
    assertEquals(await page.text("#play"), "Continue");
    await page.tap("#play");
    assertEquals(await page.board(), "l'___l_ (f.)");
  });

  await test.step("a solution without its accent is free, and the accent has a key", async () => {
    await page.tap("#solve-button");
    await page.press(..."l'ecole", "Enter");
    assertMatch(await page.text("#solve-problem"), /Nearly/);
    await page.fill("#solution", "l'");
    await page.tap("#accented button");
    await page.press(..."colle", "Enter");
    assertMatch(await page.text("#solve-problem"), /6 letters/);
    await page.fill("#solution", "l'écola");
    await page.press("Enter");
    assertMatch(await page.text("#solve"), /costs one attempt[^]*"l'écola" is not the answer/);
    await page.fill("#solution", "l'écolo");
    await page.press("Enter");
    assertMatch(
      await page.text("#ending"),
      /Missed\s+You typed: l'ecole, l'écolle, l'écola, l'écolo/,
    );
  });

  await test.step("a held Enter stays on the ending", async () => {
    const held = { type: "keyDown", key: "Enter", text: "\r", autoRepeat: true };
    await page.browser.send("Input.dispatchKeyEvent", { ...held, windowsVirtualKeyCode: 13 });
    assertMatch(await page.text("#ending"), /1 word to practise/);
  });

  await test.step("a double tap neither starts over nor erases", async () => {
    await page.doubleTap("#next");
    assertMatch(await page.text("#confirm"), /Start over/);
    await page.tap("#confirm-no");
    await page.tap("#options-button");
    await page.doubleTap("#forget");
    assertMatch(await page.text("#confirm"), /erase/);
    await page.reload();
    assertMatch(await page.text("#ending"), /1 word to practise/);
  });
});

pageTest("tabs follow each other, and a frame needs no forms", async (page, box) => {
  box.write("one.txt", "sauna\n");
  const game = (await box.run(["play", "one.txt", "--lang=en", "--html=-"])).stdout;
  const frame = `<iframe src="/game"></iframe>`;
  await withSite({ "/game": game, "/two": frame + frame, "/sandboxed": game }, async (address) => {
    await page.browser.send("Page.navigate", { url: `${address}/two` });
    const inTab = (tab, code) => page.evaluate(`{ const { document } = frames[${tab}]; ${code} }`);
    const click = (selector) => `document.querySelector("${selector}").click();`;
    await until(() => page.evaluate("!!frames[1]?.daily && !!frames[0].daily"));
    // In one go, so that the older tab has not been told of the newer one's round.
    await page.evaluate(`{
      let { document } = frames[0];
      ${click("#daily") + click("#solve-button")}
      document.querySelector("#solution").value = "sauna";
      ${click("#solve-submit")}
      document = frames[1].document;
      ${click("#daily")}
    }`);
    const shared = await inTab(1, `document.querySelector("#day-result textarea").value`);
    assertMatch(shared, /^one\nWord of the day, .*: solved, 0 misses\n🟩\nhttp/);
    await inTab(1, click("#home-button"));
    await until(async () => await inTab(0, "document.body.dataset.screen") === "home");
    assertMatch(await inTab(0, "document.body.innerText"), /Wins: 1/);

    await page.open(`${address}/sandboxed`);
    await page.tap("#play");
    await page.tap("#solve-button");
    await page.press(..."sauna", "Enter");
    assertMatch(await page.text("#ending"), /You won/);
  });
});

pageTest("the next button is in sight on a small phone, either way up", async (page, box) => {
  box.write(
    "Unité 3.tsv",
    "word\tclue\nla pomme de terre (f.)\ta vegetable that grows under the ground\n" +
      "la crème brûlée (f.)\ta cold dessert under a crust of burnt sugar\n",
  );
  await page.make(["Unité 3.tsv", "--lang=de", "--seed=1", "--attempts=1"]);
  const assertInSight = async (selector) => {
    for (const screen of [[375, 553], [667, 331], [568, 270], [844, 340]]) {
      await page.emulate(screen);
      const [bottom] = await page.each(
        selector,
        "element.getBoundingClientRect().bottom + scrollY",
      );
      assert(bottom <= screen[1], `${selector} ends at ${bottom} on ${screen}`);
    }
  };
  await assertInSight("#play");
  await page.tap("#play");
  await assertInSight("#hint-button");
  await assertInSight("#solve-button");

  const clue = await page.text("#clue");
  await page.tap("#solve-button");
  assertEquals(await page.text("#solve-clue"), clue);
  await page.settle();
  await assertInSight("#solve-submit");
  await page.fill("#solution", (await page.board()).replace(/\(.*/, "").replaceAll("_", "x"));
  await page.tap("#solve-submit");
  await assertInSight("#next");
});

pageTest("a locked game of so many words shows every one to practise", async (page) => {
  await page.make(["--lang=en", "--count=7", "--locked", "--attempts=0", "--accents=lenient"]);
  assertEquals(await page.each("#level, #attempts, #clues", "1"), []);
  for (let word = 0; word < 7; word++) {
    await page.tap(word === 0 ? "#play" : "#next");
    await page.press(..."qzxjvk");
  }
  assertMatch(
    await page.text("#ending"),
    /0 known, 0 shaky, 7 missed\s+Practise 7 words[^]*7 words to practise/,
  );
  const hidden = "element.scrollHeight - element.clientHeight";
  assertEquals(await page.each("#to-practise ul", hidden), [0]);
  assertEquals(await page.violations(), []);
  await page.tap("#ending-summary button");
  assertMatch(await page.text("#labels"), /Word 1 of 7/);
});
