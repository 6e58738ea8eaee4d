// The parts of a board: its word, its lives and its keys. They depend only on a view, not on the
// session.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../../../../site/pages/browser.ts";
import type { Casing } from "../../../../text/casing.ts";
import {
  cleanText,
  isRightToLeft,
  keysOf,
  lettersOf,
  withoutAccents,
} from "../../logic/letters.ts";
import type { BoardCell, BoardView } from "../../logic/view.ts";
import type { PageTexts } from "../../texts/en.ts";

/** A phrase is sized to take about this many lines, unless that leaves very few cells on each. */
const LINES = 2.5;
const SHORT_LINE = 12;
/** The most keys in a row on a phone, on a tablet, and on a wide screen. */
const ROWS = { "--phone-row": 8, "--tablet-row": 11, "--wide-row": 16 };

/** The board as a screen reader should say it: "4 letters: H, blank, n, d". */
export function spellOut({ words }: BoardView, texts: PageTexts): string {
  return words.map((cells) => {
    const letters = cells.filter(({ kind }) => kind !== "given" && kind !== "note").length;
    const spelled = cells.map(({ text }) => text || texts.blank).join(", ");
    return letters > 0 ? `${texts.wordOf(letters)}: ${spelled}` : spelled;
  }).join("; ");
}

/** A word in another script keeps its own direction within a phrase. */
function directionOf(cells: readonly BoardCell[], board: BoardView): "rtl" | "ltr" {
  const shown = cells.map(({ text }) => text).join("");
  return (/\p{L}/u.test(shown) ? isRightToLeft(shown) : board.rightToLeft) ? "rtl" : "ltr";
}

/** Joins neighbouring digits and punctuation, so that 12 stays 12 among right-to-left letters. */
function withGivenJoined(cells: readonly BoardCell[]): BoardCell[] {
  const joined: BoardCell[] = [];
  for (const { kind, text } of cells) {
    const continues = kind === "given" && joined[joined.length - 1]?.kind === "given";
    joined.push({ kind, text: continues ? joined.pop()!.text + text : text });
  }
  return joined;
}

/** The width of `cells`, measured in letter cells. A note is in smaller type. */
function widthOf(cells: readonly BoardCell[]): number {
  return cells.reduce((sum, { kind, text }) => sum + (kind === "note" ? text.length / 3 : 1), 0);
}

interface WordCellsProps {
  board: BoardView;
  texts: PageTexts;
  /** Whether the letters that were blank until now pop in. */
  animate: boolean;
  onEnter(): void;
}

/** The blanks and letters of the word. */
export function WordCells({ board, texts, animate, onEnter }: WordCellsProps): VNode {
  const words = board.words.map(withGivenJoined);
  const cells = words.flat();
  const before = useRef(cells);
  const fresh = cells.filter(({ kind }, at) =>
    animate && kind !== "blank" && before.current[at]?.kind === "blank"
  );
  before.current = cells;
  const longest = Math.max(...board.words.map(widthOf));
  const total = widthOf(cells) + words.length - 1;
  const onKeyDown = (event: KeyboardEvent): void => {
    // Holding Enter on "Next word" must not also open the solution dialog.
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div
      id="word"
      role="img"
      tabIndex={-1}
      dir={board.rightToLeft ? "rtl" : "ltr"}
      aria-label={spellOut(board, texts)}
      style={{ "--across": Math.max(longest, total / LINES, Math.min(total, SHORT_LINE)) }}
      onKeyDown={onKeyDown}
    >
      {words.map((word, at) => (
        <span key={at} class="word" dir={directionOf(word, board)}>
          {word.map((cell, at) => (
            <span
              key={at}
              class={classes("cell", cell.kind, fresh.includes(cell) && "fresh")}
              style={{ "--turn": fresh.indexOf(cell) }}
            >
              <span>{cell.text}</span>
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

/** The wrong guesses that are left, as dots and in words. */
export function Lives({ board, attempts }: { board: BoardView; attempts: number }): VNode {
  const lives = Math.max(1, attempts);
  const left = Math.round(lives * (1 - board.used));
  return (
    <div class="lives">
      <span id="pips" aria-hidden="true">
        {Array.from({ length: lives }, (_, at) => <i key={at} class={at < left ? "" : "gone"} />)}
      </span>
      <span id="misses">{board.misses}</span>
    </div>
  );
}

/** Tab stops at the keys once, and the arrow keys move among them. */
function moveAmongKeys(event: KeyboardEvent): void {
  const group = event.currentTarget as HTMLElement;
  const all = [...group.querySelectorAll("button")];
  const row = all.filter(({ offsetTop }) => offsetTop < all[0].offsetTop + all[0].offsetHeight / 2);
  const right = group.dir === "rtl" ? -1 : 1;
  const steps: Record<string, number | undefined> = {
    ArrowRight: right,
    ArrowLeft: -right,
    ArrowDown: row.length,
    ArrowUp: -row.length,
    Home: -all.length,
    End: all.length,
  };
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  const at = all.indexOf(event.target as HTMLButtonElement) + step;
  all[Math.max(0, Math.min(all.length - 1, at))].focus();
}

interface LetterKeysProps {
  board: BoardView;
  texts: PageTexts;
  /** The letter that a hint points to. */
  suggested?: string;
  onGuess(letter: string): void;
}

/** The on-screen keyboard, with its keys spread evenly over the rows. */
export function LetterKeys(
  { board: { keys, rightToLeft }, texts, suggested, onGuess }: LetterKeysProps,
): VNode {
  const [tabStop, setTabStop] = useState(0);
  const rows = Object.entries(ROWS).map((
    [name, most],
  ) => [name, Math.ceil(keys.length / Math.ceil(keys.length / most))]);
  return (
    <div
      id="keys"
      role="group"
      aria-label={texts.letters}
      dir={rightToLeft ? "rtl" : "ltr"}
      style={Object.fromEntries(rows)}
      onKeyDown={moveAmongKeys}
    >
      {keys.map(({ letter, result }, at) => (
        <button
          key={letter}
          type="button"
          class={letter === suggested ? "suggested" : result}
          tabIndex={at === Math.min(tabStop, keys.length - 1) ? 0 : -1}
          // A disabled button would drop the keyboard's focus.
          aria-disabled={result !== "untried"}
          aria-label={result === "untried" ? letter : `${letter}, ${texts.results[result]}`}
          onFocus={() => setTabStop(at)}
          onClick={() => result === "untried" && onGuess(letter)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}

/** The letter, or the `?` for a hint, that a key of the physical keyboard stands for. */
export function takeTypedKey(
  event: KeyboardEvent,
  casing: Casing,
  isLenient: boolean,
): string | undefined {
  // On Windows, AltGr arrives as Ctrl and Alt together.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut || document.querySelector("dialog[open]")) return undefined;
  const exact = keysOf(cleanText(event.key), casing);
  const key = isLenient ? withoutAccents(exact) : exact;
  if (key !== "?" && lettersOf(key)[0] !== key) return undefined;
  if (event.altKey) return /[a-z]/.test(key) ? undefined : key; // The browser's own menu.
  event.preventDefault();
  return key;
}
