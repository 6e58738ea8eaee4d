import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { CHROMIUM, openBrowser } from "../support/browser.ts";
import { sandboxTest, until } from "../support/gallows.ts";
import { playTalo, serve } from "../support/server.ts";

const NAME = "<script>document.title='x'</script><img src=x>";
const SKIPPED = CHROMIUM ? "" : " (skipped: Chromium is not installed)";

sandboxTest(`the leaderboard page works in a real browser${SKIPPED}`, async (box, test) => {
  box.write("words.txt", "talo\n");
  const server = await serve(box, ["--seed=987654321"]);
  const browser = await openBrowser(box);
  const text = () => browser.evaluate("document.body?.innerText");
  const shows = (pattern) => until(async () => pattern.test(await text()), String(pattern));
  const background = () => browser.evaluate("getComputedStyle(document.body).backgroundColor");
  try {
    await browser.emulate(1280, 720, "light");
    await browser.send("Page.navigate", { url: `http://${server.host}/` });

    await test.step("it shows how to join, then runs and standings as they come", async () => {
      await shows(/Nobody has finished yet/);
      assert((await text()).includes(`gallows connect ws://${server.host} `));
      (await server.client()).send("thinker");
      await playTalo(server, NAME, 5);
      await playTalo(server, "w".repeat(200));
      await shows(
        /builtin:optimal scores 15000[^]*15000[^]*10000[^]*Playing now\s+thinker\s+0 \/ 1/,
      );
      const bars = '[...document.querySelectorAll(".fill")].map((bar) => bar.offsetWidth)';
      const [first, second] = await browser.evaluate(bars);
      const lefts =
        '[".track", ".fill"].map((part) => document.querySelector(part).getBoundingClientRect().x)';
      assertEquals(new Set(await browser.evaluate(lefts)).size, 1);
      assert(first > 100 && Math.abs(second / first - 2 / 3) < 0.02);
    });

    await test.step("a name is only text, and no secret shows", async () => {
      assert((await text()).includes(NAME));
      assertEquals(await browser.evaluate("document.title"), "Gallows leaderboard");
      assertNotMatch(await text(), /talo|987654321/);
    });

    await test.step("it fits a phone", async () => {
      await browser.emulate(360, 700, "light");
      assert(await browser.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    });

    await test.step("it follows the system's dark mode, and the keyboard", async () => {
      const light = await background();
      await browser.emulate(1280, 720, "dark");
      assertNotEquals(await background(), light);
      await browser.press("Tab", 9);
      await browser.press("Enter", 13, "\r");
      assertEquals(await background(), light);
      await browser.press("Tab", 9);
      await browser.press("Enter", 13, "\r");
      await shows(/Copied|Selected/);
    });

    await test.step("it loads only from its server, within its own policy", async () => {
      const policy = await server.get("/").then(async (page) => (await page.text(), page.headers));
      assertMatch(policy.get("content-security-policy"), /^default-src 'none'; script-src 'self';/);
      const hosts = browser.eventsOf("Network.requestWillBeSent").map(({ request }) =>
        new URL(request.url).host
      );
      assertEquals([...new Set(hosts)], [server.host]);
      assertEquals([
        ...browser.eventsOf("Log.entryAdded"),
        ...browser.eventsOf("Runtime.exceptionThrown"),
      ], []);
    });

    await test.step("it says when the server is gone", async () => {
      await server.stop("SIGKILL");
      await shows(/Offline[^]*15000/);
    });
  } finally {
    await browser.close();
  }
}, { ignore: !CHROMIUM });
