// The game in this browser: its state, the player's preferences, and saving both across reloads.
import type { Theme } from "../../../../site/pages/controls.tsx";
import {
  isLanguageCode,
  LANGUAGE_CODES,
  type LanguageCode,
  languageCodeFor,
} from "../../../../text/languages.ts";
import { act, moveFriends, type PlayerAction } from "../../logic/machine.ts";
import { type GameSetup, makeSetup } from "../../logic/setup.ts";
import {
  type GameState,
  initialState,
  pausedRound,
  topicStatusOf,
  withUnfinishedTopic,
} from "../../logic/state.ts";
import { boardView, summaryView } from "../../logic/view.ts";
import type { PageTexts } from "../../texts/en.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import { type PageData, type Picture, PICTURES, unpackList } from "./page_data.ts";
import { BrowserStore, type GameStore, type SavedGame } from "./stores.ts";

/** Choices that do not change the game. */
export interface Preferences {
  language: LanguageCode;
  picture: Picture;
  /** Only pages of 1.1 stored this. It applies until the theme switch is used. */
  theme?: Theme;
}

/** The dialogs. One shows at a time. */
export type GameDialog = "options" | "solve" | "forget" | "startOver";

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
  dialog: GameDialog | undefined;
  onChange: (change: Change) => void = () => {};
  readonly #browser: BrowserStore;
  readonly #store: GameStore;

  /** Pages with the same `id` share their progress, unless another `store` keeps that. */
  constructor(page: PageData, id: string, store?: GameStore) {
    this.page = page;
    this.#browser = new BrowserStore(id);
    this.#store = store ?? this.#browser;
    const { language, picture, theme } = this.#browser.load<Preferences>("preferences");
    const first = page.followsBrowser ? languageCodeFor(navigator.languages) : page.language;
    this.preferences = {
      language: isLanguageCode(language) ? language : first,
      picture: PICTURES.find((name) => name === picture) ?? page.picture,
      theme,
    };
    this.#begin(this.#store.load(this.#listCode));
  }

  get texts(): PageTexts {
    return this.setup.language.page;
  }

  /** Applies an action. An action within a round is dropped if another tab has played since. */
  act(action: PlayerAction): void {
    if (this.catchUp() && ["guess", "hint", "clue"].includes(action.type)) return;
    const before = this.state;
    this.#enter(act(before, action, this.setup));
    if (this.state.screen.name !== before.screen.name) this.dialog = undefined;
    const isSaved = this.#save();
    this.onChange({ before, action, remark: isSaved ? undefined : this.texts.notSaved });
  }

  /** Loads the progress that another tab has saved. Returns whether there was any. */
  catchUp(): boolean {
    if (!this.#store.isStale(this.#listCode)) return false;
    const before = this.state;
    this.#begin(this.#store.load(this.#listCode));
    this.dialog = undefined;
    this.onChange({ before });
    return true;
  }

  openDialog(dialog: GameDialog): void {
    this.dialog = dialog;
    this.onChange({ before: this.state });
  }

  /** Closes this dialog, unless another has taken its place. */
  closeDialog(dialog: GameDialog): void {
    if (this.dialog !== dialog) return;
    this.dialog = undefined;
    this.onChange({ before: this.state });
  }

  /** Tells the player something, until the next change. */
  remark(remark: string | undefined): void {
    this.onChange({ before: this.state, remark });
  }

  /**
   * Changes preferences. With the built-in topics, each language has its own words and progress.
   */
  prefer(changes: Partial<Preferences>): void {
    this.catchUp();
    const [before, { seed }, listCode] = [this.state, this.setup, this.#listCode];
    this.preferences = { ...this.preferences, ...changes };
    this.#browser.save("preferences", this.preferences);
    if (listCode !== this.#listCode) {
      this.#begin(this.#store.load(this.#listCode));
      const [left, entered] = moveFriends(before, this.state);
      this.#store.save(listCode, { seed: String(seed), state: left });
      this.#enter(entered);
      this.#save();
    } else if (changes.language) this.#begin({ seed: String(seed), state: before });
    this.onChange({ before });
  }

  /** Erases the progress in every language. */
  forget(): void {
    const before = this.state;
    for (const code of LANGUAGE_CODES) this.#store.save(code, {});
    this.dialog = undefined;
    this.#begin({});
    this.onChange({ before });
  }

  get #listCode(): LanguageCode {
    const { language } = this.preferences;
    return this.page.lists[language] ? language : this.page.language;
  }

  #begin(saved: Partial<SavedGame>): void {
    const { lists, settings, language, seed: fixedSeed } = this.page;
    const list = unpackList(lists[this.#listCode]!);
    const seed = fixedSeed ?? saved.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    this.setup = makeSetup(CATALOGUES[this.preferences.language], list, BigInt(seed));
    // The starting topic is an index into the topics of the page's own language only.
    const topic = this.#listCode === language ? settings.topic : 0;
    this.#enter(
      saved.state && this.#canShow(saved.state)
        ? { ...saved.state, notice: undefined }
        : initialState({ ...settings, topic }),
    );
  }

  /** Homework is graded on all its words, so it does not end with one of its topics. */
  #enter(state: GameState): void {
    this.state = this.page.scorm ? withUnfinishedTopic(state, this.setup) : state;
  }

  #save(): boolean {
    return this.#store.save(this.#listCode, { seed: String(this.setup.seed), state: this.state });
  }

  /** Damaged progress must not leave the page broken on every visit. */
  #canShow(state: GameState): boolean {
    try {
      topicStatusOf(state, this.setup);
      summaryView(state, this.setup);
      pausedRound(state, this.setup);
      if ("round" in state.screen) boardView(state.screen.round, state, this.setup);
      return Number.isInteger(state.tally.streak);
    } catch {
      return false;
    }
  }
}
