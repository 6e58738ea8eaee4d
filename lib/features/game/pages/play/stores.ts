// Where a game's progress is kept between visits.
import { storedValue } from "../../../../site/pages/browser.ts";
import type { LanguageCode } from "../../../../text/languages.ts";
import type { GameState } from "../../logic/state.ts";
import { scramble, unscramble } from "./page_data.ts";

/** Raise this when pages could no longer read what older ones stored. */
const STORAGE_FORMAT = 1;

/** A game as it was left. */
export interface SavedGame {
  seed: string;
  state: GameState;
}

/** Stores one game for each language's list. */
export interface GameStore {
  load(code: LanguageCode): Partial<SavedGame>;
  /** Returns false if saving failed and the player should be told. */
  save(code: LanguageCode, game: Partial<SavedGame>): boolean;
  /** Whether another tab has saved the game since this one last loaded or saved it. */
  isStale(code: LanguageCode): boolean;
}

/** The browser's own storage. Pages with the same `id` share it. */
export class BrowserStore implements GameStore {
  readonly #prefix: string;
  readonly #seen = new Map<string, string | null>();

  constructor(id: string) {
    this.#prefix = `gallows/${STORAGE_FORMAT}/${id}/`;
  }

  load<Value = SavedGame>(name: string): Partial<Value> {
    return unscramble(this.#read(name) ?? "") ?? {};
  }

  /** Always succeeds: it is not an error if the browser's storage is unavailable. */
  save(name: string, value: unknown): boolean {
    storedValue(this.#prefix + name).set(scramble(value));
    this.#read(name);
    return true;
  }

  isStale(name: string): boolean {
    return storedValue(this.#prefix + name).get() !== this.#seen.get(name);
  }

  #read(name: string): string | null {
    const stored = storedValue(this.#prefix + name).get();
    this.#seen.set(name, stored);
    return stored;
  }
}
