// The game in this browser: its state, the player's preferences, and keeping both over a reload.
import type { PageTexts } from "../../i18n/catalogue.ts";
import {
  CATALOGUES,
  isLanguageCode,
  LANGUAGE_CODES,
  type LanguageCode,
} from "../../i18n/languages.ts";
import { act, type PlayerAction } from "../../play/machine.ts";
import { type GameSetup, makeSetup, unpackEntries } from "../../play/setup.ts";
import { type GameState, initialState, topicStatusOf } from "../../play/state.ts";
import { boardView, summaryView } from "../../play/view.ts";
import { remembered } from "../ui/browser.ts";
import type { Theme } from "../ui/controls.tsx";
import { type PageData, type Picture, PICTURES, scramble, unscramble } from "./page_data.ts";

/** Raise this when `State` changes its shape, so that pages do not read what older ones stored. */
const STORAGE_FORMAT = 1;

/** Choices that do not change the game. */
export interface Preferences {
  language: LanguageCode;
  picture: Picture;
  /** Only pages of 1.1 stored this. It holds until the theme switch is used. */
  theme?: Theme;
}

interface SavedGame {
  seed: string;
  state: GameState;
}

/** Why the screen is being drawn again. */
export interface Change {
  before: GameState;
  action?: PlayerAction;
  /** Something to tell the player that changes nothing in the game. */
  remark?: string;
}

/** Holds the state, and calls `onChange` after each change. */
export class Session {
  readonly page: PageData;
  preferences: Preferences;
  setup!: GameSetup;
  state!: GameState;
  onChange: (change: Change) => void = () => {};
  readonly #storagePrefix: string;

  /** Pages with the same `id` share their progress. */
  constructor(page: PageData, id: string) {
    this.page = page;
    this.#storagePrefix = `gallows/${STORAGE_FORMAT}/${id}/`;
    const { language, picture, theme } = this.#read<Preferences>("preferences");
    this.preferences = {
      language: isLanguageCode(language) ? language : page.language,
      picture: PICTURES.find((name) => name === picture) ?? page.picture,
      theme,
    };
    this.#begin(this.#read<SavedGame>(this.#listCode));
  }

  get texts(): PageTexts {
    return this.setup.language.page;
  }

  /** Does what the player asked for. */
  act(action: PlayerAction): void {
    const before = this.state;
    this.state = act(before, action, this.setup);
    this.#save();
    this.onChange({ before, action });
  }

  /** Tells the player something, until the next change. */
  remark(remark: string): void {
    this.onChange({ before: this.state, remark });
  }

  /** With the built-in topics, another language has other words, and progress of its own. */
  prefer(changes: Partial<Preferences>): void {
    const [before, { seed }, listCode] = [this.state, this.setup, this.#listCode];
    this.preferences = { ...this.preferences, ...changes };
    this.#write("preferences", this.preferences);
    if (listCode !== this.#listCode) this.#begin(this.#read<SavedGame>(this.#listCode));
    else if (changes.language) this.#begin({ seed: String(seed), state: before });
    this.onChange({ before });
  }

  /** Erases the progress in every language. */
  forget(): void {
    const before = this.state;
    for (const code of LANGUAGE_CODES) this.#write(code, {});
    this.#begin({});
    this.onChange({ before });
  }

  get #listCode(): LanguageCode {
    const { language } = this.preferences;
    return this.page.lists[language] ? language : this.page.language;
  }

  #begin(saved: Partial<SavedGame>): void {
    const { lists, settings, language, seed: fixedSeed } = this.page;
    const packed = lists[this.#listCode]!;
    const list = { ...packed, entries: unpackEntries(packed.entries) };
    const seed = fixedSeed ?? saved.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    this.setup = makeSetup(CATALOGUES[this.preferences.language], list, BigInt(seed));
    // The page's starting topic is one of its own language's.
    const topic = this.#listCode === language ? settings.topic : 0;
    this.state = saved.state && this.#canShow(saved.state)
      ? { ...saved.state, notice: undefined }
      : initialState({ ...settings, topic });
  }

  /** Damaged progress must not leave the page broken on every visit. */
  #canShow(state: GameState): boolean {
    try {
      topicStatusOf(state, this.setup);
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
    return unscramble(remembered(this.#storagePrefix + name).get() ?? "") ?? {};
  }

  #write(name: string, value: unknown): void {
    remembered(this.#storagePrefix + name).set(scramble(value));
  }
}
