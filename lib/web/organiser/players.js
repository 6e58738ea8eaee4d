// The organiser's list of players, each with their attempts.
import { arrange, byId, copiesByKey, counted, fill, matchesSearch } from "../shared/dom.js";

const playerFor = copiesByKey("player");
const attemptFor = copiesByKey("attempt");

/** Whether an attempt is implausible, and still waits for the organiser's decision. */
export const isMarked = ({ implausible, setAside }) => implausible && !setAside;

/** A time as this browser writes it, with the date unless it is today. */
export function timeText(iso) {
  const time = new Date(iso);
  const isToday = time.toDateString() === new Date().toDateString();
  return isToday ? time.toLocaleTimeString() : time.toLocaleString();
}

function describeAttempt({ status, fault, games, score, skill, lost, inWords }, planned) {
  const played = `after ${games} of ${counted(planned, "game")}`;
  const skillText = skill ? `skill ${Math.round(skill.mean)}, ` : "";
  return {
    "playing": "playing",
    "finished": `${skillText}score ${score}: ${inWords}, lost ${lost}`,
    "fault": `unfinished (${fault}) ${played}`,
    "given-back": "ended by the server, and given back",
  }[status];
}

function drawAttempt(attempt, planned, act) {
  const { record, started, setAside, counts, implausible, evidence } = attempt;
  const element = fill(attemptFor(record), {
    "time": started ? timeText(started) : "",
    ".result": describeAttempt(attempt, planned),
    ".tag": setAside ? "set aside" : counts ? "counts" : "",
    ".evidence": implausible ? `Implausible: ${evidence}` : "",
    "button": setAside ? "Restore" : "Set aside",
  });
  element.title = record;
  element.classList.toggle("set-aside", setAside);
  const button = element.querySelector("button");
  button.hidden = attempt.status !== "finished" && !implausible && !setAside;
  button.onclick = () => act(button, { kind: setAside ? "restore" : "set-aside", record });
  return element;
}

function drawPlayer(row, view, act) {
  const { player, shownAs, rank, state, attemptsLeft, granted, attempts } = row;
  const element = fill(playerFor(player), {
    ".rank": rank ? `#${rank}` : "",
    "bdi": shownAs || "(no name)",
    ".state": [
      view.about.states[state],
      attemptsLeft !== null && `${counted(attemptsLeft, "attempt")} left`,
      granted > 0 && `${granted} granted`,
    ].filter(Boolean).join(", "),
  });
  const buttons = [[".grant", 1, attemptsLeft !== null], [".ungrant", -1, granted && attemptsLeft]];
  for (const [selector, count, isOffered] of buttons) {
    const button = element.querySelector(selector);
    button.hidden = !isOffered;
    button.onclick = () => act(button, { kind: "grant", player, count });
  }
  const items = attempts.map((attempt) => drawAttempt(attempt, view.games, act));
  arrange(element.querySelector("ol"), items);
  return element;
}

/** Draws them by name, so that no change of rank moves a button from under the pointer. */
export function drawPlayers(view, { search, onlyMarked, act }) {
  const rows = view.players
    .filter(({ shownAs }) => matchesSearch(shownAs, search))
    .filter(({ attempts }) => !onlyMarked || attempts.some(isMarked))
    .sort((a, b) => a.player.localeCompare(b.player));
  arrange(byId("players"), rows.map((row) => drawPlayer(row, view, act)));
}
