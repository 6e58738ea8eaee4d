// Keeps one tap, or one held key, from doing more than was meant.
import { useLayoutEffect } from "preact/hooks";

/** The second tap of a double tap comes within this many milliseconds. */
const DOUBLE_TAP_MS = 450;

/** Call this when other things come under the finger. The next moment's taps then do nothing. */
export function holdTaps(): void {
  document.body.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
}

/** Holds taps whenever one of `shown` changes, since they were meant for what was there before. */
export function useTapHold(...shown: unknown[]): void {
  useLayoutEffect(holdTaps, shown);
}

/** A held Enter or Space presses one button, and not each that then gets the focus. */
export function ignoreHeldKeys(): void {
  addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (event.repeat && presses && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  }, { capture: true });
}
