import { assertEquals } from "@std/assert";
import { toFileUrl } from "@std/path";
import { listPlayers, serveClass } from "../../support/contest.ts";
import { fixture, until } from "../../support/gallows.ts";
import { otherBrowsersTest } from "../../support/other_browsers.ts";

otherBrowsersTest("every page works", async (box, browser, test) => {
  const { shows, click, styleOf } = browser;
  const openFile = (name) => browser.open(toFileUrl(box.path(name)).href);
  box.write("words.txt", "talo\n");
  listPlayers(box, ["Ann", "Bob"]);
  const server = await serveClass(box, ["--attempts=2"]);
  await server.play("Ann", 2);

  await test.step("the leaderboard, with its bars and its theme switch", async () => {
    await browser.open(`http://${server.host}/`);
    await shows(/Live[^]*Ann[^]*13000[^]*Bob/);
    await click("#theme [value=light]");
    assertEquals(await styleOf(".fill", "backgroundColor"), "rgb(237, 162, 59)");
    await click("#theme [value=dark]");
    assertEquals(await styleOf("body", "backgroundColor"), "rgb(22, 21, 43)");
  });

  await test.step("the organiser's page", async () => {
    await browser.open(server.link);
    await shows(/Close entry/);
    await click("#toggle-entry");
    await shows(/You closed entry/);
  });

  await test.step("the standings and the slips", async () => {
    await box.run(["results", "--html=standings.html"]);
    await openFile("standings.html");
    await shows(/Ann\s+13000/);
    await box.run(["roster", "players.csv", "--slips=slips.html", "--address=lab.example"]);
    await openFile("slips.html");
    await shows(/Bob[^]*gallows connect ws:\/\/lab\.example:8090 --token t0ken-of-Bob/);
  });

  await test.step("a review, whose charts have their colours", async () => {
    await box.run(["fi", "-c20", "-s1", "--json=run.json", "builtin:frequency"]);
    await box.run(["review", "fi", "run.json", "--html=review.html"]);
    await openFile("review.html");
    await shows(/Move 1 of/);
    await click("#theme [value=light]");
    assertEquals(await styleOf(".own.dot", "backgroundColor"), "rgb(80, 68, 201)");
    await click("#next");
    await shows(/Move 2 of/);
  });

  await test.step("the game", async () => {
    await box.run(["play", "words.txt", "--lang=en", "--html=game.html"]);
    await openFile("game.html");
    await shows(/Word of the day/);
    await click("#play");
    for (const letter of "taxlo") await click(`#keys [aria-label=${letter}]`);
    await shows(/1 of 10 wrong guesses[^]*You won/);
  });

  await test.step("the page that makes a game, with a workbook and a code page", async () => {
    const site = box.start(["play", "--lang=en", "--server", "--port=0"]);
    await browser.open((await until(() => /http:\S+\/make/.exec(site.stdout)))[0]);
    await shows(/Make a game/);
    for (const [name, word] of [["shift-jis.csv", "さる"], ["workbook.xlsx", "la ruche"]]) {
      const bytes = Deno.readFileSync(fixture(`lists/${name}`));
      await browser.evaluate(`(() => {
        const [input, transfer] = [document.getElementById("file"), new DataTransfer()];
        transfer.items.add(new File([Uint8Array.of(${bytes})], "${name}"));
        input.files = transfer.files;
        return input.dispatchEvent(new Event("change"));
      })()`);
      await shows(new RegExp(`${name}[^]*2 entries`));
      assertEquals(await browser.evaluate("document.querySelector('#entries input').value"), word);
    }
    await browser.open(await browser.evaluate("document.getElementById('link').value"));
    await shows(/workbook[^]*Word of the day/);
    await click("#play");
    await shows(/Word 1 of 2[^]*(?:hive|honey)/);
  });
});
