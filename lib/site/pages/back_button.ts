// Has the browser's Back close what a page has opened, and not leave the page.

/** Gives the browser's history an entry for each layer that is open, such as a round or a dialog. */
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

/**
 * Has Back close the dialog that is open, or else call `closeView`. A page that opens such a view
 * under its dialogs says so through the function that this returns.
 */
export function closeDialogsOnBack(closeView = (): void => {}): (isViewOpen: boolean) => void {
  let views = 0;
  const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");
  const back = new BackButton(() => openDialog() ? openDialog()!.close() : closeView());
  const show = (): void => back.show(views + (openDialog() ? 1 : 0));
  new MutationObserver(show)
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  return (isViewOpen) => {
    views = isViewOpen ? 1 : 0;
    show();
  };
}
