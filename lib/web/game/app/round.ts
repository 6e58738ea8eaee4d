// The screen of a round, and the dialog for guessing the whole word.
import type { Action } from "../../../play/machine.ts";
import { gameOf, type Round } from "../../../play/round.ts";
import { readGuess } from "../../../play/typed.ts";
import { type BoardView, boardView, keysIn } from "../../../play/view/board.ts";
import { isLetter } from "../../../text/text.ts";
import { announce, byId, create, onSubmit, put } from "./dom.ts";
import { showEnding } from "./ending.ts";
import { showKeys } from "./keys.ts";
import { showScene } from "./scene.ts";
import type { Session } from "./session.ts";
import { showWord, spellOut } from "./word.ts";

function showLives(board: BoardView, { attempts }: Round): void {
  const lives = Math.max(1, attempts);
  const left = Math.round(lives * (1 - board.used));
  put("pips", ...Array.from({ length: lives }, (_, at) => create("i", at < left ? "" : "gone")));
  put("misses", board.misses);
}

/** What a screen reader is told after an action in a round that goes on. */
function describe(action: Action, round: Round, board: BoardView, session: Session): string[] {
  const { texts, state: { notice }, setup: { language } } = session;
  if (notice) return [notice.text];
  if (action.type !== "guess") {
    // The focus has moved to the word or to the clue, which has been read already.
    if (action.type === "clue") return [];
    return [...board.labels, ...board.clue ? [language.clue(board.clue)] : []];
  }
  const [{ letter, result }] = keysIn(gameOf(round), round.guesses.filter(isLetter).slice(-1));
  if (result === "hit") return [`${letter}: ${texts.results.hit}`, spellOut(board, texts)];
  return [`${letter}: ${texts.results.miss}`, board.misses];
}

/** Brings the round's screen up to date, and announces what `action` did. */
export function showRound(round: Round, session: Session, action?: Action): void {
  const { state, setup, texts, preferences } = session;
  const board = boardView(round, state, setup);
  const { outcome } = gameOf(round);
  byId("round").dataset.outcome = outcome ?? "";
  put("labels", ...board.labels.map((label) => create("bdi", "", label)));
  showScene("round-scene", preferences.picture, board.stage, outcome);
  showLives(board, round);
  showWord(board, texts, action?.type === "guess");
  put("clue", board.clue ?? "");
  put("notice", state.notice?.text ?? "");
  showKeys(board, session);
  byId("clue-button").hidden = !board.hasHiddenClue;
  byId("controls").hidden = outcome !== undefined;
  byId("ending").hidden = outcome === undefined;
  if (outcome) showEnding(round, session, action !== undefined);
  else if (action) announce(...describe(action, round, board, session));
}

function openSolveDialog({ state, setup }: Session): void {
  if (state.screen.name !== "playing") return;
  const { words, rightToLeft } = boardView(state.screen.round, state, setup);
  // A phone's own keyboard covers the board.
  const pattern = words.map((cells) => cells.map(({ text }) => text || "_").join("")).join(" ");
  put("solve-pattern", pattern);
  byId("solve-pattern").dir = rightToLeft ? "rtl" : "ltr";
  put("solve-problem");
  byId<HTMLInputElement>("solution").value = "";
  byId<HTMLDialogElement>("solve").showModal();
}

function submitSolution(session: Session): void {
  const { state: { screen }, setup: { language, casing } } = session;
  if (screen.name !== "playing") return;
  const { word } = screen.round;
  const text = byId<HTMLInputElement>("solution").value;
  if (!readGuess(text, word, casing)) {
    return put("solve-problem", language.notAGuess([...word.keys].length));
  }
  byId<HTMLDialogElement>("solve").close();
  session.act({ type: "guess", text });
}

/** Connects the round's buttons. */
export function setUpRound(session: Session): void {
  byId("hint-button").onclick = () => session.act({ type: "hint" });
  byId("clue-button").onclick = () => {
    session.act({ type: "clue" });
    byId("clue").focus();
  };
  byId("solve-button").onclick = () => openSolveDialog(session);
  byId("word").onkeydown = (event) => {
    // Holding Enter on "Next word" must not carry on into this.
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    openSolveDialog(session);
  };
  byId("solve-cancel").onclick = () => byId<HTMLDialogElement>("solve").close();
  onSubmit("solve-form", () => submitSolution(session));
}
