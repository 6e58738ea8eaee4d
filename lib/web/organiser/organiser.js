// Draws the organiser's page from api/organiser, and sends it their actions.
import { arrange, byId, copiesByKey, counted, fill, remembered, say } from "../shared/dom.js";
import { keepLive, Refused } from "../shared/live.js";
import { drawPlayers, isMarked, timeText } from "./players.js";

const OUTCOME_MS = 6000;

const keptKey = remembered("key", "sessionStorage");
const actionFor = copiesByKey("action");
let key = keptKey.get() ?? "";
let view;
/** Counts requests, so that a slow answer never replaces a later one. */
let [asked, shown] = [0, 0];
let outcomeTimer;

/** The key comes after a #, which no server or log is sent. It must not stay on the screen. */
function takeKey() {
  const given = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (!given) return;
  key = given;
  keptKey.set(key);
  history.replaceState(null, "", location.pathname);
}

async function request(path, options) {
  const response = await fetch(path, { ...options, headers: { authorization: `Bearer ${key}` } });
  if (response.ok) return response;
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  throw isOurs ? new Refused(await response.text()) : new Error(response.statusText);
}

function draw() {
  const { round, about, entry, players, unlisted, actions } = view;
  const marked = players.flatMap(({ attempts }) => attempts.filter(isMarked)).length;
  say("round", round ?? "");
  say("game", `${about.game} ${about.ranking}`);
  say("toggle-entry", entry.open ? "Close entry" : "Reopen entry");
  say("marked", `Show only the ${counted(marked, "implausible run")}`);
  byId("suspects").hidden = marked === 0;
  say("unlisted", unlisted.length > 0 ? `Played, but not listed: ${unlisted.join("; ")}.` : "");
  const onlyMarked = marked > 0 && byId("only-marked").checked;
  drawPlayers(view, { search: byId("find").value, onlyMarked, act });
  byId("history").hidden = actions.length === 0;
  const items = actions.map(({ time, text }, at) =>
    fill(actionFor(at), { time: timeText(time), span: text })
  );
  arrange(byId("actions"), items.reverse());
  document.querySelector("main").hidden = false;
}

async function ask(options) {
  const number = ++asked;
  const answer = await (await request("api/organiser", options)).json();
  if (number > shown) {
    [view, shown] = [answer, number];
    draw();
  }
  return answer;
}

/** Does what a button asks, which cannot be pressed again meanwhile, and says how it went. */
async function reporting(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  const lost = "The server did not answer. Check whether that was done before you try again.";
  const outcome = await work().catch((error) => error instanceof Refused ? error.message : lost);
  button.ariaBusy = "false";
  say("outcome", outcome);
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(() => say("outcome", ""), OUTCOME_MS);
}

function act(button, action) {
  return reporting(button, async () => {
    const { actions } = await ask({ method: "POST", body: JSON.stringify(action) });
    return `You ${actions.at(-1).text}.`;
  });
}

async function downloadGradebook() {
  const file = await (await request("api/organiser/gradebook.csv")).blob();
  const download = `gradebook${view.round ? `-${view.round}` : ""}.csv`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
  return `Downloaded ${download}.`;
}

byId("toggle-entry").onclick = ({ target }) =>
  act(target, { kind: view.entry.open ? "close" : "reopen" });
byId("gradebook").onclick = ({ target }) => reporting(target, downloadGradebook);
byId("find").oninput = byId("only-marked").oninput = draw;
addEventListener("hashchange", takeKey);
takeKey();
keepLive(async (signal) => (await ask({ signal })).entry);
