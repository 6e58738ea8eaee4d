// The review's data, and the pieces that several sections draw. Text is only ever added as text.

export const data = JSON.parse(document.getElementById("data").textContent);

export const $ = (selector) => document.querySelector(selector);

/** A new element. `tag` may have classes, as in "p.quiet". Empty children are left out. */
export function element(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length > 0) made.className = classes.join(" ");
  made.append(...children.filter(Boolean));
  return made;
}

export function button(onclick, ...children) {
  return Object.assign(element("button", ...children), { type: "button", onclick });
}

/** A game's result, without its moves. */
export function summaryOf(index) {
  const [word, won, points, rivalWon, rivalPoints, loss] = data.games[index];
  return { index, word, won, points, rivalWon, rivalPoints, loss };
}

/** A game with its moves. Each move has the board as it was before it, and `last` the final one. */
export function unpackGame(index) {
  const game = summaryOf(index);
  let board = { word: game.word, found: "", missed: [] };
  const moves = data.games[index].at(-1).map((id) => {
    const [guess, hit, known, candidates, better, figure, habit] = data.moves[id];
    const move = {
      board,
      guess,
      hit,
      known,
      candidates,
      better,
      figure,
      habit: data.habits[habit],
    };
    board = hit
      ? { ...board, found: board.found + guess }
      : { ...board, missed: [...board.missed, guess] };
    return move;
  });
  return { ...game, moves, last: board };
}

export function patternOf({ word, found }) {
  return Array.from(word, (letter) => found.includes(letter) ? letter : "_").join("");
}

/** A board as tiles, with its misses. With `reveal`, the letters not found show too. */
export function drawBoard(board, reveal = false) {
  const { word, found, missed } = board;
  const unfound = reveal ? "span.unfound" : "span.blank";
  const tiles = element(
    "span.tiles",
    ...Array.from(word, (letter) => element(found.includes(letter) ? "span" : unfound, letter)),
  );
  tiles.dir = "auto";
  tiles.style.setProperty("--letters", Math.min(tiles.children.length, 16));
  tiles.setAttribute("role", "img");
  const spelled = [...patternOf(board)].join(" ").replaceAll("_", "blank");
  tiles.setAttribute("aria-label", reveal ? `${word}: ${spelled}` : spelled);
  const misses = missed.map((guess) => element("bdi", guess));
  return element(
    "span.board",
    tiles,
    element("span.missed", missed.length > 0 ? "Missed" : "No misses", ...misses),
  );
}

function drawGuess(kind, label, guess, ...details) {
  const lines = details.filter(Boolean).map((detail) => element("small", detail));
  return element(`div.guess.${kind}`, element("small", label), element("bdi", guess), ...lines);
}

function drawEstimatedChoice({ guess, known, better, figure, habit }) {
  const chance = (share) => share && `about ${share} to hit`;
  const verdict = habit ?? (known ? "close to the odds" : "not judged");
  return element(
    "div.guesses",
    drawGuess(habit ? "poor" : "sound", "Guessed", guess, chance(known), verdict),
    habit && drawGuess("better", "Likelier", better, chance(figure)),
  );
}

function drawSearchedChoice({ guess, known, candidates, better, figure, habit }) {
  const guesses = element(
    "div.guesses",
    drawGuess(habit ? "poor" : "sound", "Guessed", guess, habit ?? "as good as any"),
    habit && drawGuess("better", "Better", better, `${figure} ${data.gainUnit}`),
  );
  const count = `${known} ${known === "1" ? "word fits" : "words fit"}${candidates ? ": " : "."}`;
  const words = element("bdi.candidates", candidates.replaceAll(" ", ", "));
  return element("div", guesses, element("p.quiet", count, words));
}

/** The guess that was made, beside the better one. */
export const drawChoice = data.basis === "search" ? drawSearchedChoice : drawEstimatedChoice;
