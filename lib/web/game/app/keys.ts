// The keys on the screen, and the real keyboard.
import { keysOf, lettersOf, tidy } from "../../../play/letters.ts";
import { keyboardOf } from "../../../play/round.ts";
import type { BoardView } from "../../../play/view/board.ts";
import { announce, byId, create, put, setVariable } from "./dom.ts";
import type { Session } from "./session.ts";

/** The most keys in a row on a phone, on a tablet, and on a wide screen. */
const PHONE_ROW = 8;
const TABLET_ROW = 11;
const WIDE_ROW = 16;

const buttons = (): HTMLButtonElement[] => [...byId("keys").querySelectorAll("button")];

/** The length of a row when `count` keys are shared evenly among rows of at most `max`. */
function evenRow(count: number, max: number): number {
  return Math.ceil(count / Math.ceil(count / max));
}

/** Shows the keys. The buttons are kept for as long as the letters stay the same. */
export function showKeys({ keys, rightToLeft }: BoardView, session: Session): void {
  const group = byId("keys");
  if (group.textContent !== keys.map(({ letter }) => letter).join("")) {
    put("keys", ...keys.map(({ letter }) => create("button", "", letter)));
    buttons().forEach((button, at) => button.tabIndex = at === 0 ? 0 : -1);
    setVariable(group, "phone-row", evenRow(keys.length, PHONE_ROW));
    setVariable(group, "tablet-row", evenRow(keys.length, TABLET_ROW));
    setVariable(group, "wide-row", evenRow(keys.length, WIDE_ROW));
  }
  group.dir = rightToLeft ? "rtl" : "ltr";
  buttons().forEach((button, at) => {
    const { letter, result } = keys[at];
    const isTried = result !== "untried";
    button.className = letter === session.state.notice?.letter ? "suggested" : result;
    // A disabled button would drop the keyboard's focus.
    button.setAttribute("aria-disabled", String(isTried));
    button.setAttribute(
      "aria-label",
      isTried ? `${letter}, ${session.texts.results[result]}` : letter,
    );
    button.onclick = () => isTried || session.act({ type: "guess", text: letter });
  });
}

/** Tab stops at the keys once, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent): void {
  const all = buttons();
  const row = all.filter(({ offsetTop }) => offsetTop < all[0].offsetTop + all[0].offsetHeight / 2);
  const right = byId("keys").dir === "rtl" ? -1 : 1;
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

function typeLetter(event: KeyboardEvent, session: Session): void {
  const { state: { screen }, setup, texts } = session;
  // On Windows, AltGr arrives as Ctrl and Alt together.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (screen.name !== "playing" || isShortcut || document.querySelector("dialog[open]")) return;
  const key = keysOf(tidy(event.key), setup.casing);
  if (key !== "?" && lettersOf(key)[0] !== key) return;
  if (!event.altKey) event.preventDefault();
  if (key === "?") session.act({ type: "hint" });
  else if (event.altKey && /[a-z]/.test(key)) return; // The browser's own menu.
  else if (keyboardOf(screen.round, setup).includes(key)) session.act({ type: "guess", text: key });
  else {
    // The keyboard is set to another language, most likely. That should not cost a life.
    put("notice", texts.noSuchKey(key));
    announce(texts.noSuchKey(key));
  }
}

/** Connects the real keyboard. */
export function setUpKeys(session: Session): void {
  byId("keys").onkeydown = moveFocus;
  byId("keys").addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  document.addEventListener("keydown", (event) => typeLetter(event, session));
}
