import { type Game, HIDDEN } from "../rules/game.ts";
import { isLetter } from "../text/text.ts";
import { breakUp, Canvas, type Display, type Ink, type Piece } from "./canvas.ts";
import { drawBar, drawGallows, STAGES } from "./drawing.ts";
import type { Language, Menu } from "./language.ts";
import { gameOf } from "./round.ts";
import type { Setup } from "./setup.ts";
import { DEFAULT_ATTEMPTS, MAX_ATTEMPTS, type State } from "./state.ts";

/** What to show, and how to ask for the next line. */
export interface View {
  lines: string[];
  prompt: string;
  /** Whether the answer is a secret. */
  hidden: boolean;
}

/** The keys that a screen offers besides its own choices, and its question. */
type Footer = readonly [help: string, prompt: string];

const INDENT = "  ";

function drawHeading(canvas: Canvas, title: string): void {
  canvas.say(`--- ${title} ---`, "strong");
  canvas.add("");
}

function drawMenu(canvas: Canvas, menu: Menu, marks: readonly string[] = []): void {
  drawHeading(canvas, menu.title);
  menu.options.forEach((label, at) => {
    canvas.say(`${at + 1}. ${label} ${marks[at] ?? ""}`.trim(), "plain", INDENT);
  });
}

/** A letter that is outside the alphabet joins the row only once it has been tried. */
function drawTried(canvas: Canvas, game: Game, { language, alphabet }: Setup): void {
  const row = new Set([...alphabet, ...game.guesses.filter(isLetter)]);
  canvas.say(language.triedLetters);
  const pieces = [...row].map((letter): Piece =>
    game.guesses.includes(letter)
      ? [letter, game.word.includes(letter) ? "good" : "bad"]
      : ["_", "faint"]
  );
  canvas.flow(pieces, " ", INDENT);
}

/** Spaces the letters out, and breaks a phrase between its words where it can. */
function drawWord(canvas: Canvas, pattern: string): void {
  const parts = breakUp(pattern.replaceAll(HIDDEN, "_"), (canvas.width - INDENT.length + 1) >> 1);
  canvas.flow(parts.map((part) => [[...part].join(" "), "strong"]), "   ", INDENT);
}

function drawBoard(canvas: Canvas, game: Game, setup: Setup): void {
  const limit = game.rules.maxMisses;
  const used = game.outcome === "lost" ? 1 : game.misses / Math.max(1, limit);
  const ink: Ink = game.outcome === "lost" ? "bad" : "plain";
  const stage = Math.floor(STAGES * used + 1e-9);
  canvas.add(...drawGallows(stage).map((line) => canvas.paint(line, ink)), "");
  drawTried(canvas, game, setup);
  canvas.add("");
  canvas.say(setup.language.misses(game.misses, limit));
  canvas.add(canvas.paint(drawBar(used), used >= 0.7 ? "bad" : "plain"), "");
  drawWord(canvas, game.pattern);
}

function drawEnding(canvas: Canvas, game: Game, language: Language): void {
  const won = game.outcome === "won";
  canvas.say(won ? language.won : language.lost, won ? "good" : "bad");
  if (!won) canvas.say(language.theWord(game.word), "strong");
}

function drawScreen(canvas: Canvas, state: State, setup: Setup): Footer {
  const { language } = setup;
  const { screen, tally } = state;
  switch (screen.name) {
    case "main":
      canvas.add(...drawGallows(STAGES), "");
      drawMenu(canvas, language.mainMenu);
      if (tally.won + tally.lost > 0) {
        canvas.add("");
        canvas.say(language.tally(tally));
      }
      return [language.quitHelp, language.choice];
    case "settings":
      drawMenu(canvas, language.settingsMenu);
      return [language.backHelp, language.choice];
    case "wordMenu":
      drawMenu(
        canvas,
        language.wordMenu,
        state.mode === "own" ? ["", language.current] : [language.current],
      );
      return [language.backHelp, language.choice];
    case "attempts":
      drawHeading(canvas, language.attemptsTitle);
      canvas.say(
        language.attemptsHelp(MAX_ATTEMPTS, DEFAULT_ATTEMPTS, state.attempts),
        "plain",
        INDENT,
      );
      return [language.backHelp, language.attemptsPrompt];
    case "ownWord":
      drawHeading(canvas, language.ownWordTitle);
      canvas.say(language.ownWordHelp, "plain", INDENT);
      return [language.backHelp, language.ownWordPrompt];
    case "playing":
      drawBoard(canvas, gameOf(screen.round), setup);
      return [language.playHelp, language.guessPrompt];
    case "ended":
      drawBoard(canvas, gameOf(screen.round), setup);
      canvas.add("");
      drawEnding(canvas, gameOf(screen.round), language);
      canvas.say(language.tally(tally));
      return ["", language.againPrompt];
    case "gone":
      throw new Error("Cannot draw a screen: the player has left");
  }
}

/** The whole screen for a state. */
export function render(state: State, setup: Setup, display: Display): View {
  const canvas = new Canvas(display);
  canvas.say(`==== ${setup.language.title} ====`, "title");
  if (!("round" in state.screen)) canvas.add("");
  const [help, prompt] = drawScreen(canvas, state, setup);
  const { notice } = state;
  if (help) canvas.add("");
  if (notice) canvas.say(notice.text, notice.kind);
  if (help) canvas.say(help, "faint");
  const hidden = state.screen.name === "ownWord";
  return { lines: canvas.lines, prompt: `${canvas.paint(prompt, "strong")} `, hidden };
}
