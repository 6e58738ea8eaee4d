// Python is slow to load, so each of these goes a long way.
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import axe from "axe-core";
import jsQR from "jsqr";
import python from "../../../../lib/core/functions/starter.py" with { type: "text" };
import { makeSlipsPage } from "../../../../lib/features/contest/pages/slips/page.tsx";
import { browserTest } from "../../../support/browser.ts";
import { hasProgram } from "../../../support/gallows.ts";
import { otherBrowsersTest } from "../../../support/other_browsers.ts";
import { studentAt } from "../../../support/playground.ts";
import { serve } from "../../../support/server.ts";

const TOKEN = "k7w2-m9xq-4c8d-h3vp";
const BETTER = python.replace(
  "    fitting =",
  "    if len(candidates) == 1:\n        return candidates[0]\n$&",
);

async function scoreOfExecutable(box, file, code, args) {
  box.write(file, code);
  const { stdout } = await box.run([...args, `${file}:guess`]);
  return /Score: (\d+)/.exec(stdout)[1];
}

async function violations(browser) {
  await browser.evaluate(axe.source);
  const expression = `axe.run({ iframes: false }).then(({ violations }) =>
    violations.map(({ id, nodes }) => id + " " + nodes[0].target))`;
  const options = { expression, awaitPromise: true, returnByValue: true };
  return (await browser.send("Runtime.evaluate", options)).result.value;
}

/** What a camera would read in a page's QR code. */
async function scan(browser, html) {
  const address = `data:image/svg+xml,${encodeURIComponent(/<svg.*?<\/svg>/s.exec(html)[0])}`;
  const expression = `(async () => {
    const image = Object.assign(new Image(), { src: ${JSON.stringify(address)} });
    await image.decode();
    const context = new OffscreenCanvas(160, 160).getContext("2d");
    context.drawImage(image, 0, 0, 160, 160);
    return [...context.getImageData(0, 0, 160, 160).data];
  })()`;
  const options = { expression, awaitPromise: true, returnByValue: true };
  const { result } = await browser.send("Runtime.evaluate", options);
  return jsQR(Uint8ClampedArray.from(result.value), 160, 160).data;
}

browserTest("a lesson: from a slip, through an error, to the leaderboard", async (box, browser) => {
  box.write("players.csv", `name,token\nAda,${TOKEN}\n`);
  const server = await serve(box, [
    "--players=players.csv",
    "--attempts=2",
    "--count=0",
    "--rank=best",
    "--timeout=120",
  ]);
  const slips = await makeSlipsPage(
    [{ name: "Ada", token: TOKEN }],
    new URL(`ws://${server.host}`),
  );
  const student = studentAt(browser);
  await browser.emulate(1366, 650, "light");
  const scanned = await scan(browser, slips);
  assertEquals(scanned, `http://${/class="sign-in">([^<]*)/.exec(slips)[1]}`);
  await browser.open(scanned);
  await student.sees("#player", /Ada/);

  const enter = async (left) => {
    await student.click("#enter");
    await student.sees("#attempts", left);
    await student.click("#enter-now");
    return await student.outcome();
  };
  await student.opens("a.py", 'def guess(board):\n    print("at", board)\n    return leter\n');
  assertMatch(await enter(/2 attempts left/), /^Line 3: This name has no value/);
  assertEquals(await student.textOf(".at-fault"), "    return leter");
  assertMatch(await student.textOf("#outcome"), /'leter'.*No attempt was used.*at \.+/s);

  const seed = await browser.evaluate('document.getElementById("seed-field").value');
  const first = await student.runs("a.py", python);
  if (hasProgram("python3")) {
    const args = ["words.txt", "--count=12", `--seed=${seed}`];
    assertMatch(first, RegExp(`^Score ${await scoreOfExecutable(box, "a.py", python, args)},`));
  }
  assertMatch(await student.textOf("#first-fix"), /Name the word/);
  await student.runs("a.py", BETTER);
  assertMatch(await student.textOf("#scores"), /\+\d+ since the last run/);
  assertEquals(await violations(browser), []);

  const review = await student.textOf("#review");
  await student.fill("#word-field", "Talo");
  await student.click("#try");
  assertMatch(await student.outcome(), /“talo” was won/);
  assertEquals(await student.textOf("#review"), review);
  assertMatch(await student.textOf("#last-run"), /since the last run/);
  assertMatch(
    await student.textOf("#trace li"),
    /____.*tried = set\(\)\ncandidates = \['talo', 'lumi'/s,
  );

  assertEquals(browser.complaints(), []);
  const result = await enter(/2 attempts left/);
  const [row] = (await server.board()).players;
  assertEquals(result, `Score ${row?.score}, won 12 of 12`);
  assertEquals([row.player, row.attemptsLeft], ["Ada", 1]);
  await student.sees("#runs summary", RegExp(`^${row.score} .*Contest attempt`));

  const { entries } = await browser.send("Page.getNavigationHistory");
  const addresses = [
    ...entries.map(({ url }) => url),
    ...browser.eventsOf("Network.requestWillBeSent").map(({ request }) => request.url),
    ...browser.eventsOf("Network.webSocketCreated").map(({ url }) => url),
  ].filter((url) => !/^(?:about|data):/.test(url));
  assertEquals(addresses.filter((url) => url.includes(TOKEN) || !url.includes(server.host)), []);

  // It stalls after the five games of the trial, so the attempt stays under way.
  const stalling = "let games = 0;\nexport async function guess({ candidates, tried }) {\n" +
    "  if (tried.size === 0 && ++games > 5) await new Promise(() => {});\n  return candidates[0];\n}";
  await student.opens("a.js", stalling);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await student.click("#enter");
  await student.sees("#attempts", /1 attempt left/);
  const tapsOn = (id) => `getComputedStyle(document.getElementById("${id}")).pointerEvents`;
  assertEquals(await browser.evaluate(tapsOn("enter-now")), "none");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await student.click("#enter-now");
  await student.sees("#outcome", /Contest attempt.*Played 5 of 12/s);
  await student.click("#stop");
  await student.sees("#confirm[open]", /Stop your attempt\?/);
  await student.click("#confirm-yes");
  assertEquals(await student.outcome(), "Stopped.");
  await student.sees("#attempt-status", /counts as used/);
  await student.fill("#count-field", "7");
  await student.runs("a.py", BETTER);

  await browser.open(`http://${server.host}/`);
  await student.sees('a[href="playground"]');
  await student.click('a[href="playground"]');
  await student.sees(".known-player", /Ada is still signed in/);
  await student.click(".known-player button");
  await student.sees("#runs li");
  assertEquals(await student.code(), BETTER);
  assertEquals(await browser.evaluate('document.getElementById("count-field").value'), "7");
});

/** Writes the site, and serves it as the simplest of hosts would: under a path, with no headers. */
async function hostSite(box) {
  await box.run(["playground", "--site=site", "--count=20", "--timeout=1"]);
  const asked = [];
  const host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const path = new URL(url).pathname.replace("/class/9b/", "site/").replace(/\/$/, "/index.html");
    asked.push(path);
    const type = { html: "text/html", js: "text/javascript" }[path.split(".").at(-1)];
    const body = await Deno.readFile(box.path(path)).catch(() => null);
    return new Response(body, {
      status: body ? 200 : 404,
      headers: type && { "content-type": type },
    });
  });
  const origin = `http://127.0.0.1:${host.addr.port}`;
  return { origin, asked, [Symbol.asyncDispose]: () => host.shutdown() };
}

async function useSite(box, browser) {
  await using site = await hostSite(box);
  const student = studentAt(browser);
  await browser.open(`${site.origin}/class/9b/`);
  await student.sees("#lesson li");
  assertMatch(await student.runs("a.py", python), /^Score 11\d{3}, won 20 of 20/);

  const speak = (language) =>
    browser.evaluate(`Object.assign(document.getElementById("language"), { value: "${language}" })
      .dispatchEvent(new Event("change"))`);
  await student.sees("#review", /What to fix first.*Every game, move by move/s);
  for (const [language, loss] of [["de", /\d,\d\d Punkte mehr/], ["fi", /\d,\d\d pistettä/]]) {
    await speak(language);
    assertNotMatch(await student.sees("#review", loss), /\b(?:the|of|games?|guess|\d\.\d\d)\b/i);
  }
  await speak("en");

  const bySetOrder =
    'def guess(tried, candidates):\n    return (set("".join(candidates)) - tried).pop()\n';
  const inPage = await student.runs("a.py", bySetOrder);
  const [, ...shown] = (await student.textOf("#command")).trim().split(/\s+/);
  const same = await scoreOfExecutable(box, "solver.py", bySetOrder, shown.slice(0, -1));
  assertMatch(inPage, RegExp(`^Score ${same},`));

  const script =
    "function guess({ tried }) {\n  return [...'eaisrntol'].find((l) => !tried.has(l)) ?? 'q';\n}\n";
  const score = await scoreOfExecutable(box, "a.js", script, ["en", "--count=20", "--seed=1"]);
  assertMatch(await student.runs("a.js", script), RegExp(`^Score ${score},`));
  assertMatch(
    await student.runs("a.js", "\nexport function guess() {\n  x();\n}\n"),
    /^Line 3: This name/,
  );
  assertMatch(
    await student.runs("a.js", "function guess() {\n  return (;\n}\n"),
    /^Line 2: This cannot/,
  );

  await student.fill("#word-field", "monkey");
  await student.runs("a.js", "export const guess = () => 'e';\n", "#try");
  assertMatch(await student.textOf("#trace"), /0 misses.*e is a hit.*e is showing already/s);

  const fetching = `export async function guess() {
  console.log(origin, await fetch("${site.origin}/data", { mode: "no-cors" }).catch(() => "refused"));
}`;
  await student.runs("a.js", fetching);
  assertEquals(await student.textOf(".printed pre"), "null refused\n");
  assert(!site.asked.includes("/data"));

  await student.opens("a.js", "export function guess() {\n  for (;;) console.log('again');\n}");
  await student.click("#run");
  await student.sees("#outcome", /The rest is left out/);
  await student.click("#stop");
  assertEquals(await student.outcome(), "Stopped.");
  const stuck = "export function guess({ tried }) {\n  while (tried.size > 0);\n  return 'e';\n}";
  assertMatch(await student.runs("a.js", stuck), /no answer in time/);
}

browserTest("the static site plays both languages, and survives a student's mistakes", useSite);
otherBrowsersTest(
  "the static site plays both languages, and survives a student's mistakes",
  useSite,
);
