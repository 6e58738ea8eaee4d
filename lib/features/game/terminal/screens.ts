import { shorten } from "../../../text/text.ts";
import { LEVELS } from "../logic/progress.ts";
import type { WordRound } from "../logic/round.ts";
import type { GameSetup } from "../logic/setup.ts";
import { DEFAULT_ATTEMPTS, type GameState, MAX_ATTEMPTS } from "../logic/state.ts";
import { boardView, hintNotice, levelName, STAGES, summaryView } from "../logic/view.ts";
import type { Menu } from "../texts/en.ts";
import { drawBoard, drawEnding, drawGallows, drawSummary, INDENT } from "./board.ts";
import { Canvas, type Display, type Piece } from "./canvas.ts";
import { mainMenuOf, settingsMenuOf } from "./input.ts";

/** What to show, and how to ask for the next line. */
export interface Frame {
  lines: string[];
  prompt: string;
  /** Whether to mask the answer as it is typed. */
  hidden: boolean;
}

/** The help line that lists a screen's extra keys, and the screen's prompt. */
type Footer = readonly [help: string, prompt: string];

/** With more topics than this, the menu puts several on each line. */
const TOPICS_IN_A_COLUMN = 14;

function drawHeading(canvas: Canvas, title: string): void {
  canvas.say(`--- ${title} ---`, "strong");
  canvas.add("");
}

/** Each of `marks` is printed after the option with the same index. */
function drawMenu(canvas: Canvas, menu: Menu, marks: readonly string[] = []): void {
  drawHeading(canvas, menu.title);
  menu.options.forEach((label, at) => {
    canvas.say(`${at + 1}. ${label} ${marks[at] ?? ""}`, "plain", INDENT);
  });
}

function drawChoice(canvas: Canvas, menu: Menu, chosen: number, { language }: GameSetup): void {
  drawMenu(canvas, menu, menu.options.map((_, at) => at === chosen ? language.current : ""));
}

function drawMain(canvas: Canvas, state: GameState, setup: GameSetup): void {
  canvas.optional("picture", () => canvas.add(...drawGallows(STAGES), ""));
  drawMenu(canvas, mainMenuOf(state, setup));
  const { tally } = state;
  const summary = summaryView(state, setup);
  if (summary || tally.won + tally.lost > 0) canvas.add("");
  if (summary) drawSummary(canvas, summary, setup.language);
  if (tally.won + tally.lost > 0) canvas.say(setup.language.tally(tally));
}

function drawSettings(canvas: Canvas, { settings }: GameState, setup: GameSetup): void {
  const { language, topics } = setup;
  const inForce = [
    shorten(topics[settings.topic].name, canvas.width),
    levelName(settings.level, language),
    settings.showClues ? language.cluesShown : language.cluesOnRequest,
    language.accentNames[settings.accents ?? "strict"],
  ];
  drawMenu(canvas, settingsMenuOf(setup), ["", "", ...inForce.map((value) => `[${value}]`)]);
  if (settings.locked) canvas.say(language.locked, "faint", INDENT);
}

function drawTopics(canvas: Canvas, { settings }: GameState, setup: GameSetup): void {
  const title = setup.language.topicTitle;
  const options = setup.topics.map(({ name }) => shorten(name, canvas.width >> 1));
  if (options.length <= TOPICS_IN_A_COLUMN) {
    return drawChoice(canvas, { title, options }, settings.topic, setup);
  }
  drawHeading(canvas, title);
  const pieces = options.map((name, at): Piece => [
    `${at + 1}. ${name}`,
    at === settings.topic ? "good" : "plain",
  ]);
  canvas.flow(pieces, "   ", INDENT);
}

function drawPlaying(canvas: Canvas, round: WordRound, state: GameState, setup: GameSetup): Footer {
  const { clueHelp, playHelp, guessPrompt } = setup.language;
  const board = boardView(round, state, setup);
  drawBoard(canvas, board, round, setup);
  canvas.optional("detail", () => canvas.say(board.accentRule ?? "", "faint"));
  return [board.hasHiddenClue ? `${clueHelp}, ${playHelp}` : playHelp, guessPrompt];
}

function drawEnded(canvas: Canvas, round: WordRound, state: GameState, setup: GameSetup): Footer {
  const { language } = setup;
  drawBoard(canvas, boardView(round, state, setup), round, setup);
  canvas.add("");
  drawEnding(canvas, round, setup);
  canvas.say(language.tally(state.tally));
  const summary = summaryView(state, setup);
  if (summary) drawSummary(canvas, summary, language);
  const offer = summary?.toPractise.length ? `${language.missedOption}, ` : "";
  return [offer + language.menuHelp, language.againPrompt];
}

function drawScreen(canvas: Canvas, state: GameState, setup: GameSetup): Footer {
  const { language } = setup;
  const { screen, settings } = state;
  const menuFooter: Footer = [language.backHelp, language.choice];
  switch (screen.name) {
    case "main":
      drawMain(canvas, state, setup);
      return [language.quitHelp, language.choice];
    case "settings":
      drawSettings(canvas, state, setup);
      return menuFooter;
    case "wordMenu":
      drawChoice(canvas, language.wordMenu, settings.mode === "own" ? 1 : 0, setup);
      return menuFooter;
    case "topics":
      drawTopics(canvas, state, setup);
      return menuFooter;
    case "levels":
      drawChoice(canvas, language.levelMenu, LEVELS.indexOf(settings.level), setup);
      canvas.add("");
      canvas.say(language.levelHelp, "plain", INDENT);
      return menuFooter;
    case "attempts":
      drawHeading(canvas, language.attemptsTitle);
      canvas.say(
        language.attemptsHelp(MAX_ATTEMPTS, DEFAULT_ATTEMPTS, settings.attempts),
        "plain",
        INDENT,
      );
      return [language.backHelp, language.attemptsPrompt];
    case "ownWord":
      drawHeading(canvas, language.ownWordTitle);
      canvas.say(language.ownWordHelp, "plain", INDENT);
      return [language.backHelp, language.ownWordPrompt];
    case "playing":
      return drawPlaying(canvas, screen.round, state, setup);
    case "ended":
      return drawEnded(canvas, screen.round, state, setup);
    case "gone":
      throw new Error("Cannot draw a screen: the player has left");
  }
}

/** The whole screen for a state. */
export function drawState(state: GameState, setup: GameSetup, display: Display): Frame {
  const canvas = new Canvas(display);
  canvas.optional("title", () => canvas.say(`==== ${setup.language.title} ====`, "title"));
  if (!("round" in state.screen)) canvas.add("");
  const [help, prompt] = drawScreen(canvas, state, setup);
  canvas.add("");
  const { screen } = state;
  const hint = screen.name === "playing" ? hintNotice(screen.round, setup.language) : undefined;
  const notice = state.notice ?? hint;
  const opening = notice?.kind === "warning" ? setup.language.unexpected : "";
  if (notice) canvas.say(`${opening} ${notice.text}`, opening ? "warning" : "hint");
  canvas.say(help, "faint");
  const hidden = screen.name === "ownWord";
  return { lines: canvas.lines, prompt: `${canvas.paint(prompt, "strong")} `, hidden };
}
