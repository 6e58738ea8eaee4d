// Draws the page from api/leaderboard.
import { byId, remembered, say } from "../shared/dom.js";
import { drawJoin } from "./join.js";
import { keepLive } from "../shared/live.js";
import { drawStandings, fitStandings } from "./standings.js";

const search = remembered("search");
let board;
let drawn = "";

function drawAbout({ round, about, attempts }) {
  say("round", round ?? "");
  say("game", about.game);
  say("ranking", about.ranking);
  say("scoring", about.score);
  say("tries-title", attempts ? "Left:" : "Tries:");
  say("tries", attempts ? "attempts that can still be started." : "attempts started.");
}

function redraw() {
  if (!board) return;
  drawStandings(board, byId("find").value);
  fitStandings();
}

async function ask(signal) {
  const response = await fetch("api/leaderboard", { signal });
  if (!response.ok) throw new Error(response.statusText);
  const { entry, ...answer } = await response.json();
  const text = JSON.stringify([answer, entry.open]);
  if (text === drawn) return entry;
  drawAbout(answer.contest);
  drawJoin(answer.contest, entry.open);
  document.querySelector("main").hidden = false;
  [board, drawn] = [answer, text];
  redraw();
  return entry;
}

// A student who has typed their name once finds their row at the top from then on.
byId("find").value = search.get() ?? "";
byId("find").addEventListener("input", () => {
  search.set(byId("find").value);
  redraw();
});
addEventListener("resize", redraw);
keepLive(ask);
