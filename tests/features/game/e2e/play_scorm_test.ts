// `gallows play --scorm`, played in Chromium against scorm-again, an independent SCORM runtime.
import { parseXml } from "@rgrove/parse-xml";
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { strFromU8, unzipSync } from "fflate";
import RUNTIME from "scorm-again/scorm12" with { type: "text" };
import { assertRefused, sandboxTest, until } from "../../../support/gallows.ts";
import { pageTest, withSite } from "../../../support/game_page.ts";

const LIST =
  "word\tclue\ttopic\nBär\tbear\tA\nice cream\tEis\tB\nle sapin (m.)\tfir\tB\ndog\tHund\tA\n";
const SOLUTIONS = { bear: "Bär", Eis: "ice cream", fir: "le sapin", Hund: "dog" };

/** A platform's player. It keeps what is committed, and every value that the runtime refuses. */
const playerWith = (cmi) =>
  `<!DOCTYPE html><body data-screen="player"><script type="module">
  import { Scorm12API } from "/runtime.js";
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify({ cmi })}, "");
  const [refused, set] = [window.refused = [], API.LMSSetValue.bind(API)];
  API.LMSSetValue = (name, value) => set(name, value) === "true" ? "true" : (refused.push(name), "false");
  API.on("LMSCommit", () => window.committed = API.renderCMIToJSONObject().cmi);
  window.commit = API.LMSCommit;
  document.body.insertAdjacentHTML("beforeend", '<iframe src="/index.html"></iframe>');
  </script>`;

async function makePackage(box, ...args) {
  const { code, stderr } = await box.run(["play", ...args, "--scorm=lesson.zip"]);
  assertEquals(code, 0, stderr);
  const files = Object.entries(unzipSync(Deno.readFileSync(box.path("lesson.zip"))));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

sandboxTest("a package starts with its manifest, and replaces only an earlier one", async (box) => {
  box.write("R&D.tsv", LIST);
  await makePackage(box, "R&D.tsv");
  const files = await makePackage(box, "R&D.tsv");
  assertEquals(Object.keys(files), ["imsmanifest.xml", "index.html"]);
  assertMatch(parseXml(files["imsmanifest.xml"]).text, /1\.2\s+R&D\s+R&D/);
  assertRefused(
    await box.run(["play", "--scorm", "R&D.tsv"]),
    /is not a SCORM package.*WORDS --scorm/,
  );
  assertRefused(await box.run(["play", "--scorm=-"]), /needs a file/);
  assertRefused(await box.run(["play", "--scorm=a", "--html=a"]), /also the target/);
  assertRefused(await box.run(["play", "en", "--scorm=big.zip"]), /at most 500 words.*--count/);
  await makePackage(box, "en", "--count=500");
});

pageTest("a package reports first results, and resumes on another device", async (page, box) => {
  box.write("list.tsv", LIST);
  const site = {
    "/runtime.js": RUNTIME,
    "/index.html": (await makePackage(box, "list.tsv", "--lang=en", "--attempts=2"))["index.html"],
  };
  await withSite(site, async (address) => {
    const inGame = (code) => page.evaluate(`{ const { document } = frames[0]; ${code} }`);
    const click = (selector) => inGame(`document.querySelector("${selector}").click()`);
    const text = (selector) => inGame(`document.querySelector("${selector}")?.innerText`);
    const visit = async (cmi) => {
      site["/"] = playerWith(cmi);
      await page.open(address);
      await until(() => page.evaluate("!!frames[0]?.play"));
    };
    const solve = async (solution) => {
      await click("#solve-button");
      await inGame(`document.querySelector("#solution").value = ${JSON.stringify(solution)}`);
      await click("#solve-submit");
    };
    /** The bear is missed, the ice cream is shaky, and the others are known. */
    const playWord = async () => {
      const clue = await text("#clue");
      if (clue === "Eis") await click("#hint-button");
      for (const text of clue === "bear" ? ["Ber", "Bor"] : [SOLUTIONS[clue]]) await solve(text);
    };
    const committed = async () => {
      assertEquals(await page.evaluate("refused"), []);
      return page.evaluate("committed");
    };

    await visit({});
    // A level would leave words out, and the score is of them all.
    assertEquals(await inGame('document.querySelector("#level").checkVisibility()'), false);
    // The homework goes on after the two words of the topic.
    await click("#topic [value='1']");
    await click("#play");
    for (let word = 0; word < 2; word++) {
      await playWord();
      assertNotMatch(await text("#ending"), /last word/);
      await click("#next");
    }
    await click("#keys [aria-label=x]");
    await inGame('document.dispatchEvent(new Event("visibilitychange"))');
    const [clue, first] = [await text("#clue"), await committed()];
    assertEquals([first.core.lesson_status, first.core.exit], ["incomplete", "suspend"]);
    assertEquals(await page.evaluate("localStorage.length"), 0);

    // A platform gives back the suspended data, and need not give back the interactions.
    await visit({ suspend_data: first.suspend_data, core: { lesson_status: "incomplete" } });
    await click("#play");
    assertEquals([await text("#clue"), await text("#misses")], [clue, "1 of 2 wrong guesses"]);
    await playWord();
    await click("#next");
    await page.evaluate("API.LMSCommit = () => { throw new Error('offline'); }; 0");
    await playWord();
    assertMatch(await text("#ending"), /2 known, 1 shaky, 1 missed/);
    assertMatch(await text("#notice"), /could not be saved/);
    await page.evaluate("API.LMSCommit = commit; 0");
    await inGame('document.dispatchEvent(new Event("visibilitychange"))');
    assertEquals(await text("#notice"), "");
    await click("#ending-summary button");
    await solve(SOLUTIONS[await text("#clue")]);
    const last = await committed();
    assertEquals([last.core.score.raw, last.core.lesson_status], ["50", "completed"]);
    const reported = [0, 1, 2, 3].map((number) =>
      [first, last].map(({ interactions }) => interactions[number]).find((word) => word?.result)
    );
    assertEquals(reported.map(({ id, result }) => [id, result]), [
      ["1_B%C3%A4r", "wrong"],
      ["2_ice%20cream", "neutral"],
      ["3_le%20sapin", "correct"],
      ["4_dog", "correct"],
    ]);
    assertMatch(reported[0].student_response, /^Missed; Ber; Bor/);

    await visit({ core: { lesson_mode: "review", score: { raw: "50" } } });
    await click("#play");
    await playWord();
    assertEquals(await page.evaluate("[window.committed, API.cmi.core.score.raw]"), [null, "50"]);

    await page.open(`${address}/index.html`);
    assertMatch(await page.text("#home-notice"), /nothing is reported/);
  });
});
