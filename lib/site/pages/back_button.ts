// Makes the browser's Back button close what a page has opened, instead of leaving the page.

/** Gives the browser's history an entry for each layer that is open, such as a round or a dialog. */
export class BackButton {
  #layers = 0;
  /** Whether the page has asked to go back, and the browser has yet to do it. */
  #isRewinding = false;

  /** `closeLayer` must close the top layer and cause `show` to be called. */
  constructor(closeLayer: () => void) {
    addEventListener("popstate", () => {
      const wasRewinding = this.#isRewinding;
      this.#isRewinding = false;
      if (!wasRewinding && this.#entries < this.#layers) closeLayer();
      else this.show(this.#layers);
    });
  }

  /**
   * Call this after each change. In a frame it does nothing, since the history is another site's
   * too.
   */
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
 * Makes Back close the open dialog, or call `closeView` if none is open. A page calls the returned
 * function to say whether such a view is open under its dialogs.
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
