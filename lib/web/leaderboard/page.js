// Draws the standings from api/leaderboard. Players' names only ever go in as text.
const REFRESH_MS = 1000;
const PLACES_SHOWN = 200;
const OTHERS_SHOWN = 10;
/** With more places than this, a wide screen shows two columns, so that a class fits a projector. */
const CROWD = 14;

const wide = matchMedia("(min-width: 1200px)");
const byId = (id) => document.getElementById(id);
const nameOf = ({ player }) => player || "(no name)";
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A copy of the template's `root` element, with text put in by selector. */
function copy(template, root, texts = {}) {
  const element = byId(template).content.querySelector(root).cloneNode(true);
  for (const [selector, text] of Object.entries(texts)) {
    element.querySelector(selector).textContent = text;
  }
  return element;
}

/** Leaves unchanged text alone, so that a selection or a screen reader is not disturbed. */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function drawPlace(place, share) {
  const { rank, score, interval, lost, attempts } = place;
  const row = copy("place", "tr", {
    ".rank": rank,
    "bdi": nameOf(place),
    ".score b": score,
    ".score small": interval ? `±${Math.round((interval.high - interval.low) / 2)}` : "",
    ".lost": lost,
    ".attempts": attempts,
  });
  row.querySelector("bdi").title = nameOf(place);
  row.classList.toggle("leader", rank === 1);
  for (const [name, value] of Object.entries({ score, low: score, high: score, ...interval })) {
    row.style.setProperty(`--${name}`, share(value));
  }
  return row;
}

function drawStandings({ players, running, reference, ...board }) {
  const shown = players.slice(0, PLACES_SHOWN);
  const top = 1.05 * Math.max(1, reference?.score ?? 0, shown[0]?.score ?? 0);
  const share = (score) => `${Math.min(100, Math.max(0, 100 * score / top))}%`;
  const crowded = shown.length > CROWD;
  const half = crowded && wide.matches ? Math.ceil(shown.length / 2) : shown.length;
  const columns = [shown.slice(0, half), shown.slice(half)].filter((places) => places.length > 0);

  const tables = byId("tables");
  tables.classList.toggle("crowded", crowded);
  tables.classList.toggle("marked", reference !== null);
  tables.style.setProperty("--reference", share(reference?.score ?? 0));
  tables.replaceChildren(...columns.map((places) => {
    const table = copy("table", "table");
    table.tBodies[0].append(...places.map((place) => drawPlace(place, share)));
    return table;
  }));
  byId("empty").hidden = shown.length > 0;
  say("reference", reference ? `${reference.name} scores ${reference.score}` : "");

  const more = players.length - shown.length;
  const playing = new Set(running.map(({ player }) => player));
  const unranked = board.unranked.filter(({ player }) => !playing.has(player));
  // The isolates keep a right-to-left name from reordering its neighbours.
  const names = unranked.slice(0, OTHERS_SHOWN).map((entry) => `\u2068${nameOf(entry)}\u2069`);
  if (unranked.length > OTHERS_SHOWN) names.push(`${unranked.length - OTHERS_SHOWN} more`);
  say(
    "unranked",
    [
      more > 0 ? `And ${counted(more, "more player")}.` : "",
      names.length > 0 ? `No finished run yet: ${names.join(", ")}.` : "",
    ].join(" ").trim(),
  );
}

function drawRunning({ running, contest }) {
  byId("running").replaceChildren(
    ...running.slice(0, OTHERS_SHOWN).map((run) => {
      const item = copy("run", "li", {
        bdi: nameOf(run),
        small: `${run.games} / ${contest.games}`,
      });
      Object.assign(item.querySelector("progress"), {
        max: contest.games,
        value: run.games,
        ariaLabel: nameOf(run),
      });
      return item;
    }),
  );
  const more = running.length - OTHERS_SHOWN;
  say("idle", running.length === 0 ? "Nobody at the moment." : more > 0 ? `And ${more} more.` : "");
}

function drawTerms({ contest }) {
  const attempts = contest.attempts ? `, ${counted(contest.attempts, "attempt")} each` : "";
  say(
    "terms",
    `${
      counted(contest.games, "word")
    } from ${contest.list}${attempts}. The best finished run counts.`,
  );
  const address = (location.origin + location.pathname).replace(/^http/, "ws").replace(/\/$/, "");
  say(
    "join",
    `gallows connect ${address}${contest.needsToken ? " --token TOKEN" : ""} python3 solver.py`,
  );
}

let drawn = "";

async function refresh() {
  let text;
  try {
    const response = await fetch("api/leaderboard", { signal: AbortSignal.timeout(10_000) });
    if (response.ok) text = await response.text();
  } catch {
    // The last standings stay up, marked as stale.
  }
  setTimeout(refresh, REFRESH_MS);
  say("status", text ? "Live" : "Offline, retrying");
  byId("status").classList.toggle("offline", !text);
  if (!text || wide.matches + text === drawn) return;
  drawn = wide.matches + text;
  const board = JSON.parse(text);
  for (const draw of [drawTerms, drawStandings, drawRunning]) draw(board);
}

byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
});

byId("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren(byId("join"));
  // A page over plain HTTP has no clipboard API, and a classroom's usually is one.
  const copied = await navigator.clipboard?.writeText(byId("join").textContent).then(
    () => true,
    () => false,
  );
  say("copy", copied || document.execCommand("copy") ? "Copied" : "Selected");
  setTimeout(() => say("copy", "Copy"), 2000);
});

refresh();
