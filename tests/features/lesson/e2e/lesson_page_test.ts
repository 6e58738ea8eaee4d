// A whole lesson in real browsers. With GALLOWS_SCREENSHOTS set to a folder, each screen is saved.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { Buffer } from "node:buffer";
import { cpSync } from "node:fs";
import { fixture, until } from "../../../support/gallows.ts";
import { ANSWERS, serveLesson } from "../../../support/lesson.ts";
import { devicesTest } from "../../../support/lesson_devices.ts";
import { hostLesson, TEACHER_KEY } from "../../../support/lesson_routes.ts";
import { otherBrowsersTest } from "../../../support/other_browsers.ts";

const [PHONE, TABLET, LAPTOP] = [[375, 553], [768, 1024], [1280, 720]];
const SCREENSHOTS = Deno.env.get("GALLOWS_SCREENSHOTS");

async function look(device, name) {
  const faults = await device.faults();
  if (SCREENSHOTS) {
    const { data } = await device.send("Page.captureScreenshot", { captureBeyondViewport: true });
    Deno.writeFileSync(join(SCREENSHOTS, `${name}.png`), Buffer.from(data, "base64"));
  }
  assertEquals(faults, [], name);
}

async function answerOn(device) {
  await device.has("#keys");
  return ANSWERS[await device.text("#clue")].toLowerCase();
}

async function solve(device, text) {
  await device.tap("#solve-button");
  await device.enter("#solution", text);
}

devicesTest("a class plays together", async (box, open, test) => {
  const args = ["--seed=1"];
  let server = await serveLesson(box, args);
  const projector = await open(`${server.origin}/projector`, LAPTOP);
  const teacher = await open(server.link, LAPTOP);
  const [ann, other, bo] = await Promise.all(
    [PHONE, TABLET, PHONE].map((size) => open(server.origin, size)),
  );

  await test.step("pupils join, and namesakes stay apart", async () => {
    await ann.has("#name");
    assertEquals(await ann.evaluate("isSecureContext"), false);
    await look(ann, "join");
    await ann.enter("#name", "Ann");
    await ann.shows(/You are in/);
    await other.enter("#name", "ann");
    await other.shows(/ann 2/);
    await projector.shows(/2 pupils are here/);
    await teacher.shows(/2 pupils are here/);
    assertEquals(await teacher.evaluate("location.hash"), "");
    await look(projector, "projector-waiting");
    await look(teacher, "teacher-waiting");
  });

  await test.step("all play a word, a latecomer too, and then see the answer", async () => {
    await teacher.tap("#together", 2);
    const answer = await answerOn(ann);
    await bo.enter("#name", "<b>Bo</b>");
    await bo.tap("#keys [aria-label=x]", 2);
    await bo.shows(/1 of 10 wrong/);
    await look(bo, "word");
    await ann.press(answer);
    await ann.shows(/You won[^]*Wait for the others/);
    await solve(other, "y".repeat(answer.length));
    await other.shows(/1 of 10 wrong[^]*That cost one attempt/);
    await other.tap("#solve-cancel");
    await other.press(
      [..."cfijlmopqsvwx"].filter((key) => !answer.includes(key)).slice(0, 9).join(""),
    );
    await other.shows(/Not this time[^]*You typed: yyy/);
    await projector.shows(/2 of 3 done/);
    assertNotMatch(await projector.text() + await other.text(), new RegExp(answer, "i"));
    await look(projector, "projector-word");
    await look(teacher, "teacher-word");
    await bo.press(answer);
    await projector.shows(
      new RegExp(`${answer}[^]*Solved by 2 of 3[^]*In the lead\\s+1\\s+Ann`, "i"),
    );
    assertNotMatch(await projector.text(), /ann 2|Bo/);
    await look(projector, "projector-answer");
    await look(ann, "answer");
  });

  await test.step("a reload, lost Wi-Fi and a restart lose nothing", async () => {
    await teacher.tap("#next", 2);
    await bo.shows(/Word 2 of 3/);
    await bo.press("x");
    await bo.shows(/1 of 10 wrong/);
    await bo.reload();
    await bo.shows(/<b>Bo<\/b>[^]*Word 2 of 3[^]*1 of 10 wrong/);
    const wifi = (offline) =>
      bo.send("Network.emulateNetworkConditions", {
        offline,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput: -1,
      });
    await wifi(true);
    await solve(bo, "z".repeat((await answerOn(bo)).length));
    await until(async () => /Wait for the connection/.test(await bo.text("#solve-problem")));
    await bo.tap("#solve-cancel");
    await bo.has("#solve:not([open])");
    await bo.press("y");
    await bo.shows(/No connection/);
    await look(bo, "offline");
    await wifi(false);
    await bo.shows(/2 of 10 wrong/);

    await server.crash();
    await teacher.shows(/No connection/);
    await bo.shows(/No connection/);
    await bo.press("q");
    await solve(bo, "typed");
    await bo.shows(/did not count/);
    assertEquals(await bo.evaluate("document.querySelector('#solution').value"), "typed");
    await bo.evaluate("history.back()");
    await bo.has("#solve:not([open])");
    server = await serveLesson(box, args, server.port);
    await bo.shows(/3 of 10 wrong/);
    await until(async () => await teacher.text("#offline") === "");
  });

  await test.step("the teacher pauses, renames, removes, closes and skips", async () => {
    await teacher.tap("#pause", 2);
    await Promise.all([ann, projector].map((device) => device.shows(/Paused/)));
    await teacher.tap("#resume");
    await teacher.tap("#grid tbody tr:first-child button");
    await look(teacher, "teacher-pupil");
    await teacher.enter("#new-name", "Bo");
    await until(async () => await bo.text("#own-name") === "Bo");
    await teacher.shows(/ann 2[^]*\nBo\s/);
    await teacher.tap("#grid tbody tr:nth-child(2) button");
    await teacher.tap("#remove");
    await teacher.tap("#confirm-yes");
    await other.shows(/taken you out/);
    await teacher.tap("#joining");
    await projector.shows(/Joining is closed/);
    await other.tap("#next-pupil");
    await other.shows(/Nobody else can join/);
    await teacher.tap("#reveal");
    await bo.shows(/Time is up/);
    await teacher.tap("#next");
    await teacher.tap("#skip", 2);
    await bo.shows(/1 Known\s+0 Shaky\s+1 Missed\s+1 word to practise/);
    await look(bo, "done");
    await projector.shows(/The lesson is over/);
    await look(projector, "projector-ended");
    await look(teacher, "teacher-ended");
  });

  await test.step("the hardest word is replayed", async () => {
    await teacher.tap("#own");
    await bo.shows(/Once more: Word 1 of 1/);
    await bo.press(await answerOn(bo));
    await teacher.shows(/In the replay, 1 of 1 knew it/);
  });
});

devicesTest("pupils share a tablet at their own pace, in German", async (box, open, test) => {
  const server = await serveLesson(box, ["--pace=own", "--lang=de", "--picture=flower"]);
  const teacher = await open(server.link, TABLET);
  const tablet = await open(server.origin, TABLET);

  await test.step("a solution that lacks an accent costs nothing, and the teacher sees it", async () => {
    await tablet.enter("#name", "Jörg");
    for (let word = 1; word <= 3; word++) {
      await tablet.shows(new RegExp(`Wort ${word} von 3`));
      const answer = await answerOn(tablet);
      assertMatch(await tablet.text("#misses"), /^0 /);
      if (answer === "bär") {
        await solve(tablet, "Baer");
        await until(async () => /Baer/.test(await tablet.text("#solve-problem")));
        await look(tablet, "nearly");
        await tablet.enter("#solution", answer);
      } else await tablet.press(answer === "hund" ? "?hund" : answer);
      await tablet.tap("#next", 2);
    }
    await tablet.shows(/2 Gewusst\s+1 Unsicher/);
    await teacher.shows(/Hund dog\s+0\s+1\s+0[^]*Baer/);
  });

  await test.step("the next pupil starts afresh, in every tab", async () => {
    const tab = await open(server.origin, PHONE, tablet);
    await tab.shows(/Jörg/);
    for (const isMeant of [false, true]) {
      await tablet.tap("#next-pupil");
      await tablet.tap("#confirm-yes");
      await tab.has("#name");
      if (isMeant) break;
      await tablet.tap(".sharer");
      await tab.shows(/Jörg[^]*Geschafft/);
    }
    await tablet.has(".sharer");
    await tablet.enter("#name", "Ida");
    await tab.shows(/Ida\s+Wort 1 von 3/);
    await teacher.shows(/Ida\s+0\/0[^]*Jörg\s+2\/3/);
    await tablet.tap("#next-pupil");
    await tablet.tap("#confirm-yes");
    await tablet.has("#name");
    await tab.shows(/Weiter als .Jörg.\s+Weiter als .Ida./);
    // A reload would be lost if the page were still taking its dialog out of the history.
    await until(() => tablet.evaluate("history.state === null"));
    await tablet.reload();
    await tablet.shows(/Weiter als .Jörg.\s+Weiter als .Ida./);
    await look(tablet, "sharers");
    await tablet.tap(".sharer");
    await tab.shows(/Jörg[^]*Geschafft/);
    assertNotMatch(
      await tablet.evaluate("JSON.stringify([localStorage, sessionStorage])"),
      /Jörg|Ida/,
    );
    await teacher.resize(320, 568);
    await look(teacher, "teacher-phone");
    await teacher.resize(...TABLET);
  });

  await test.step("the tablet keeps its pupils through another lesson, as the teacher names them", async () => {
    const handOver = async () => {
      await tablet.tap("#next-pupil");
      await tablet.tap("#confirm-yes");
      await tablet.has("#name");
    };
    const offers = (...names) =>
      until(async () =>
        await tablet.evaluate(
          `[...document.querySelectorAll(".sharer")].map((it) => it.innerText.slice(12, -1)).join()`,
        ) === names.join(), names.join());
    const [{ id }] = (await server.teacher.act({ kind: "repeat" })).earlier;
    const other = server.teacher.sent.lesson;
    await tablet.enter("#name", "Kim");
    await handOver();
    await offers("Kim");
    await server.teacher.act({ kind: "continue" }, id);
    await server.teacher.act({ kind: "erase" }, other);
    await offers("Jörg", "Ida");
    await server.teacher.act({ kind: "rename", pupil: 2, name: "Ida B" });
    await offers("Jörg", "Ida B");

    await tablet.enter("#name", "Jörg");
    await handOver();
    await teacher.shows(/1 von 3 fertig/);
    await teacher.tap("#grid tbody tr:last-child button");
    await teacher.has("#same-as");
    await teacher.evaluate(`Object.assign(document.querySelector("#same-as"), { value: 1 })
      .dispatchEvent(new Event("change"))`);
    await look(teacher, "teacher-merge");
    await teacher.tap("#merge");
    await teacher.shows(/Jörg 2 und Jörg unter dem Namen Jörg/);
    await teacher.tap("#confirm-yes");
    await teacher.shows(/1 von 2 fertig/);
    await teacher.tap("#remove-non-players");
    await teacher.shows(/1 Person entfernen/);
    await teacher.tap("#confirm-yes");
    await offers("Jörg");
    await tablet.tap(".sharer");
    await tablet.shows(/Jörg[^]*Geschafft/);
  });

  await test.step("the teacher downloads the results, starts the next lesson, and erases", async () => {
    await teacher.evaluate(`window.files = [];
      URL.createObjectURL = (file) => (file.text().then((text) => files.push(text)), "#");
      HTMLAnchorElement.prototype.click = () => {}`);
    await teacher.tap("#csv");
    await teacher.tap("#practice");
    const [csv, list] = await until(() => teacher.evaluate("files.length === 2 && files"));
    assertMatch(csv, /^pupil,word,[^]*Jörg,Bär,known,1,0,0,,Baer,/);
    assertEquals(list, "# Gallows word list\r\nword\tclue\r\nHund\tdog\r\n");

    await teacher.tap("#make");
    await teacher.enter("#typed", "Wort,Hinweis\nEule,owl\nAmsel,blackbird\nFink,finch");
    await teacher.enter("#name", "Vögel");
    await teacher.enter("#count", "2");
    await teacher.evaluate("document.querySelector('[value=evil]').click()");
    await teacher.tap("#start-lesson");
    await teacher.shows(/dieselben Wörter|same words/);
    await teacher.evaluate("document.querySelector('[value=mixed]').click()");
    await teacher.tap("#start-lesson");
    await teacher.shows(/Die laufende Stunde mit 1 Person/);
    await look(teacher, "teacher-replace");
    await teacher.tap("#confirm-no");
    assertEquals((await server.teacher.view()).name, "week");
    await until(() => teacher.evaluate("history.state === null"));
    await teacher.tap("#make");
    await teacher.tap("#start-lesson");
    await teacher.tap("#confirm-yes");
    await teacher.shows(/^Vögel/);
    assertEquals((await server.teacher.view()).grid.words.length, 2);
    await tablet.shows(/Vögel/);
    await teacher.tap("#earlier button");
    await teacher.shows(/Jörg/);
    await teacher.tap("#erase");
    await teacher.has("#confirm[open]");
    await teacher.evaluate("history.back()");
    await teacher.has("#confirm:not([open])");
    assertMatch(await teacher.text(), /Jörg/);
    await teacher.evaluate("history.back()");
    await teacher.shows(/^Vögel/);
    await teacher.tap("#earlier button", 2);
    await teacher.shows(/Jörg/);
    await teacher.tap("#erase");
    await teacher.tap("#confirm-yes");
    await teacher.shows(/^Vögel/);
    assertEquals(box.files("gallows-results/lessons").length, 2);
  });
});

devicesTest(
  "a lesson is made in a new tab, with a link that pupils can open",
  async (box, open) => {
    const { room, routes } = hostLesson(box);
    room.where = { address: "http://192.0.2.7:8000" };
    const handle = (request, { remoteAddr }) => {
      const route = routes[new URL(request.url).pathname] ?? routes["*"];
      return route[request.method](request, remoteAddr);
    };
    const stop = new AbortController();
    let origin;
    const onListen = ({ port }) => origin = `http://localhost:${port}`;
    Deno.serve({ hostname: "127.0.0.1", port: 0, signal: stop.signal, onListen }, handle);
    try {
      const teacher = await open(`${origin}/teacher#key=${TEACHER_KEY}`, LAPTOP);
      await teacher.has("#make");
      const tab = await open(`${origin}/make`, LAPTOP, teacher);
      const word = (at) => `x${[...String(at)].map((digit) => "abcdefghij"[digit]).join("")}`;
      await tab.enter("#typed", Array.from({ length: 201 }, (_, at) => word(at)).join("\n"));
      await tab.tap("#start-lesson");
      await tab.shows(/at most 200 words, not 201. Set "Words at a time"/);
      assertMatch(await tab.evaluate("link.value"), /^http:..192.0.2.7:8000.play#/);
      assertNotMatch(await tab.text(), /only on this computer/);
      await tab.enter("#count", "7");
      await tab.tap("#start-lesson");
      for (const page of [tab, teacher]) await page.shows(/play the 7 words/);
      await (await open(`${origin}/teacher`, PHONE)).shows(/needs the teacher's key/);
    } finally {
      stop.abort();
    }
  },
);

devicesTest(
  "the projector never breaks a word of the answer, or cuts a name",
  async (box, open) => {
    box.write("week.csv", "word,clue\ndie Geschwindigkeitsbegrenzung,speed limit\n");
    const server = await serveLesson(box);
    const projector = await open(`${server.origin}/projector`, LAPTOP);
    const pupil = await open(server.origin, PHONE);
    await pupil.enter("#name", "Ann");
    await pupil.shows(/You are in/);
    await server.teacher.act({ kind: "begin", pace: "together" });
    await solve(pupil, "die Geschwindigkeitsbegrenzung");
    await projector.has("#leaders");
    for (
      const [name, ...size] of [
        ["Maximilianne", 1920, 1080],
        ["Marie-Wilhelmine Mommsen-Wamme", 1024, 768],
        ["WOLFGANG M W", 800, 600],
      ]
    ) {
      await server.teacher.act({ kind: "rename", pupil: 1, name });
      await projector.shows(new RegExp(name));
      await projector.resize(...size);
      await look(projector, `projector-long-${size[0]}`);
      const isWhole = await projector.evaluate(`(() => {
      const { scrollWidth, clientWidth, clientHeight } = document.querySelector("#leaders bdi");
      const isOneLine = clientHeight <= document.querySelector(".points").clientHeight;
      return scrollWidth <= clientWidth && (isOneLine || ${name.length > 12});
    })()`);
      assertEquals(isWhole, true, name);
      const lines = await projector.evaluate(`(() => {
      const range = document.createRange();
      range.selectNodeContents(document.querySelector("#answer"));
      range.setStart(document.querySelector("#answer").firstChild, "die ".length);
      return range.getClientRects().length;
    })()`);
      assertEquals(lines, 1, `${size}`);
    }
  },
);

devicesTest(
  "a lesson of format 2 goes on, on the tablet that it was played on",
  async (box, open) => {
    cpSync(fixture("lesson_format_2"), box.path("gallows-results"), { recursive: true });
    const server = await serveLesson(box, ["--count=1"]);
    await server.teacher.act({ kind: "continue" }, "20270101-013921-063");
    assertEquals((await server.teacher.download("results.csv")).split("\r\n").slice(1), [
      "Ann,Hund,known,1,1,0,x,,949",
      "Ann,Katze (f.),shaky,1,1,0,,yyyyy,949",
      "Bo,Hund,shaky,1,1,0,,Maus,949",
      "",
    ]);
    const tablet = await open(server.origin, TABLET);
    await tablet.has("#name");
    await tablet.evaluate(
      `Object.assign(localStorage, ${box.read("gallows-results/device.json")}); 0`,
    );
    await tablet.reload();
    await tablet.shows(/Cy\s+Word 2 of 3[^]*1 of 10 wrong/);
    await tablet.tap("#next-pupil");
    await tablet.tap("#confirm-yes");
    await tablet.shows(/Join\s+Continue as .Ann.\s+Continue as .Cy.$/);
  },
);

otherBrowsersTest("a lesson's pages work", async (box, { open, shows, click, evaluate }) => {
  const server = await serveLesson(box, ["--lang=fi", "--count=1"]);
  await open(server.origin);
  await shows(/Etunimesi/);
  await evaluate(`Object.assign(document.querySelector("#name"), { value: "Aino" })
    .dispatchEvent(new Event("input"))`);
  await click("#join button");
  await shows(/Olet mukana/);
  await server.teacher.act({ kind: "begin", pace: "together" });
  await shows(/Ratkaise/);
  const answer = ANSWERS[await evaluate(`document.querySelector("#clue").innerText`)];
  for (const letter of answer.toLowerCase()) await click(`#keys [aria-label=${letter}]`);
  await shows(/Voitit/);
  await open(`${server.origin}/projector`);
  await shows(/Sanan ratkaisi 1\/1[^]*Aino/);
  await open(server.link);
  await shows(/Aino\s+1\/1/);
});
