// The list from which a game is picked. It is drawn a page at a time, as it is scrolled.
import { counted, matchesSearch } from "../../shared/dom.js";
import { $, button, data, element, summaryOf } from "./common.js";
import { pickGame, showGame, shownIndex } from "./stepper.js";

const LIST_PAGE = 60;

let matchingGames = [];

function findGames() {
  const typed = $("#search").value.trim().toLowerCase().normalize("NFC");
  const order = $("#order").value;
  const games = data.games.map((_, index) => summaryOf(index))
    .filter(({ word, won }) => matchesSearch(word, typed) && !(order === "lost" && won));
  if (order !== "played") games.sort((a, b) => b.loss - a.loss);
  return games.sort((a, b) => (b.word === typed) - (a.word === typed));
}

function drawItem({ index, word, won, loss }) {
  const item = button(
    () => pickGame(index),
    element("bdi", word),
    !won && element("small.lost", "lost"),
    element("small", loss.toFixed(2)),
  );
  item.dataset.game = index;
  item.tabIndex = -1;
  item.setAttribute("aria-current", index === shownIndex());
  return element("li", item);
}

function extendList() {
  const { length } = $("#game-list").children;
  $("#game-list").append(...matchingGames.slice(length, length + LIST_PAGE).map(drawItem));
}

/** The list is one stop for the Tab key: this item. */
function makeTabStop(item) {
  $("#game-list [tabindex='0']")?.setAttribute("tabindex", "-1");
  item.tabIndex = 0;
}

function refreshList() {
  matchingGames = findGames();
  $("#matches").textContent = matchingGames.length === 0
    ? "No game matches."
    : `${counted(matchingGames.length, "game")}. The figures are expected ${data.lossUnit}.`;
  $("#game-list").replaceChildren();
  extendList();
  if (matchingGames.length === 0) return;
  makeTabStop($("#game-list button"));
  showGame(matchingGames[0].index);
}

function moveInList(event) {
  const row = event.target.closest("li");
  const neighbours = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling };
  if (!(event.key in neighbours)) return;
  event.preventDefault();
  const item = neighbours[event.key]?.firstElementChild;
  item?.focus();
  item?.click();
}

export function setUpGameList() {
  const list = $("#game-list");
  $("#search").oninput = $("#order").onchange = refreshList;
  list.onkeydown = moveInList;
  list.addEventListener("focusin", ({ target }) => makeTabStop(target));
  list.onscroll = () => {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) extendList();
  };
  refreshList();
}
