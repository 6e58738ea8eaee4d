import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { browserTest } from "../support/browser.ts";
import { listPlayers, pathOf, records, serveClass } from "../support/contest.ts";
import { until } from "../support/gallows.ts";
import { playTalo, serve } from "../support/server.ts";

const NAME = "<script>document.title='x'</script><img src=x>";
const BARS = '[...document.querySelectorAll(".fill")].map((bar) => bar.offsetWidth)';
const BOXES_OF = (selector) =>
  `[...document.querySelectorAll("${selector}")].map((e) => e.getBoundingClientRect().toJSON())`;

/** A proxy that serves `server` under /class/, or answers as `state.answer` says. */
function proxyFor(server, state) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const path = new URL(url).pathname;
    if (!path.startsWith("/class/")) return new Response("", { status: 404 });
    const response = await server.get(path.slice("/class".length));
    const text = await response.text();
    const answer = path.endsWith("/leaderboard") && await state.answer?.(text);
    const headers = { "content-type": response.headers.get("content-type") };
    return new Response(answer || text, { headers });
  });
}

browserTest("the page of an open contest works in a real browser", async (box, browser, test) => {
  box.write("words.txt", "talo\n");
  const server = await serve(box, ["--seed=987654321", "--timeout=0", "--startup-timeout=0"]);
  const { text, shows } = browser;
  const background = () => browser.evaluate("getComputedStyle(document.body).backgroundColor");
  await browser.emulate(1280, 720, "light");
  await browser.open(`http://${server.host}/`);

  await test.step("it shows how to join, then runs and standings as they come", async () => {
    await shows(/Nobody has finished yet/);
    assert((await text()).includes(`gallows connect ws://${server.host} --name NAME python3`));
    assertMatch(await text(), /8 lives a word[^]*Only this machine can connect[^]*Score: 1000 ×/);
    (await server.client()).send("thinker");
    await playTalo(server, NAME, 5);
    await playTalo(server, "w".repeat(200));
    await shows(/builtin:optimal scores 15000[^]*15000[^]*10000[^]*thinker[^]*playing 0\/1/);
    const [first, second] = await browser.evaluate(BARS);
    assert(first > 100 && Math.abs(second / first - 2 / 3) < 0.02);
  });

  await test.step("a name is only text, and no secret shows", async () => {
    assert((await text()).includes(NAME));
    assertEquals(await browser.evaluate("document.title"), "Gallows leaderboard");
    assertNotMatch(await text(), /talo|987654321/);
  });

  await test.step("it follows the system's dark mode, then the keyboard, for good", async () => {
    const light = await background();
    await browser.emulate(1280, 720, "dark");
    await until(async () => await background() !== light);
    await browser.press("Tab", 9);
    await browser.press("ArrowRight", 39);
    await until(async () => await background() === light);
    await browser.press("Tab", 9);
    await browser.press("Enter", 13, "\r");
    await shows(/Copied|Selected/);
    await browser.open(`http://${server.host}/?again`);
    await shows(/Copy\b[^]*15000/);
    assertEquals(await background(), light);
  });

  await test.step("it loads only from its server, within its own policy", async () => {
    const policy = await server.get("/").then(async (page) => (await page.text(), page.headers));
    assertMatch(policy.get("content-security-policy"), /^default-src 'none'; script-src 'self';/);
    const hosts = browser.eventsOf("Network.requestWillBeSent").map(({ request }) =>
      new URL(request.url).host
    );
    assertEquals([[...new Set(hosts)], browser.complaints()], [[server.host], []]);
  });

  await test.step("it says when the server is gone", async () => {
    await server.stop("SIGKILL");
    await shows(/No contact[^]*Offline[^]*15000/);
  });
});

browserTest("the page of a class of 30 works on every screen", async (box, browser, test) => {
  const names = Array.from({ length: 30 }, (_, at) => `Team Näätä-Longname of Class ${at + 10}`);
  box.write("words.txt", "talo\n");
  listPlayers(box, names);
  const server = await serveClass(box, ["--scoring=misses", "--attempts=2", "--deadline=1h"]);
  for (const [misses, name] of names.slice(0, 5).entries()) await server.play(name, misses);
  const state = {};
  await using proxy = proxyFor(server, state);
  const { text, shows } = browser;
  await browser.emulate(1280, 720, "light");
  await browser.open(`http://127.0.0.1:${proxy.addr.port}/class/`);
  await shows(/Entry closes in \d+:\d\d[^]*not started/);

  await test.step("a projector has every row in view, and negative scores draw", async () => {
    const rows = await browser.evaluate(BOXES_OF("tbody tr"));
    assertEquals(rows.filter(({ bottom, right }) => bottom <= 720 && right <= 1280).length, 30);
    assertMatch(await text(), /-4000 4\.00 misses/);
    const bars = await browser.evaluate(BARS);
    assert(bars[4] > 10 && Math.abs(bars[4] / bars[0] - 0.5) < 0.03);
  });

  await test.step("the command has the sub-path's slash, or the network's address", async () => {
    assertMatch(await text(), /ws:\/\/127\.0\.0\.1:\d+\/class\/ --token TOKEN[^]*Replace TOKEN/);
    state.answer = (text) => text.replace('"address":null', '"address":"192.0.2.7:8090"');
    await shows(/gallows connect ws:\/\/192\.0\.2\.7:8090 --token TOKEN/);
    assertNotMatch(await text(), /Only this machine/);
  });

  for (const width of [360, 180]) {
    await test.step(`at ${width} pixels, nothing is cut, and a search finds a row`, async () => {
      await browser.emulate(width, 640, "light");
      await until(() => browser.evaluate('document.querySelectorAll("#tables table").length == 1'));
      const boxes = await browser.evaluate(BOXES_OF("tbody bdi, #join span"));
      assertEquals(boxes.filter((box) => box.width > 40 && box.right <= width).length, 34);
      const token = (await browser.evaluate(BOXES_OF("#join span")))[2];
      assert(token.height < 30, "--token TOKEN is on one line");

      await browser.evaluate('scrollTo(0, 0); document.getElementById("find").select()');
      await browser.send("Input.insertText", { text: "39 naata" });
      const found = await browser.evaluate(BOXES_OF("tbody tr"));
      assert(found.length === 1 && found[0].bottom < 640);
      await browser.evaluate('document.getElementById("find").select()');
      await browser.send("Input.insertText", { text: " " });
    });
  }

  for (
    const [what, answer] of [
      ["a login page", () => "<html>Sign in to the network</html>"],
      ["other JSON", () => "{}"],
      ["silence", () => until(() => state.answer === undefined)],
    ]
  ) {
    await test.step(`after ${what}, nothing looks live, wherever it is scrolled`, async () => {
      await browser.evaluate("scrollTo(0, 2000)");
      state.answer = answer;
      await shows(/No contact/);
      const [{ top, height }] = await browser.evaluate(BOXES_OF("#offline"));
      assert(top === 0 && height > 0 && await browser.evaluate("scrollY > 1000"));
      assertNotMatch(await text(), /Live|closes in/);
      state.answer = undefined;
      await shows(/Live/);
    });
  }
});

browserTest("the organiser's page does all that it offers", async (box, browser) => {
  listPlayers(box, ["Ann", "Bob"]);
  const server = await serveClass(box, ["-c20", "-s7204918", "--attempts=1"], "en");
  await server.begin("Ann");
  (await server.client(pathOf("Bob"))).send(["solver", ...records(box)[0].words].join("\n"));
  const { text, shows } = browser;
  const press = (label) =>
    browser.evaluate(
      `[...document.querySelectorAll("button")].findLast((b) => b.textContent == "${label}").click()`,
    );

  await browser.open(`http://${server.host}/organiser`);
  await shows(/needs the organiser's key/);
  assertNotMatch(await text(), /Ann/);
  await browser.open(server.link);
  await shows(/1 implausible run[^]*Bob[^]*counts[^]*Implausible: /);
  assertEquals(await browser.evaluate("location.hash"), "");

  await press("Set aside");
  await shows(/You set aside a run of "Bob"/);
  await press("Grant an attempt");
  await shows(/Bob\s+no finished run, 1 attempt left, 1 granted/);
  await press("Close entry");
  await shows(/Entry is closed[^]*Reopen entry/);
  assertEquals([(await server.board()).players, (await server.admission("Bob")).status], [[], 403]);

  await browser.send("Page.setDownloadBehavior", { behavior: "allow", downloadPath: box.dir });
  await press("Download the gradebook");
  await until(() => box.files().includes("gradebook.csv"));
  assertMatch(box.read("gradebook.csv"), /Bob,pupil1@school\.example,no finished run/);
});
