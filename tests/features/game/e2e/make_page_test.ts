// The page that makes a game, driven in Chromium.
import { assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { unzipSync } from "fflate";
import { pathToFileURL } from "node:url";
import { makeListLink, parseListLink } from "../../../../lib/features/game/pages/play/list_link.ts";
import { makeStaticGameFiles } from "../../../../lib/features/game/routes.ts";
import { fixture, until } from "../../../support/gallows.ts";
import { pageTest, SCREENS, withSite } from "../../../support/game_page.ts";
import { serveLesson } from "../../../support/lesson.ts";

const valuesOf = (page, name) => page.each(`#entries [name=${name}]`, "element.value");

async function chooseFile(page, path) {
  const { result } = await page.browser.send("Runtime.evaluate", { expression: "self.file" });
  await page.browser.send("DOM.setFileInputFiles", { files: [path], objectId: result.objectId });
}

async function select(page, id, value) {
  await page.evaluate(`Object.assign(document.getElementById("${id}"), { value: "${value}" })
    .dispatchEvent(new Event("change"))`);
  await page.settle();
}

pageTest("a teacher makes a game on a static site, under any path", async (page, box, test) => {
  const files = Object.entries(await makeStaticGameFiles());
  const site = Object.fromEntries(files.map(([path, text]) => [`/school/7b/${path}`, text]));
  await page.browser.saveDownloadsIn(box.dir);
  await withSite(site, async (address) => {
    const make = `${address}/school/7b/make.html`;
    await page.open(make);

    await test.step("files are read as the command reads them", async () => {
      await chooseFile(page, fixture("lists/workbook.xlsx"));
      await until(async () => (await valuesOf(page, "text")).join() === "la ruche,le miel");
      await chooseFile(page, fixture("lists/shift-jis.csv"));
      await until(async () => (await valuesOf(page, "text")).join() === "さる,くま");
      await page.evaluate(`{
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["%PDF-1.4"], "list.pdf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }`);
      await until(async () => /copy the table/.test(await page.text("#file-problem")));
      await page.tap("#clear");
    });

    await test.step("an unclear encoding is asked about, and so is a possible header", async () => {
      await chooseFile(page, fixture("lists/tricky/short-1252.txt"));
      await until(async () => /Which spelling.*nińo.*niño/s.test(await page.text("body")));
      assertEquals(await valuesOf(page, "text"), []);
      await page.tap("#encoding label:nth-child(2)");
      await until(async () => (await valuesOf(page, "text")).join() === "niño,año,mañana,árbol");
      await page.tap("#clear");
      await page.fill("#typed", "Tier;Eläin\nHund;koira\nKatze;kissa");
      await until(async () => /first row a header/.test(await page.text("#list-problem")));
      await page.tap("#answers :nth-child(1)");
      assertEquals(await valuesOf(page, "clue"), ["koira", "kissa"]);
    });

    await test.step("a lone header, a total and a missing separator are asked about", async () => {
      for (
        const [typed, question, words] of [
          ["Vokabeln\nHund\nKatze", /first row a header/, ["Hund", "Katze"]],
          ["Eule\nFink\nGesamt", /"Gesamt", a total/, ["Eule", "Fink"]],
          ["Hut - hat\nT-Shirt\nRock - skirt", /lacks the separator/, ["Hut", "T-Shirt", "Rock"]],
        ]
      ) {
        await page.fill("#typed", typed);
        await until(async () => question.test(await page.text("#list-problem")));
        await page.tap("#answers :nth-child(1)");
        assertEquals(await valuesOf(page, "text"), words);
      }
    });

    await test.step("an unclear table is asked about, and corrections outlast a reload", async () => {
      await page.fill("#typed", "fir,sapin,Tanne\nwet,mouile,nass\nowl,hibou,Eule");
      await until(async () => /Which column has the words/.test(await page.text("#list-problem")));
      await page.tap("#answers :nth-child(2)");
      await until(async () => /Which column has the clues/.test(await page.text("#list-problem")));
      await page.tap("#answers :nth-child(2)");
      await page.fill("#entries li:nth-child(2) [name=text]", "mouillé(e)");
      await page.tap("#entries li:nth-child(3) button");
      await page.fill("#name", "<b>Unité 3");
      await page.tap("#lock");
      await page.reload();
      assertEquals(await valuesOf(page, "text"), ["sapin", "mouillé(e)"]);
      assertEquals(await valuesOf(page, "clue"), ["fir", "wet"]);
      assertMatch(await page.text("#entries"), /\(e\)\s+also right: mouillée/);
      assertEquals(await page.violations(), []);
      assertEquals(await page.evaluate("document.documentElement.scrollWidth"), SCREENS.phone[0]);
    });

    await test.step("edits follow their cells when the columns are swapped", async () => {
      await select(page, "word-column", "1");
      await page.tap("#answers :nth-child(2)");
      assertEquals(await valuesOf(page, "text"), ["fir", "wet"]);
      assertEquals(await valuesOf(page, "clue"), ["sapin", "mouillé(e)"]);
      await select(page, "word-column", "2");
      await page.tap("#answers :nth-child(2)");
    });

    await test.step("a list pasted over the old one inherits nothing, until that is undone", async () => {
      const name = () => page.each("#name", "element.value");
      await page.tap("#add");
      await page.fill("#entries li:last-child [name=text]", "loup");
      await page.fill("#typed", "clue,word\nwet,mouile\nowl,hibou");
      await page.settle();
      assertEquals([await valuesOf(page, "text"), await name()], [["mouile", "hibou"], [""]]);
      await page.evaluate("document.execCommand('undo')");
      await page.settle();
      assertEquals(await valuesOf(page, "text"), ["sapin", "mouillé(e)", "loup"]);
      assertEquals(await name(), ["<b>Unité 3"]);
      await page.tap("#entries li:last-child button");
    });

    const assertIsTheGame = async () => {
      assertMatch(await page.text(), /<b>Unité 3[^]*Your teacher has set/);
      await page.tap("#play");
      assertMatch(await page.text("#labels"), /Word 1 of 2/);
      assertMatch(await page.text("#clue"), /^(?:fir|wet)$/);
    };
    const link = await page.evaluate("document.getElementById('link').value");

    await test.step("Try it opens the game in one other tab, and keeps the draft first", async () => {
      await page.evaluate("sessionStorage.clear()");
      await page.tap("#try");
      await until(() => page.evaluate("sessionStorage.length === 1"));
      const tabs = async () => (await page.browser.send("Target.getTargets")).targetInfos;
      const { targetId } = await until(async () =>
        (await tabs()).find(({ url, title }) => url === link && title.includes("Unité 3"))
      );
      await page.browser.send("Target.closeTarget", { targetId });
      await page.browser.send("Page.bringToFront");
    });

    await test.step("it saves a package and a file, and has sent nothing", async () => {
      for (const button of ["#save-scorm", "#save-html"]) await page.tap(button);
      const saved = (ending) => until(() => box.files().find((name) => name.endsWith(ending)));
      const zip = unzipSync(Deno.readFileSync(box.path(await saved(".zip"))));
      assertEquals(Object.keys(zip), ["imsmanifest.xml", "index.html"]);
      const asked = page.browser.eventsOf("Network.requestWillBeSent")
        .map(({ request }) => request.url).filter((url) => url.startsWith("http"));
      assertEquals([...new Set(asked)], [make]);
      await page.open(pathToFileURL(box.path(await saved(".html"))).href);
      await assertIsTheGame();
    });

    await test.step("its link carries the list, and says so if it is cut", async () => {
      assertMatch(link, /\/school\/7b\/play\.html#list=[\w-]+$/);
      await page.open(link);
      await assertIsTheGame();
      await page.open(link.slice(0, -9));
      assertMatch(await page.text("#home-notice"), /incomplete/);
    });
  });
});

pageTest("the game's server has the page, which can hand a list to a lesson", async (page, box) => {
  const server = box.start(["play", "--lang=de", "--server", "--port=0"]);
  await page.open((await until(() => /http:\S+\/make/.exec(server.stdout)))[0]);
  assertMatch(await page.text("h1"), /Spiel erstellen/);
  await page.fill("#typed", "cat");
  assertEquals(await page.each("#start-lesson, #try", "element.id"), ["try"]);
  const address = `${(await serveLesson(box, ["--lang=de"])).origin}/make`;
  await page.open(address);
  // The column that was chosen for one list does not hold for the one that replaces it.
  await page.fill("#typed", "cat,Katze\nowl,Eule");
  await select(page, "word-column", "2");
  await page.fill("#typed", "Wort\tHinweis\nHund\tdog");
  await page.evaluate(
    "navigation.onnavigate = (event) => (event.preventDefault(), self.next = event.destination.url); 0",
  );
  await page.tap("#start-lesson");
  assertEquals(await page.evaluate("next"), address.replace("make", "teacher"));
  assertObjectMatch(JSON.parse(await page.evaluate("sessionStorage['gallows.next-lesson']")), {
    entries: [{ text: "Hund", clue: "dog" }],
    casing: "standard",
    options: { language: "de", settings: { attempts: 10 } },
  });
  await page.open(await page.evaluate("document.getElementById('link').value"));
  await page.tap("#play");
  assertEquals([await page.board(), await page.text("#clue")], ["____", "dog"]);
});

Deno.test("a link gives back its game, and a damaged or odd one gives none", () => {
  const options = { language: "fi", picture: "flower", settings: { count: 2 }, name: "Ä" };
  const list = { entries: [{ text: "yö", clue: "night" }], casing: "standard" };
  const link = makeListLink(options, list);
  const lists = { fi: { entries: "yö\tnight", casing: "standard" } };
  assertEquals(parseListLink(link), { ...options, lists });
  for (let length = 0; length < link.length; length++) {
    assertEquals(parseListLink(link.slice(0, length)), undefined);
  }
  for (
    const odd of [
      makeListLink({ ...options, settings: { attempts: 1e9 } }, list),
      makeListLink(options, { ...list, entries: [{ text: "123" }] }),
      makeListLink(options, { ...list, entries: Array(200_000).fill({ text: "abcdefgh" }) }),
    ]
  ) assertEquals(parseListLink(odd), undefined);
});
