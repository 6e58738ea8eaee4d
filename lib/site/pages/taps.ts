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

/** Whether a key that is held would press something again, as opposed to typing or scrolling. */
function pressesAgain({ repeat, key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!repeat || !(target instanceof HTMLElement)) return false;
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  const takesNewlines = target.matches("textarea") || target.isContentEditable;
  return key === "Enter" && (!takesNewlines || ctrlKey || metaKey);
}

/**
 * Makes a held Enter or Space act once, and not on whatever gets the focus next. Every page calls
 * this.
 */
export function ignoreHeldKeys(): void {
  addEventListener("keydown", (event) => {
    if (!pressesAgain(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
