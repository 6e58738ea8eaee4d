import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { toFileUrl } from "@std/path";
import { browserTest } from "../../../support/browser.ts";
import { listPlayers, pathOf, recordNames, records, serveClass } from "../../../support/contest.ts";
import { until } from "../../../support/gallows.ts";
import { playTalo, serve } from "../../../support/server.ts";

const NAME = "<script>document.title='x'</script><img src=x>";
const BARS = '[...document.querySelectorAll(".fill")].map((bar) => bar.offsetWidth)';
const BOXES_OF = (selector) =>
  `[...document.querySelectorAll("${selector}")].map((e) => e.getBoundingClientRect().toJSON())`;

/**
 * A proxy that serves `server` under /class/, and ends each feed after one view. `state.change` may
 * change that view's JSON, and `state.answer` may answer in place of the feed.
 */
function proxyFor(server, state) {
  let serial = 0;
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const path = new URL(url).pathname;
    if (!path.startsWith("/class/")) return new Response("", { status: 404 });
    const response = await server.get(path.slice("/class".length));
    if (!path.endsWith("/leaderboard")) return response;
    const json = await response.text();
    const answer = await state.answer?.();
    if (answer instanceof Response) return answer;
    const event = `data: {"start":0,"serial":${++serial},"view":${state.change?.(json) ?? json}}`;
    return new Response(`${event}\n\n`, { headers: { "content-type": "text/event-stream" } });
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
    assert((await text()).includes(`gallows connect ws://${server.host} --name NAME solver.py`));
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
    assertNotMatch(await text(), /\bLost\b/, "neither the column nor its key shows");
    await resize(browser, 900, 720);
    await shows(/Lost: words not solved/);
    const bars = await browser.evaluate(BARS);
    assert(bars[4] > 10 && Math.abs(bars[4] / bars[0] - 0.5) < 0.03);
  });

  await test.step("the command has the sub-path's slash, or the network's address", async () => {
    assertMatch(await text(), /ws:\/\/127\.0\.0\.1:\d+\/class\/ --token TOKEN[^]*Replace TOKEN/);
    state.change = (text) => text.replace('"address":null', '"address":"192.0.2.7:8090"');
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

  await test.step("an answer that cannot be drawn is not called a lost contact", async () => {
    state.change = (text) => JSON.stringify({ ...JSON.parse(text), players: null });
    await shows(/cannot show it[^]*Page error/);
    state.change = undefined;
    await shows(/Live[^]*not started/);
  });

  for (
    const [what, answer] of [
      ["a login page", () => new Response("<html>Sign in to the network</html>")],
      ["other JSON", () => Response.json({})],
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
  await shows(/needs the organiser's key[^]*No access/);
  assertNotMatch(await text(), /Ann|Offline/);
  await browser.open(server.link.replace("#", "/#"));
  await shows(/Bob[^]*1 implausible run/);
  await press("Runs");
  await shows(/counts[^]*Implausible: /);
  assertEquals(await browser.evaluate("location.hash"), "");

  await press("Set aside");
  await shows(/You set aside a run of "Bob"/);
  await press("Done");
  await press("Grant an attempt");
  await shows(/Bob\s+no finished run, 1 attempt left, 1 granted, 1 set aside/);
  await press("Close entry");
  await shows(/Entry is closed[^]*Reopen entry[^]*1 attempt unused/);
  assertEquals([(await server.board()).players, (await server.admission("Bob")).status], [[], 403]);

  await browser.saveDownloadsIn(box.dir);
  await press("Download the gradebook");
  await until(() => box.files().includes("gradebook.csv"));
  assertMatch(box.read("gradebook.csv"), /Bob,pupil1@school\.example,no finished run/);
});

const FIRST = "Anna Łukasz Søren Maximilian Mia Oliver Aleksandra Noah Yusuf Emilia".split(" ");
const LAST = "O'Brien Virtanen Weiß Yılmaz Hämäläinen Papadopoulos Li".split(" ");
const classOf = (length) => Array.from({ length }, (_, at) => `${FIRST[at % 10]} ${LAST[at % 7]}`);

/** The words of names that are on two lines, and whether the page scrolls sideways. */
const FLAWS = `(() => {
  const flaws = [...document.querySelectorAll("tbody bdi")].flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\\S+/g)].filter((word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    }).map(String));
  const isCut = (box) => box.scrollWidth > box.clientWidth;
  const boxes = [document.documentElement, ...document.querySelectorAll("section, #tables")];
  return boxes.some(isCut) ? [...flaws, "too wide"] : flaws;
})()`;

async function resize(browser, width, height) {
  await browser.emulate(width, height, "light");
  const expression = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
  await browser.send("Runtime.evaluate", { expression, awaitPromise: true });
}

async function assertFitsEveryWidth(browser, step) {
  const edges = [699, 700, 759, 760, 999, 1000];
  const widths = Array.from({ length: 1600 / step + 1 }, (_, at) => 320 + at * step);
  for (const width of [...widths, ...edges]) {
    await resize(browser, width, 800);
    assertEquals(await browser.evaluate(FLAWS), [], `at ${width} pixels`);
  }
}

browserTest("ordinary names are whole at every width, and found", async (box, browser, test) => {
  const names = classOf(48);
  box.write("words.txt", "talo\n");
  listPlayers(box, names.slice(0, 30));
  const server = await serveClass(box, ["--rank=skill", "--attempts=1", "-s7204918"]);
  for (const [at, name] of names.slice(0, 8).entries()) await server.play(name, at % 4);
  await server.act({ kind: "set-aside", record: recordNames(box)[0] });
  const { text, shows } = browser;
  await browser.open(`http://${server.host}/`);
  await shows(/7 of 30 players ranked[^]*Anna O'Brien\s+1 run set aside/);

  await test.step("the leaderboard", () => assertFitsEveryWidth(browser, 20));

  await test.step("a projector has 30 or 48 rows in view, in type that can be read", async () => {
    for (const count of [30, 48]) {
      listPlayers(box, names.slice(0, count));
      await shows(new RegExp(`of ${count} players`));
      for (const [width, height] of [[1024, 768], [1280, 720], [1280, 800], [1920, 1080]]) {
        await resize(browser, width, height);
        const [size, bottom] = await browser.evaluate(`[
          parseFloat(getComputedStyle(document.getElementById("tables")).fontSize),
          document.querySelector("main").getBoundingClientRect().bottom]`);
        const where = `${count} on ${width}×${height}: ${size} px, down to ${bottom}`;
        assert(size >= 14 && bottom <= height && bottom > 0.9 * height, where);
        assertEquals(await browser.evaluate(FLAWS), []);
      }
    }
  });

  await test.step("a few very long names push nobody off a small projector", async () => {
    const long = ["A", "B", "C"].map((letter) =>
      `Maria ${letter}. de los Ángeles Fernández Rodríguez`
    );
    listPlayers(box, [...names.slice(0, 45), ...long]);
    await shows(/Maria C\./);
    await resize(browser, 1024, 768);
    const bottom = 'document.querySelector("main").getBoundingClientRect().bottom';
    assert(await browser.evaluate(bottom) <= 768);
    assertEquals(await browser.evaluate(FLAWS), []);
  });

  await test.step("long names push no column off a short window", async () => {
    for (
      const [count, long] of [
        [30, "Maria de los Ángeles Fernández Rodríguez y Castellanos"],
        [36, "firstname.middlename.lastname@students.school.example"],
        [48, "Wolfeschlegelsteinhausenbergerdorff"],
        [70, "W".repeat(40)],
      ]
    ) {
      const listed = classOf(count).map((name, at) => at % 9 === 8 ? `${at}${long}` : name);
      listPlayers(box, listed);
      await shows(new RegExp(`of ${count} players`));
      for (const [width, height] of [[1280, 600], [1000, 600], [1366, 650], [1280, 400]]) {
        await resize(browser, width, height);
        const flaws = await browser.evaluate(FLAWS);
        const ordinary = flaws.filter((flaw) => flaw.length < 20);
        assertEquals(ordinary, [], `${count} on ${width}×${height}`);
      }
    }
    listPlayers(box, names);
    await shows(/of 48 players/);
  });

  await test.step("once entry is closed, nothing invites play", async () => {
    await server.act({ kind: "close" });
    await shows(/Entry is closed/);
    assertNotMatch(await text(), /Join|Left|still be started|Be the first/);
  });

  await test.step("the published standings hide no column", async () => {
    await box.run(["results", "--html=standings.html"]);
    await browser.open(toFileUrl(box.path("standings.html")).href);
    await shows(/no finished run, 1 run set aside/);
    await assertFitsEveryWidth(browser, 80);
  });
});

browserTest("the organiser's buttons stay put, and act once", async (box, browser, test) => {
  box.write("words.txt", "talo\n");
  listPlayers(box, ["Ann", "Bob", "Bob (2)"]);
  const server = await serveClass(box, ["--attempts=9"]);
  await browser.open(server.link);
  await browser.shows(/Bob pupil1@school[^]*Bob \(2\) pupil2@school/);

  for (const [runs, width] of [1280, 800, 360].entries()) {
    await test.step(`a run moves none at ${width} pixels`, async () => {
      await resize(browser, width, 900);
      const before = await browser.evaluate(BOXES_OF("button"));
      await server.play("Ann", 3 - runs);
      await browser.shows(new RegExp(`${8 - runs} attempts left[^]*score ${12 + runs}000`));
      assertEquals(await browser.evaluate(BOXES_OF("button")), before);
    });
  }

  await test.step("a double click is one action", async () => {
    const doubleClick = async (label, outcome) => {
      // For a moment after a dialog opens, the page takes no clicks.
      await until(() => browser.evaluate("document.body.getAnimations().length === 0"));
      const { x, y } = await browser.evaluate(
        `[...document.querySelectorAll("button")].find((b) => b.textContent == "${label}")
          .getBoundingClientRect().toJSON()`,
      );
      for (const clickCount of [1, 2]) {
        for (const type of ["mousePressed", "mouseReleased"]) {
          const event = { type, x: x + 9, y: y + 9, button: "left", clickCount };
          await browser.send("Input.dispatchMouseEvent", event);
        }
        await browser.shows(outcome);
        await until(() => browser.evaluate('!document.querySelector("[aria-busy=true]")'));
      }
    };
    await doubleClick("Grant an attempt", /You granted/);
    await doubleClick("Close entry", /You closed/);
    await doubleClick("Runs", /Set aside/);
    await doubleClick("Set aside", /You set aside/);
    assertEquals((await server.view()).actions.map(({ text }) => text), [
      'granted "Ann" 1 attempt',
      "closed entry",
      'set aside a run of "Ann"',
    ]);
  });

  await test.step("a held Enter is one action", async () => {
    await browser.press("Escape", 27);
    await browser.evaluate(
      '[...document.querySelectorAll("button")].find((b) => /^Grant/.test(b.textContent)).focus()',
    );
    for (const autoRepeat of [false, true, true]) {
      const key = { key: "Enter", windowsVirtualKeyCode: 13, text: "\r", autoRepeat };
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
      await browser.shows(/[2-9] granted/);
      await until(() => browser.evaluate('!document.querySelector("[aria-busy=true]")'));
    }
    assertEquals((await server.view()).actions.length, 4);
  });
});
