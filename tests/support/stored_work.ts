// Reads the data out of what Gallows shows of stored work, and leaves out the wording around it.
// A release's fixtures hold what these functions gave when that release showed its own work.
import { assertEquals } from "@std/assert";
import { strFromU8, unzipSync } from "fflate";
import RUNTIME from "scorm-again/scorm12" with { type: "text" };
import { until } from "./gallows.ts";
import { withSite } from "./game_page.ts";
import { studentAt } from "./playground.ts";

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** Opens an address in a browser that holds this `local` and `session` storage, and no other. */
export async function openWith(page, url, { local = {}, session = {} }, ready) {
  const { browser } = page;
  await browser.open("about:blank");
  await until(async () => await browser.evaluate("location.href") === "about:blank");
  const { identifier } = await browser.send("Page.addScriptToEvaluateOnNewDocument", {
    source: `if (self === top && location.protocol !== "about:") {
      localStorage.clear();
      sessionStorage.clear();
      Object.assign(localStorage, ${JSON.stringify(local)});
      Object.assign(sessionStorage, ${JSON.stringify(session)});
    }`,
  });
  await browser.open(url);
  await until(() => browser.evaluate(`!!document.querySelector("${ready}")`), ready);
  await browser.send("Page.removeScriptToEvaluateOnNewDocument", { identifier });
}

export async function click(page, selector) {
  const element = `document.querySelector(${JSON.stringify(selector)})`;
  await until(() => page.evaluate(`!!${element}`), selector);
  await page.evaluate(`${element}.click()`);
  await page.settle();
}

export async function solve(page, solution) {
  await click(page, "#solve-button");
  await page.evaluate(`document.querySelector("#solution").value = ${JSON.stringify(solution)}`);
  await click(page, "#solve-submit");
}

async function chosenIn(page, ids) {
  const chosen = {};
  for (const id of ids) [chosen[id] = null] = await page.each(`#${id} :checked`, "element.value");
  return chosen;
}

async function readRound(page) {
  const [clue, misses, place] = await Promise.all(["#clue", "#misses", "#labels"].map(page.text));
  return { board: await page.board(), clue, misses: numbersIn(misses), place: numbersIn(place) };
}

async function readHome(page) {
  return {
    name: await page.text("#list-name"),
    chosen: await chosenIn(page, ["topic", "level", "accents", "home-picture", "home-language"]),
    attempts: await page.each("#attempts", "element.value"),
    isLocked: await page.text("#locked") !== "",
    theme: await page.each("html", "getComputedStyle(element).colorScheme"),
    played: (await page.each("#topic small", "element.textContent")).map(numbersIn),
    tally: numbersIn(await page.text("#tally")),
  };
}

/** Goes through a game that has a paused round, a friend's word, and a finished first topic. */
export async function readGame(page) {
  const home = await readHome(page);
  await click(page, "#play");
  const round = await readRound(page);
  await click(page, "#home-button");
  await click(page, "#resume-friend");
  const friend = await readRound(page);
  await click(page, "#home-button");
  await click(page, "#topic [value='1']");
  const toPractise = await page.each(
    "#to-practise li",
    `[element.querySelector(".missed-word").textContent,
      element.querySelector(".mastery").className.match(/known|shaky|missed/)[0]]`,
  );
  return { home, round, friend, toPractise };
}

/** Plays every word of a link's game. `solutions` are by clue. */
export async function readLinkedGame(page, solutions) {
  const [home, words] = [await readHome(page), []];
  await click(page, "#play");
  for (let left = Object.keys(solutions).length; left > 0; left--) {
    const { clue, board, misses } = await readRound(page);
    await solve(page, solutions[clue]);
    words.push({ clue, board, misses, answer: await page.board() });
    if (left > 1) await click(page, "#next");
  }
  return { home, words: words.sort((a, b) => a.clue < b.clue ? -1 : 1) };
}

export async function readDraft(page) {
  return {
    words: await page.each("#entries [name=text]", "element.value"),
    clues: await page.each("#entries [name=clue]", "element.value"),
    name: await page.each("#name", "element.value"),
    chosen: await chosenIn(page, ["language", "game-language", "picture", "accents"]),
  };
}

/** The teacher's view of a lesson. */
export function readTeacher({ name, phase, pace, isPaused, isClosed, present, done, grid, word }) {
  return { name, phase, pace, isPaused, isClosed, present, done, grid, word: word?.text ?? null };
}

/** The rows of a text's tables that begin with one of `names`, as that name and its numbers. */
export function readRows(text, names) {
  return text.split("\n").flatMap((line) => {
    const [name, ...cells] = line.trim().split(/ {2,}/);
    return names.includes(name) ? [[name, ...cells.filter((cell) => /^\d+$/.test(cell))]] : [];
  });
}

/** A shared device: its pupil's word, and then that of the pupil who had it before. */
export async function readDevice(page) {
  const read = async () => ({ name: await page.text("#own-name"), ...await readRound(page) });
  const now = await read();
  await click(page, "#next-pupil");
  await click(page, "#confirm[open] #confirm-yes");
  await until(async () => (await page.each(".sharer", "0")).length === 2, "both pupils");
  await click(page, ".sharer");
  await until(() => page.text("#round"));
  return [now, await read()];
}

/** A playground whose editor is on JavaScript. */
export async function readPlayground(page) {
  const student = studentAt(page.browser);
  return {
    player: await student.textOf("#player"),
    chosen: await chosenIn(page, ["code-language"]),
    code: await student.code(),
    draw: await page.each("#count-field, #seed-field", "element.value"),
    runs: await page.each(
      "#runs li",
      `[element.querySelector("b").textContent.replace(/\\D/g, ""),
        element.querySelector("pre").textContent]`,
    ),
  };
}

/**
 * Puts a SCORM package of `args` on a platform that holds `cmi`, and lets `use` play it.
 * Gives what was last committed.
 */
export async function onPlatform(page, box, args, cmi, use) {
  const { code, stderr } = await box.run(["play", ...args, "--scorm=homework.zip"]);
  assertEquals(code, 0, stderr);
  const game = strFromU8(unzipSync(Deno.readFileSync(box.path("homework.zip")))["index.html"]);
  const platform = `<!DOCTYPE html><body data-screen="platform"><script type="module">
    import { Scorm12API } from "/runtime.js";
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi })}, "");
    API.on("LMSCommit", () => window.committed = API.renderCMIToJSONObject().cmi);
    document.body.insertAdjacentHTML("beforeend", '<iframe src="/index.html"></iframe>');
    </script>`;
  const inGame = (code) => page.evaluate(`{ const { document } = frames[0]; ${code} }`);
  const all = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  const frame = {
    evaluate: inGame,
    settle: page.settle,
    text: (selector) => inGame(`${all(selector)}[0]?.innerText ?? ""`),
    each: (selector, expression) => inGame(`${all(selector)}.map((element) => ${expression})`),
    board: async () =>
      (await frame.each(".word", `[...element.children].map((c) => c.innerText || "_").join("")`))
        .join(" "),
  };
  let committed;
  await withSite({ "/": platform, "/runtime.js": RUNTIME, "/index.html": game }, async (url) => {
    await page.open(url);
    await until(() => page.evaluate("!!frames[0]?.play"));
    await use(frame);
    committed = await page.evaluate("committed");
  });
  return committed;
}

/** Solves the words that are left of some homework, and gives each round as it was found. */
export async function finishHomework(frame, solutions, count) {
  const rounds = [];
  for (let at = 0; at < count; at++) {
    await click(frame, at === 0 ? "#play" : "#next");
    rounds.push(await readRound(frame));
    await solve(frame, solutions[rounds[at].clue]);
  }
  const summary = await frame.each("#ending-summary p", "element.textContent");
  return { rounds, counts: numbersIn(summary.at(-1)) };
}

/** What a platform's gradebook gets. */
export function readGrades({ core, interactions }) {
  const reported = Object.values(interactions).filter(({ result }) => result);
  return {
    score: core.score.raw,
    status: core.lesson_status,
    words: reported.map(({ id, result }) => [id, result]),
  };
}
