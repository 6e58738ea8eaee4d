// One game, a move at a time.
import { counted } from "../../shared/dom.js";
import { $, data, drawBoard, drawChoice, element, patternOf, unpackGame } from "./common.js";

const COLUMNS = {
  search: ["Board", "Fit", "Guess", "Better", "Loss", "Why"],
  estimate: ["Board", "Chance", "Guess", "Likelier", "Its chance", "Why"],
};

let shownGame;
/** The index of the move shown. One past the last move is the end of the game. */
let shownTurn = 0;

function describeResult(won, points) {
  const earned = {
    points: `, for ${counted(points, "point")}`,
    misses: `, with ${-points} ${points === -1 ? "miss" : "misses"}`,
    wins: "",
  };
  return `${won ? "won" : "lost"}${earned[data.scoring]}`;
}

function drawLives({ missed }) {
  const left = Math.max(0, data.lives - missed.length);
  const pips = Array.from({ length: data.lives }, (_, at) => element(at < left ? "i" : "i.spent"));
  return element("p.lives.quiet", ...pips, `${left} ${left === 1 ? "life" : "lives"} left`);
}

function drawRow({ board, known, guess, hit, better, figure, habit }, turn) {
  const played = element("span", element("bdi", guess), element("small", hit ? " hit" : " miss"));
  const cells = [element("bdi", patternOf(board)), known, played, better, figure, habit];
  const row = element(habit ? "tr.poor" : "tr", ...cells.map((cell) => element("td", cell)));
  row.onclick = () => stepTo(turn);
  return row;
}

function showTurn(turn) {
  const { moves, last, won } = shownGame;
  shownTurn = Math.max(0, Math.min(turn, moves.length));
  const move = moves[shownTurn];
  const board = move?.board ?? last;
  $("#move").replaceChildren(
    drawBoard(board, !move),
    drawLives(board),
    move ? drawChoice(move) : element(won ? "p.ending.won" : "p.ending.lost", won ? "Won" : "Lost"),
  );
  $("#step").textContent = move ? `Move ${shownTurn + 1} of ${moves.length}` : "The end";
  // A disabled button would lose the focus.
  $("#back").setAttribute("aria-disabled", shownTurn === 0);
  $("#next").setAttribute("aria-disabled", !move);
  for (const [at, row] of [...$("#moves tbody").rows].entries()) {
    row.setAttribute("aria-current", at === shownTurn);
  }
}

/** The address names the move, so that it can be passed on. */
function stepTo(turn) {
  showTurn(turn);
  history.replaceState(null, "", `#game-${shownGame.index + 1}-move-${shownTurn + 1}`);
}

/** Opens the move that the address names, if it names one. */
export function openAddressedMove() {
  const [, game, move] = /^#game-(\d+)-move-(\d+)$/.exec(location.hash) ?? [];
  if (data.games[game - 1]) openGame(game - 1, move - 1);
}

export function shownIndex() {
  return shownGame?.index;
}

export function showGame(index) {
  shownGame = unpackGame(index);
  const { word, won, points, rivalWon, rivalPoints, moves } = shownGame;
  $("#word").textContent = word;
  $("#result").textContent = `Game ${index + 1}: ${describeResult(won, points)}. ` +
    `${data.yardstick} ${describeResult(rivalWon, rivalPoints)}.`;
  $("#moves tbody").replaceChildren(...moves.map(drawRow));
  showTurn(0);
  for (const item of document.querySelectorAll("#game-list [data-game]")) {
    item.setAttribute("aria-current", Number(item.dataset.game) === index);
  }
}

/** Shows a game that the reader has chosen. */
export function pickGame(index, turn = 0) {
  showGame(index);
  stepTo(turn);
}

/** Shows a game, and takes the reader to it. */
export function openGame(index, turn) {
  pickGame(index, turn);
  $("#stepper").focus({ preventScroll: true });
  $("#stepper").scrollIntoView();
}

export function setUpStepper() {
  $("#moves thead").append(
    element("tr", ...COLUMNS[data.basis].map((text) => element("th", text))),
  );
  $("#back").onclick = () => stepTo(shownTurn - 1);
  $("#next").onclick = () => stepTo(shownTurn + 1);
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!step || modified || event.target.closest("input, select")) return;
    stepTo(shownTurn + step);
  });
  addEventListener("hashchange", openAddressedMove);
}
