// The figures, the charts, the costliest positions and the lost words.
import { counted } from "../../shared/dom.js";
import {
  $,
  button,
  data,
  drawBoard,
  drawChoice,
  element,
  summaryOf,
  unpackGame,
} from "./common.js";
import { openGame } from "./stepper.js";

/** The cards shown at first. Each press of "Show more" doubles them. */
const FIRST_CARDS = 6;

function drawFigure({ label, value, margin, detail }) {
  return element(
    "div.card",
    element("dt", label),
    element("dd", element("b", value), " ", element("span", margin)),
    element("dd.quiet", detail),
  );
}

function drawMark({ kind, from, to }) {
  const mark = element("i");
  mark.className = kind;
  Object.assign(mark.style, { left: `${100 * from}%`, width: `${100 * (to - from)}%` });
  return mark;
}

function drawChartRow({ label, detail, advice, figure, marks }) {
  return element(
    "li",
    element("span", label, " ", detail && element("small", detail)),
    element("span.track", ...marks.map(drawMark)),
    element("b", figure),
    advice && element("small.advice", advice),
  );
}

function drawPosition({ game, turn, total, detail, others, command }) {
  const move = unpackGame(game).moves[turn];
  return element(
    "li.card",
    element("p.cost", element("b", total), ` ${detail}`),
    drawBoard(move.board),
    drawChoice(move),
    others && element("p.quiet", others),
    command && element("code", command),
    button(() => openGame(game, turn), "Step through ", element("bdi", move.board.word)),
  );
}

function drawLostWord({ index, rivalWon }) {
  const { last, moves } = unpackGame(index);
  const verdict = element("small", `${data.yardstick} ${rivalWon ? "won it" : "lost it too"}`);
  const card = button(() => openGame(index, moves.length - 1), drawBoard(last, true), verdict);
  card.className = "card";
  return element("li", card);
}

function drawCards(section, items, draw) {
  const [cards, more] = [$(`${section} .cards`), $(`${section} .more`)];
  const extend = () => {
    const { length } = cards.children;
    const added = items.slice(length, 2 * length || FIRST_CARDS).map(draw);
    cards.append(...added);
    more.hidden = cards.children.length === items.length;
    return added;
  };
  more.onclick = () => extend()[0].querySelector("button").focus();
  extend();
}

function showLostWords() {
  const lost = data.games.map((_, index) => summaryOf(index)).filter(({ won }) => !won)
    .sort((a, b) => b.rivalWon - a.rivalWon);
  const winnable = lost.filter(({ rivalWon }) => rivalWon).length.toLocaleString("en");
  $("#lost").hidden = $("#lost-link").hidden = lost.length === 0;
  $("#lost > p").textContent = `The last boards of ${counted(lost.length, "lost game")}. ` +
    `${data.yardstick} won ${winnable} of these words.`;
  drawCards("#lost", lost, drawLostWord);
}

export function showOverview() {
  $("#figures").append(...data.figures.map(drawFigure));
  $("#notes").append(...data.notes.map((note) => element("li", note)));
  for (const [id, { title, caption, rows }] of Object.entries(data.charts)) {
    const list = element("ul", ...rows.map(drawChartRow));
    $(`#${id}`).append(element("h2", title), element("p.quiet", caption), list);
  }
  $("#positions > h2").textContent = data.positions.title;
  $("#positions > p").textContent = data.positions.caption;
  drawCards("#positions", data.positions.items, drawPosition);
  showLostWords();
}
