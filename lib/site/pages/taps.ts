// Keeps one tap, or one held key, from doing more than was meant.
import { useLayoutEffect } from "preact/hooks";

/** The second tap of a double tap comes within this many milliseconds. */
const DOUBLE_TAP_MS = 450;

/** Ignores taps for a moment. Call this when the controls under the user's finger have changed. */
export function ignoreTapsBriefly(): void {
  document.body.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
}

/**
 * Briefly ignores taps whenever one of `shown` changes, since they were aimed at the old content.
 */
export function useTapHold(...shown: unknown[]): void {
  useLayoutEffect(ignoreTapsBriefly, shown);
}

/** Makes a held Enter or Space press only one button, not every button that then gets the focus. */
export function ignoreHeldKeys(): void {
  addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (event.repeat && presses && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  }, { capture: true });
}
