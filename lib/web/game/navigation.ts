// Keeps one tap, one key and the browser's Back from doing more than the player meant.

/** The second tap of a double tap comes within this many milliseconds. */
const DOUBLE_TAP = 450;

/** Call this when other things come under the finger. The next moment's taps then do nothing. */
export function holdTaps(): void {
  document.body.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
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

/** Gives the browser's history an entry for each layer above the menu: a round, and a dialog. */
export class BackButton {
  #layers = 0;
  /** Whether the page has asked to go back, and the browser has yet to do it. */
  #isRewinding = false;

  /** `closeLayer` closes the top layer, and has `show` called. */
  constructor(closeLayer: () => void) {
    addEventListener("popstate", () => {
      const wasAsked = this.#isRewinding;
      this.#isRewinding = false;
      if (!wasAsked && this.#entries < this.#layers) closeLayer();
      else this.show(this.#layers);
    });
  }

  /** Call this after each change. A frame shares its history with another site, and leaves it be. */
  show(layers: number): void {
    this.#layers = layers;
    if (this.#isRewinding || top !== self) return;
    for (let layer = this.#entries + 1; layer <= layers; layer++) history.pushState({ layer }, "");
    this.#isRewinding = this.#entries > layers;
    if (this.#isRewinding) history.go(layers - this.#entries);
  }

  get #entries(): number {
    return history.state?.layer ?? 0;
  }
}
