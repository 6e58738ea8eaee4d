// A contest's playground on a shared computer and a bad network.
import { assert, assertEquals, assertMatch } from "@std/assert";
import starter from "../../../../lib/core/functions/starter.js" with { type: "text" };
import { BATCHED_PROTOCOL } from "../../../../lib/core/protocol/websocket.ts";
import { browserTest } from "../../../support/browser.ts";
import { until, WINDOWS } from "../../../support/gallows.ts";
import { studentAt } from "../../../support/playground.ts";
import { serve } from "../../../support/server.ts";

const [ADA, BEN] = ["k7w2-m9xq-4c8d-h3vp", "bbbb-cccc-dddd-ffff"];

/** Starts every page in JavaScript, since Python is slow to load. */
const IN_JAVASCRIPT = `if (self === top && location.protocol === "http:") {
  for (const name of ["", "Ada.", "Ben."]) localStorage["gallows.playground." + name + "language"] = "javascript";
}`;

async function startInJavaScript(browser) {
  await browser.send("Page.enable");
  await browser.send("Page.addScriptToEvaluateOnNewDocument", { source: IN_JAVASCRIPT });
}

/** Opens a tab that shares no session storage, and drives it from the first one. */
async function openTab(browser, name) {
  const expression =
    `(${name} = open("about:blank")).sessionStorage.clear(); ${name}.location = "playground"`;
  await browser.send("Runtime.evaluate", { expression, userGesture: true });
  return studentAt({
    evaluate: (code) => browser.evaluate(`((document) => ${code})(${name}.document)`),
  });
}

browserTest(
  "a contest's playground knows its player, and what became of an attempt",
  async (box, browser, test) => {
    box.write("players.csv", `name,token\nAda,${ADA}\nBen,${BEN}\n`);
    const server = await serve(box, [
      "--players=players.csv",
      "--attempts=3",
      "--count=6",
      "--rank=skill",
    ]);
    const student = studentAt(browser);
    await startInJavaScript(browser);
    await browser.open(`http://${server.host}/p#${ADA}`);
    await student.sees("#player", /Ada/);

    await test.step("another tab asks by name, and signs in by itself", async () => {
      const tab = await openTab(browser, "second");
      await tab.sees(".known-player", /Ada is still signed in/);
      assertEquals(await tab.textOf("#player, .cm-line"), "");
      await browser.evaluate(`second.document.getElementById("token").value = "BBBBCCCCDDDDFFFF"`);
      await tab.click("#sign-in .main");
      await tab.sees("#player", /Ben/);
      await tab.click("#sign-out");
      await tab.sees(".known-player", /^Ada/);
      await tab.click(".known-player button");
      await tab.sees("#player", /Ada/);
      await tab.click("#sign-out");
      await student.sees("#sign-in");
      await browser.send("Runtime.evaluate", { expression: "window.second?.close()" });
    });

    await test.step("a reload stays signed in, and a new visit in the same tab is asked", async () => {
      const reload = async () => {
        await browser.evaluate("document.body.replaceChildren(), location.reload()");
        return await student.sees("#player, #sign-in");
      };
      await browser.open(`http://${server.host}/p#${BEN}`);
      await student.sees("#player", /Ben/);
      assertEquals(await reload(), "Ben");
      await browser.open(`http://${server.host}/p`);
      await student.sees(".known-player", /Ben/);
      assertMatch(await reload(), /^Your token/);
      await browser.open(`http://${server.host}/p#${ADA}`);
      await student.sees("#player", /Ada/);
    });

    const enter = async (meanwhile?) => {
      await student.click("#enter");
      await student.sees("#attempts", /attempts? left\. This/);
      await meanwhile?.();
      await student.click("#enter-now");
    };
    const playOnce = async (token) => {
      const player = await server.client(`/?token=${token}`);
      player.send(`me\n${"!\n".repeat(6 * 8)}`);
      await player.closed;
    };
    /** From now on, nothing that the page sends after the name arrives. */
    const cutNetwork = () =>
      browser.evaluate(`{
      const send = window.realSend ??= WebSocket.prototype.send;
      WebSocket.prototype.send = function (line) { if (line.length > 2) send.call(this, line); };
    }`);
    const skipTime = (ms) =>
      browser.evaluate(`{ const { now } = Date; Date.now = () => now() + ${ms}; }`);

    await test.step("an attempt shows the leaderboard's skill", async () => {
      await enter();
      const { skill } = await until(async () => (await server.board()).players[0]);
      await student.sees(
        "#scores",
        RegExp(`^Your skill in the contest${Math.round(skill.mean)}won`),
      );
      await student.sees("#runs summary", RegExp(`^${Math.round(skill.mean)} `));
    });

    await test.step("a silent network is reported, and then ends the attempt", async () => {
      await cutNetwork();
      await enter();
      await student.sees("#outcome", /Contest attempt/);
      await until(async () => (await skipTime(100), await student.textOf("#silent")));
      await skipTime(60_000);
      assertEquals(await student.outcome(), "The connection to the server failed.");
      await student.sees("#attempt-status", /counts as used/);
    });

    await test.step("a refusal after the dialog says its reason", async () => {
      let other;
      await enter(async () => other = await server.client(`/?token=${ADA}`, [BATCHED_PROTOCOL]));
      assertMatch(await student.outcome(), /has reserved your last attempt/);
      other.socket.close();
      await other.closed;
      await enter(() => playOnce(ADA));
      assertMatch(await student.outcome(), /^You have no attempts left/);
      assertEquals(await student.textOf("#attempt-status"), "No attempt was used.");
    });

    // Windows has no signal that lets the server close its connections.
    await test.step({
      name: "an attempt that is given back says so",
      ignore: WINDOWS,
      async fn() {
        await browser.open(`http://${server.host}/p#${BEN}`);
        await student.sees("#player", /Ben/);
        await cutNetwork();
        await enter();
        await until(async () => (await server.board()).running.length > 0);
        await server.stop();
        await student.sees("#setback", /The server is stopping.*was given back/);
      },
    });
  },
);

browserTest(
  "two sites on one host keep their work apart, and guide a beginner",
  async (box, browser) => {
    await box.run(["playground", "words.txt", "--site=site"]);
    await using host = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      async ({ url }) => {
        const path = new URL(url).pathname.replace(/^\/9[ab]/, "site").replace(
          /\/$/,
          "/index.html",
        );
        const type = path.endsWith(".js") ? "text/javascript" : "text/html";
        return new Response(await Deno.readFile(box.path(path)), {
          headers: { "content-type": type },
        });
      },
    );
    const student = studentAt(browser);
    const visit = async (folder) => {
      await browser.evaluate("document.body?.replaceChildren()");
      await browser.open(`http://127.0.0.1:${host.addr.port}/${folder}/`);
      await student.sees("#current-step");
    };
    await startInJavaScript(browser);
    await browser.emulate(1366, 650, "light");
    await visit("9a");
    assertMatch(await student.textOf("#list-files"), /Download words\.txt/);
    await student.click("#from-scratch");
    assertMatch(await student.code(), /candidates +the listed.*of "aeijklmnoprstuvyäö"/s);
    await student.click("#run");
    assertMatch(await student.outcome(), /^Score \d+, won \d+ of 12$/);
    assertMatch(await student.textOf("#current-step"), /^Guess in a good order.*these: \w, \w, /);

    const naming = starter.replace(
      "  let fitting",
      "  if (candidates.length <= 2) return candidates[0];\n$&",
    );
    assertMatch(await student.runs("a.js", naming), /beats the built-in frequency/);
    assertMatch(await student.textOf("#beaten"), /frequency/);
    assert(
      await browser.evaluate(`{
    const panel = document.getElementById("panel");
    panel.scrollTo(0, 9999);
    const { top, bottom } = document.getElementById("current-step").getBoundingClientRect();
    panel.scrollTop > 0 && top >= 0 && bottom < innerHeight;
  }`),
    );

    await visit("9b");
    assertEquals([
      await student.textOf("#runs li"),
      await student.textOf("#editor .cm-line:nth-child(10)"),
    ], ["", "  let fitting = candidates;"]);
    await visit("9a");
    assertMatch(await student.code(), /candidates.length <= 2/);
    await student.sees("#runs li");
  },
);
