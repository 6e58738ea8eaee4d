// The blanks and letters of the word.
import { isRightToLeft } from "../../../play/letters.ts";
import type { BoardView, Cell } from "../../../play/view/board.ts";
import type { Texts } from "../texts/texts.ts";
import { byId, create, setVariable } from "./dom.ts";

/** A phrase is sized to take about this many lines, unless that leaves very few cells on each. */
const LINES = 2.5;
const SHORT_LINE = 12;

/** The board as a screen reader should say it: "4 letters: H, blank, n, d". */
export function spellOut({ words }: BoardView, texts: Texts): string {
  return words.map((cells) => {
    const letters = cells.filter(({ kind }) => kind !== "given").length;
    const spelled = cells.map(({ text }) => text || texts.blank).join(", ");
    return letters > 0 ? `${texts.wordOf(letters)}: ${spelled}` : spelled;
  }).join("; ");
}

/** A word in another script keeps its own direction within a phrase. */
function directionOf(cells: readonly Cell[], board: BoardView): string {
  const shown = cells.map(({ text }) => text).join("");
  return (/\p{L}/u.test(shown) ? isRightToLeft(shown) : board.rightToLeft) ? "rtl" : "ltr";
}

/** Joins neighbouring digits and punctuation, so that 12 stays 12 among right-to-left letters. */
function withGivenJoined(cells: readonly Cell[]): Cell[] {
  const joined: Cell[] = [];
  for (const { kind, text } of cells) {
    const continues = kind === "given" && joined[joined.length - 1]?.kind === "given";
    joined.push({ kind, text: continues ? joined.pop()!.text + text : text });
  }
  return joined;
}

/** Shows the word. With `animate`, the letters that were blank until now pop in. */
export function showWord(board: BoardView, texts: Texts, animate: boolean): void {
  const element = byId("word");
  const wasBlank = Array.from(element.querySelectorAll(".cell"), (cell) => cell.matches(".blank"));
  let [position, fresh] = [0, 0];
  const words = board.words.map((cells) => {
    const boxes = withGivenJoined(cells).map(({ kind, text }) => {
      const box = create("span", `cell ${kind}`, create("span", "", text));
      if (wasBlank[position++] && animate && kind !== "blank") {
        box.classList.add("fresh");
        setVariable(box, "turn", fresh++);
      }
      return box;
    });
    return Object.assign(create("span", "word", ...boxes), { dir: directionOf(cells, board) });
  });
  element.replaceChildren(...words);
  element.dir = board.rightToLeft ? "rtl" : "ltr";
  element.setAttribute("aria-label", spellOut(board, texts));
  const longest = Math.max(...board.words.map(({ length }) => length));
  const total = position + words.length - 1;
  setVariable(element, "across", Math.max(longest, total / LINES, Math.min(total, SHORT_LINE)));
}
