// The game in this browser: its state, the player's preferences, and keeping both over a reload.
import { LANGUAGES } from "../../../play/languages.ts";
import { act, type Action } from "../../../play/machine.ts";
import { makeSetup, type Setup } from "../../../play/setup.ts";
import { initialState, standingOf, type State } from "../../../play/state.ts";
import { boardView } from "../../../play/view/board.ts";
import { summaryView } from "../../../play/view/ending.ts";
import { type PageData, type Picture, PICTURES, unpackEntries } from "../page_data.ts";
import { scramble, unscramble } from "../scramble.ts";
import { TEXTS, type Texts } from "../texts/texts.ts";

/** Raise this when `State` changes its shape, so that pages do not read what older ones stored. */
const STORAGE_FORMAT = 1;

/** Choices that do not change the game. */
export interface Preferences {
  language: string;
  picture: Picture;
  theme: keyof Texts["themes"];
}

interface SavedGame {
  seed: string;
  state: State;
}

/** Holds the state, and calls `onChange` after each change. */
export class Session {
  readonly page: PageData;
  preferences: Preferences;
  setup!: Setup;
  state!: State;
  onChange: (before: State, action?: Action) => void = () => {};
  readonly #storagePrefix: string;

  /** Pages with the same `id` share their progress. */
  constructor(page: PageData, id: string) {
    this.page = page;
    this.#storagePrefix = `gallows/${STORAGE_FORMAT}/${id}/`;
    const { language = "", picture, theme = "system" } = this.#read<Preferences>("preferences");
    this.preferences = {
      language: LANGUAGES.has(language) ? language : page.language,
      picture: PICTURES.find((name) => name === picture) ?? page.picture,
      theme,
    };
    this.#begin(this.#read<SavedGame>(this.#listCode));
  }

  get texts(): Texts {
    return TEXTS[this.preferences.language];
  }

  /** Does what the player asked for. */
  act(action: Action): void {
    const before = this.state;
    this.state = act(before, action, this.setup);
    this.#save();
    this.onChange(before, action);
  }

  /** With the built-in topics, another language has other words, and progress of its own. */
  prefer(changes: Partial<Preferences>): void {
    const [before, { seed }, listCode] = [this.state, this.setup, this.#listCode];
    this.preferences = { ...this.preferences, ...changes };
    this.#write("preferences", this.preferences);
    if (listCode !== this.#listCode) this.#begin(this.#read<SavedGame>(this.#listCode));
    else if (changes.language) this.#begin({ seed: String(seed), state: before });
    this.onChange(before);
  }

  /** Erases the progress in every language. */
  forget(): void {
    const before = this.state;
    for (const code of LANGUAGES.keys()) this.#write(code, {});
    this.#begin({});
    this.onChange(before);
  }

  get #listCode(): string {
    const { language } = this.preferences;
    return this.page.lists[language] ? language : this.page.language;
  }

  #begin(saved: Partial<SavedGame>): void {
    const { lists, settings, language, seed: fixedSeed } = this.page;
    const packed = lists[this.#listCode]!;
    const list = { ...packed, entries: unpackEntries(packed.entries) };
    const seed = fixedSeed ?? saved.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    this.setup = makeSetup(LANGUAGES.get(this.preferences.language)!, list, BigInt(seed));
    // The page's starting topic is one of its own language's.
    const topic = this.#listCode === language ? settings.topic : 0;
    this.state = saved.state && this.#canShow(saved.state)
      ? { ...saved.state, notice: undefined }
      : initialState({ ...settings, topic });
  }

  /** Damaged progress must not leave the page broken on every visit. */
  #canShow(state: State): boolean {
    try {
      standingOf(state, this.setup);
      summaryView(state, this.setup);
      if ("round" in state.screen) boardView(state.screen.round, state, this.setup);
      return Number.isInteger(state.tally.streak);
    } catch {
      return false;
    }
  }

  #save(): void {
    const saved: SavedGame = { seed: String(this.setup.seed), state: this.state };
    this.#write(this.#listCode, saved);
  }

  #read<T>(name: string): Partial<T> {
    try {
      return unscramble(localStorage.getItem(this.#storagePrefix + name) ?? "") ?? {};
    } catch {
      return {}; // Storage is turned off.
    }
  }

  #write(name: string, value: unknown): void {
    try {
      localStorage.setItem(this.#storagePrefix + name, scramble(value));
    } catch { /* Storage is off or full. The game goes on, until a reload. */ }
  }
}
