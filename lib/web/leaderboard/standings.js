// The table, with a row for every player.
import { arrange, byId, copiesByKey, counted, fill, matchesSearch, say } from "../shared/dom.js";

/** With more rows than this, a wide screen shows two columns, so that a class fits a projector. */
const CROWD = 12;
/** The sizes that a wide screen tries, in rem, until every row is in view. */
const SIZES = [1.3, 1.18, 1.08, 1, 0.92, 0.85, 0.78];
/** More rows than this fit no screen, so they are not made small for nothing. */
const MOST_FITTED = 44;

const wide = matchMedia("(min-width: 1000px)");
const rowFor = copiesByKey("row");
const tableFor = copiesByKey("table");

const figureOf = ({ skill, score }) => skill ? Math.round(skill.mean) : score;

/** Where a figure falls on a bar. Longer is always better, so misses start from every life lost. */
function scaleOf({ players, contest: { rules } }, reference) {
  const best = players.length > 0 ? figureOf(players[0]) : 0;
  const [from, to] = {
    points: [0, 1.05 * Math.max(1, reference ?? 0, best)],
    wins: [0, 1000],
    misses: [-1000 * rules.lives, 0],
  }[rules.scoring];
  return (figure) => `${Math.min(100, Math.max(0, 100 * (figure - from) / (to - from)))}%`;
}

/** Points show their margin. Wins and misses mean more in words, which the margin then follows. */
function remarkOn({ inWords }, interval, scoring) {
  const margin = interval && (interval.high - interval.low) / 2;
  if (scoring === "points") return interval ? `±${Math.round(margin)}` : "";
  const words = inWords.replace(/(?: a word)?(?: \(.*)?$/, "");
  if (!interval) return words;
  return `${words} ±${scoring === "wins" ? (margin / 10).toFixed(1) : (margin / 1000).toFixed(2)}`;
}

function drawRow(element, row, { contest, gamesPlayed, share }) {
  const { player, rank, state, attempts, attemptsLeft } = row;
  const figure = rank ? figureOf(row) : "";
  const { interval } = row.skill ?? row;
  const games = gamesPlayed.get(player) ?? 0;
  const progress = state === "playing" ? ` ${games}/${contest.games}` : "";
  fill(element, {
    ".rank": rank ?? "",
    "bdi": player || "(no name)",
    ".figure b": figure,
    ".figure small": rank ? remarkOn(row, interval, contest.rules.scoring) : "",
    ".score": row.score ?? "",
    ".lost": row.lost ?? "",
    ".tries": attemptsLeft ?? attempts,
    ".state": contest.about.states[state] + progress,
  });
  element.querySelector(".figure").title = row.inWords ?? "";
  element.querySelector(".tries").dataset.label = contest.attempts ? "attempts left" : "tries";
  element.dataset.state = state;
  element.classList.toggle("leader", rank === 1);
  element.classList.toggle("unranked", !rank);
  element.style.setProperty("--done", `${100 * games / contest.games}%`);
  for (const [name, value] of Object.entries({ figure, low: figure, high: figure, ...interval })) {
    element.style.setProperty(`--${name}`, share(value));
  }
  return element;
}

function describeTally(rows, { players, running }) {
  const playing = running.length > 0 ? `, ${running.length} playing now` : "";
  return rows.length > 0
    ? `${players.length} of ${counted(rows.length, "player")} ranked${playing}`
    : "";
}

/** Draws the rows whose names match `search`. */
export function drawStandings(board, search) {
  const { players, unranked, notStarted, running, reference, contest } = board;
  const bySkill = contest.rank === "skill";
  const mark = bySkill ? reference?.skill : reference?.score;
  const share = scaleOf(board, mark);
  const gamesPlayed = new Map(running.map(({ player, games }) => [player, games]));
  const rows = [...players, ...unranked, ...notStarted];
  const shown = rows.filter(({ player }) => matchesSearch(player, search))
    .map((row, at) => drawRow(rowFor(at), row, { contest, gamesPlayed, share }));

  const half = shown.length > CROWD && wide.matches ? Math.ceil(shown.length / 2) : shown.length;
  const columns = [shown.slice(0, half), shown.slice(half)].filter((part) => part.length > 0);
  const tables = byId("tables");
  tables.classList.toggle("crowded", columns.length > 1);
  tables.classList.toggle("by-skill", bySkill);
  tables.classList.toggle("marked", mark !== undefined);
  tables.style.setProperty("--reference", share(mark ?? 0));
  arrange(
    tables,
    columns.map((part, at) => {
      const table = fill(tableFor(at), {
        "thead .figure": bySkill ? "Skill" : "Score",
        "thead .tries": contest.attempts ? "Left" : "Tries",
      });
      arrange(table.tBodies[0], part);
      return table;
    }),
  );

  say("tally", describeTally(rows, board));
  const verb = bySkill ? "has skill" : "scores";
  say("reference", mark === undefined ? "" : `${reference.name} ${verb} ${mark}`);
  const nobody = players.length === 0 ? "Nobody has finished yet. Be the first." : "";
  say("empty", rows.length > 0 && shown.length === 0 ? "No name here matches that." : nobody);
}

/** Nobody scrolls a projector, so the rows get the largest size at which they are all in view. */
export function fitStandings() {
  const tables = byId("tables");
  tables.style.fontSize = "";
  if (!wide.matches || tables.querySelectorAll("tbody tr").length > MOST_FITTED) return;
  for (const size of SIZES) {
    tables.style.fontSize = `${size}rem`;
    const fitsAcross = tables.scrollWidth <= tables.clientWidth;
    if (fitsAcross && document.documentElement.scrollHeight <= innerHeight) break;
  }
}
