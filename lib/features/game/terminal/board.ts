// Draws a round, its ending, and the end of a list.
import { displayWidth } from "../../../text/columns.ts";
import { isLetter, shorten } from "../../../text/text.ts";
import { cached, groupsOf } from "../logic/grouping.ts";
import { alphabetIn, gameOf, type WordRound } from "../logic/round.ts";
import type { GameSetup } from "../logic/setup.ts";
import {
  type BoardView,
  type EndingView,
  endingView,
  type Key,
  keysIn,
  replayView,
  type SummaryView,
} from "../logic/view.ts";
import type { Catalogue } from "../texts/en.ts";
import { type Canvas, joinToFit, type Piece, type TextStyle } from "./canvas.ts";

export const INDENT = "  ";

/** The most lines for a clue, and for a list of words. */
const CLUE_LINES = 3;
const LIST_LINES = 3;

/** An untried letter is drawn as a dot, so that nobody mistakes the row for the word. */
function pieceFor({ letter, result }: Key): Piece {
  return result === "untried" ? ["·", "faint"] : [letter, result === "hit" ? "good" : "bad"];
}

/** A letter that is outside the alphabet joins the row only once it has been tried. */
function drawTried(canvas: Canvas, round: WordRound, setup: GameSetup): void {
  const letters = [...alphabetIn(round, setup), ...round.guesses.filter(isLetter)];
  canvas.say(setup.language.triedLetters);
  canvas.flow(keysIn(gameOf(round), letters).map(pieceFor), " ", INDENT);
  canvas.add("");
}

/** Spaces the letters out unless they are very many, and breaks a phrase between its words. */
function drawWord(canvas: Canvas, { words }: BoardView): void {
  const room = canvas.width - INDENT.length;
  const gap = words.flat().length > 2 * room ? "" : " ";
  const parts = words.flatMap((cells) =>
    joinToFit(
      cells.map(({ kind, text }) =>
        kind === "blank" || kind === "missed" ? "_" : shortenToFit(text, room)
      ),
      gap,
      room,
    )
  );
  canvas.flow(parts.map((part) => [part, "strong"]), ` ${gap}${gap}`, INDENT);
}

/** The picture, the tried letters, the misses, the word and its clue. */
export function drawBoard(
  canvas: Canvas,
  board: BoardView,
  round: WordRound,
  setup: GameSetup,
): void {
  const { outcome } = gameOf(round);
  const style: TextStyle = outcome === "lost" ? "bad" : "plain";
  canvas.optional(
    "labels",
    () => canvas.say(shorten(board.labels.join(", "), 2 * canvas.width), "faint"),
  );
  canvas.optional("picture", () => {
    canvas.add(...drawGallows(board.stage).map((line) => canvas.paint(line, style)), "");
  });
  canvas.optional(outcome ? "usedKeys" : "board", () => drawTried(canvas, round, setup));
  canvas.say(board.misses);
  canvas.optional("picture", () => {
    canvas.add(canvas.paint(drawBar(board.used), board.used >= 0.7 ? "bad" : "plain"), "");
  });
  if (outcome) canvas.optional("board", () => drawWord(canvas, board));
  else drawWord(canvas, board);
  if (board.clue === undefined) return;
  const clue = setup.language.clue(shorten(board.clue, CLUE_LINES * canvas.width));
  canvas.optional("detail", () => canvas.say(clue, "hint"));
}

function drawDodges(canvas: Canvas, { evil, answer }: EndingView): void {
  if (!evil) return;
  canvas.say(evil.sentence);
  if (evil.dodges.length === 0) return;
  const steps = evil.dodges.map(({ from, guess }) => `${from} -${isLetter(guess) ? guess : "!"}->`);
  canvas.optional("detail", () => canvas.say(`${steps.join(" ")} ${answer}`, "hint", INDENT));
}

/** Cached, because the screen after a round is redrawn after each mistyped answer. */
const replayOf = cached((setup: GameSetup) =>
  cached((round: WordRound) => replayView(round, setup))
);

/** Shortens `text` if it is wider than `columns`, allowing two columns for each letter. */
function shortenToFit(text: string, columns: number): string {
  return displayWidth(text) <= columns ? text : shorten(text, (columns - 1) >> 1);
}

/** The verdict, how the evil computer dodged, and how a perfect guesser would have done. */
export function drawEnding(canvas: Canvas, round: WordRound, setup: GameSetup): void {
  const { language } = setup;
  const ending = endingView(round, setup);
  canvas.say(ending.won ? language.won : language.lost, ending.won ? "good" : "bad");
  if (!ending.won || round.word.written) canvas.say(language.theWord(ending.answer), "strong");
  canvas.optional("detail", () => {
    const remarks = ending.won ? [ending.mastery, ...ending.mistakes] : ending.mistakes;
    for (const remark of remarks) canvas.say(shorten(remark, 2 * canvas.width));
  });
  canvas.optional("detail", () => canvas.say(ending.streakNote ?? "", "faint"));
  drawDodges(canvas, ending);
  const replay = replayOf(setup)(round);
  if (!replay) return;
  const { sentence, letters, solution } = replay;
  canvas.optional("board", () => canvas.say(sentence));
  canvas.optional("detail", () => {
    const named: Piece[] = solution
      ? [[shortenToFit(solution, canvas.width - INDENT.length), "good"]]
      : [];
    canvas.flow([[language.itsGuesses, "plain"], ...letters.map(pieceFor), ...named], " ", INDENT);
  });
}

/** The list's result, and as many of its missed and shaky words as there is room for. */
export function drawSummary(canvas: Canvas, summary: SummaryView, language: Catalogue): void {
  canvas.say(summary.sentence, "strong");
  canvas.optional("detail", () => canvas.say(summary.counts));
  for (const group of groupsOf(summary.toPractise, ({ mastery }) => mastery)) {
    const words = group.map(({ text }) => text).join(", ");
    const line = `${language.masteries[group[0].mastery]}: ${words}`;
    canvas.say(shorten(line, LIST_LINES * canvas.width));
  }
}

const PICTURE = [
  "   _______",
  "  |/      |",
  "  |       O",
  "  |      /|\\",
  "  |      / \\",
  " _|__________",
];

/** For each character of the picture, the step that draws it, in hexadecimal. */
const DRAWN_AT = [
  "   2222222",
  "  13      4",
  "  1       5",
  "  1      768",
  "  1      9 a",
  " 010000000000",
];

/** The gallows after `stage` of its steps. At 0 there is only the ground. */
export function drawGallows(stage: number): string[] {
  return PICTURE.map((row, y) =>
    [...row].map((stroke, x) => {
      const bare = y === PICTURE.length - 1 && x > 0 ? "_" : " ";
      return parseInt(DRAWN_AT[y][x], 16) <= stage ? stroke : bare;
    }).join("").trimEnd()
  );
}

/** A bar that shows the share of the attempts used, such as `[=======>            ]`. */
export function drawBar(share: number, width = 20): string {
  const used = Math.min(width, Math.ceil(share * width));
  return `[${(used === width ? "" : used > 0 ? ">" : "").padStart(used, "=").padEnd(width)}]`;
}
