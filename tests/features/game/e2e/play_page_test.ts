// The browser game, played in Chromium.
import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { pageTest, SCREENS } from "../../../support/game_page.ts";

const VOCABULARY = "Wort;Hinweis;Thema\nder Hund;dog;Tiere\ndie Straße;street;Stadt\n" +
  "Wie geht’s?;How are you?;Sätze\n";

const drawnSteps = async (page) => (await page.each("#round-scene .drawn", "1")).length;
const speech = (page) => page.evaluate("document.getElementById('speech').textContent");

pageTest("a pupil plays a teacher's list by touch", async (page, box, test) => {
  box.write("Lektion 3.csv", VOCABULARY);
  await page.make(["Lektion 3.csv", "--lang=de", "--hide-clues", "--attempts=5"]);

  await test.step("a topic's word keeps its capitals, and the picture grows", async () => {
    assertMatch(await page.text(), /Lektion 3[^]*Tiere[^]*Stadt[^]*Sätze/);
    await page.tap("#topic [value='2']");
    await page.tap("#play");
    await page.tapKeys("sßx");
    assertEquals([await page.board(), await drawnSteps(page)], ["___ S___ß_", 2]);
    assertEquals(await speech(page), "x: kommt nicht vor. 1 von 5 falschen Versuchen.");
  });

  await test.step("the clue and a hint come when asked for", async () => {
    assertEquals(await page.text("#clue"), "");
    await page.tap("#clue-button");
    await page.tap("#hint-button");
    assertEquals([await page.text("#clue"), await page.text(".suggested")], ["street", "a"]);
  });

  await test.step("a reload changes nothing, and stores no readable answer", async () => {
    await page.reload();
    assertEquals([await page.board(), await drawnSteps(page)], ["___ S___ß_", 2]);
    assertEquals(await page.text(".suggested"), "a");
    assertNotMatch(await page.evaluate("JSON.stringify(localStorage)"), /stra[sß]/i);
  });

  await test.step("a solution of the wrong length is free, and the right one wins", async () => {
    await page.tap("#solve-button");
    await page.fill("#solution", "Straße");
    await page.tap("#solve .primary");
    assertMatch(await page.text("#solve-problem"), /stimmt, ist aber nicht/);
    await page.fill("#solution", "Gasse");
    await page.tap("#solve .primary");
    assertMatch(await page.text("#solve-problem"), /9 Buchstaben/);
    await page.fill("#solution", "die straße");
    await page.tap("#solve .primary");
    assertMatch(
      await page.text("#ending"),
      /Gewonnen![^]*Unsicher[^]*Buchstaben: x[^]*verlängert die Serie nicht/,
    );
    assertEquals(await page.text("#streak"), "0");
  });

  await test.step("the end of a list offers its missed words again", async () => {
    await page.tap("#home-button");
    await page.tap("#topic [value='3']");
    await page.tap("#play");
    await page.tapKeys("abcdf");
    assertMatch(await page.text("#ending"), /0 von 1 gelöst[^]*Wie geht’s\? How are you\?/);
    await page.tap("#ending-summary button");
    await page.tapKeys("wieghts");
    assertMatch(await page.text("#ending"), /Gewonnen![^]*1 von 1 gelöst/);
    assertEquals(await page.text("#streak"), "1");
  });

  await test.step("another language keeps the list and the progress, until that is erased", async () => {
    await page.tap("#options-button");
    await page.tap("#language [value=fi]");
    await page.tap("#picture [value=flower]");
    await page.reload();
    assertMatch(await page.text("#ending"), /Voitit![^]*Wie geht’s\?/);
    assertEquals(await page.each("#round-scene [data-picture]", "element.dataset.picture"), [
      "flower",
    ]);
    for (const button of ["#options-button", "#forget", "#confirm-yes"]) await page.tap(button);
    await page.reload();
    assertEquals([await page.text("#streak"), await page.text("#play")], ["0", "Pelaa"]);
  });

  await test.step("nothing is loaded but the file", () => {
    const urls = page.browser.eventsOf("Network.requestWillBeSent").map(({ request }) =>
      request.url
    );
    assertEquals(new Set(urls.filter((url) => !url.startsWith("data:"))).size, 1);
  });
});

pageTest("the game can be played by keyboard alone, and is announced", async (page, box) => {
  box.write("one.txt", "Bär\n");
  await page.make(["one.txt"]);
  const tabTo = async (name) => {
    for (let tabs = 0; await page.focused() !== name; tabs++) {
      assert(tabs < 12, `Tab never reaches ${name}`);
      await page.press("Tab");
    }
  };
  await tabTo("play");
  await page.press("Enter", "Ä");
  assertEquals(await speech(page), "ä: in the word. 3 letters: blank, ä, blank.");
  await page.press("ж", "7");
  assertMatch(await page.text(".board"), /"ж" is not one of the letters/);
  await tabTo("a");
  await page.press("ArrowRight", " ");
  assertEquals([await page.board(), await page.focused()], ["Bä_", "b"]);
  assertMatch(await page.text("#misses"), /^0 of 10/);
  await tabTo("solve-button");
  await page.press("Enter", "x", "Escape", "Enter", ..."bär", "Enter");
  assertMatch(await speech(page), /^You won! The answer: Bär\./);
  assertEquals(await page.focused(), "next");
  await page.press("Enter");
  assertEquals([await page.board(), await page.focused()], ["___", "word"]);
});

pageTest("a friend's word travels in a link that does not show it", async (page) => {
  await page.make([]);
  await page.tap("#friend-button");
  await page.fill("#secret", "x");
  await page.tap("#make-link");
  assertMatch(await page.text("#secret-problem"), /too few letters/);
  await page.fill("#secret", "El Niño!");
  await page.fill("#secret-clue", "<i>weather</i>");
  await page.tap("#make-link");
  const link = await page.evaluate("document.getElementById('link').value");
  assertMatch(link, /^#word=[\w-]+$/);
  assertNotMatch(link, /niño|weather/i);

  await page.fill("#pasted", link.slice(0, -3));
  await page.tap("#paste-form button");
  assertMatch(await page.text("#pasted-problem"), /incomplete/);
  await page.fill("#pasted", `Try this: ${link}.`);
  await page.tap("#paste-form button");
  assertEquals(await page.each("#friend input", "element.value"), []);
  assertEquals(await page.text("#clue"), "<i>weather</i>");

  const language = () => page.evaluate("document.documentElement.lang");
  const [senders, address] = [await language(), await page.evaluate("location.href") + link];
  await page.tapKeys("ñ");
  for (const button of ["#options-button", "#language [value=fi]"]) await page.tap(button);
  assertEquals([await language(), await page.board()], ["fi", "__ __ñ_!"]);
  await page.open(address);
  await page.tapKeys("e");
  await page.tap("#hint-button");
  const hint = await page.text("#notice");
  assertMatch(hint, /^\p{L}+: [^.]+\.$/u);
  await page.reload();
  assertEquals([await language(), await page.board()], [senders, "E_ __ñ_!"]);
  assertEquals(await page.text("#notice"), hint);
});

pageTest("the built-in topics have a word of the day, and an evil level", async (page) => {
  await page.make([]);
  await page.tap("#level [value=hard]");
  const [top] = await page.each("#play", "element.getBoundingClientRect().top");
  assert(top > 0 && await page.evaluate("scrollY") > 300, "Play has scrolled out of sight");
  const dailyClue = async () => {
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await page.tap("#daily");
    return page.text("#clue");
  };
  const moveTo = (day) =>
    page.browser.send("Page.addScriptToEvaluateOnNewDocument", {
      source: `Date.prototype.getTime = () => Date.UTC(2027, 0, ${day}, 12)`,
    });
  await moveTo(4);
  const monday = await dailyClue();
  assertEquals(await dailyClue(), monday);
  await moveTo(5);
  assertNotEquals(await dailyClue(), monday);

  await page.make(["--level=evil", "--topic=Animals", "--seed=1", "--attempts=3", "--lang=en"]);
  await page.tap("#play");
  assertEquals([await page.text("#clue"), await page.text("#clue-button")], ["", ""]);
  await page.press(..."eaoiuqxz");
  assertMatch(await page.text("#dodges"), /changed its word[^]*after "/);
  await page.tap("#home-button");
  await page.tap("#home-language [value=de]");
  assertMatch(await page.text("#topic"), /Tiere/);
});

pageTest(
  "right-to-left words run from the right, and a list's text stays text",
  async (page, box) => {
    box.write("hebrew.txt", "מלך טוב\n");
    await page.make(["hebrew.txt", "--column=line"]);
    await page.emulate(SCREENS.projector);
    await page.tap("#play");
    await page.tapKeys("כ");
    assertEquals(await page.board(), "__ך ___");
    const lefts = await page.each(".cell", "element.offsetLeft");
    assertEquals(lefts, lefts.toSorted((a, b) => b - a));

    const markup = "</script><img src=x onerror=document.title='x'><!-- insert script -->$&";
    box.write("R&amp;D.json", JSON.stringify([{ word: "a<b>c", clue: markup, topic: markup }]));
    await page.make(["R&amp;D.json"]);
    assert((await page.text("#topic")).includes(markup));
    await page.tap("#play");
    await page.press(..."abc");
    assertEquals([await page.text("#clue"), await page.board()], [markup, "a<b>c"]);
    assertEquals(await page.evaluate("document.title"), "R&amp;D – Gallows");
  },
);

pageTest("it plays on with damaged storage, and with none", async (page) => {
  await page.make([]);
  await page.tap("#play");
  await page.evaluate("Object.keys(localStorage).forEach((key) => localStorage[key] = 'damaged')");
  await page.reload();
  await page.tap("#play");
  await page.browser.send("Page.addScriptToEvaluateOnNewDocument", {
    source: "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })",
  });
  await page.reload();
  await page.tap("#play");
  assertMatch(await page.board(), /^_+$/);
});

pageTest("strokes are drawn one by one, unless motion is to be reduced", async (page, box) => {
  box.write("one.txt", "yö\n");
  await page.make(["one.txt"]);
  await page.tap("#play");
  const animationAfter = async (letter, step) => {
    await page.press(letter);
    return (await page.each(
      `#round [data-step='${step}'] > *`,
      "getComputedStyle(element).animationName",
    ))[0];
  };
  assertEquals(await animationAfter("a", 1), "draw");
  await page.emulate(SCREENS.phone, "light", "reduce");
  assertEquals(await animationAfter("b", 2), "none");
  assertEquals(await page.evaluate("document.getAnimations().length"), 0);
});

for (
  const [screen, scheme, language] of [
    ["phone", "light", "de"],
    ["zoomed", "dark", "fi"],
    ["projector", "dark", "en"],
  ]
) {
  pageTest(
    `every screen fits and passes axe-core: ${screen}, ${scheme}, ${language}`,
    async (page) => {
      const check = async (name, mustFitHeight = false) => {
        assertEquals(await page.violations(), [], name);
        const [[width, height]] = await page.each(
          "html",
          "[element.scrollWidth, element.scrollHeight]",
        );
        assertEquals(width, SCREENS[screen][0], name);
        if (mustFitHeight) assertEquals(height, SCREENS[screen][1], name);
      };
      await page.emulate(SCREENS[screen], scheme);
      await page.make([`--lang=${language}`, "--seed=2", "--topic=2"]);
      await check("title");
      await page.tap("#play");
      await page.press(..."eaq?");
      await check("round", true);
      await page.tap("#solve-button");
      await check("solution");
      await page.press("Escape", ..."xzyjwvcfbgdpmhu");
      await check("ending");
      await page.tap("#options-button");
      await check("settings");
      for (const button of ["#options-close", "#home-button", "#friend-button"]) {
        await page.tap(button);
      }
      await page.fill("#secret", "sauna");
      await page.tap("#make-link");
      await check("friend");
    },
  );
}
