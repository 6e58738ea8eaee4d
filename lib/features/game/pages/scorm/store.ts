// Keeps a game in a learning platform, and reports to it, by SCORM 1.2. Nothing of the game stays
// in the browser, where the next pupil at the same computer would find it.
import type { LanguageCode } from "../../../../text/languages.ts";
import { NO_PROGRESS, withPlayed } from "../../logic/progress.ts";
import { MASTERIES, resultOf, type WordResult } from "../../logic/result.ts";
import { lenientWord, type WordRound } from "../../logic/round.ts";
import {
  fullEntryOf,
  type GameSetup,
  makeSetup,
  positionsOf,
  type Word,
} from "../../logic/setup.ts";
import {
  type GameSettings,
  type GameState,
  initialState,
  progressOf,
  type Tally,
} from "../../logic/state.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import {
  fingerprintOf,
  type PageData,
  scramble,
  unpackList,
  unscramble,
} from "../play/page_data.ts";
import type { GameStore, SavedGame } from "../play/stores.ts";

/** The API that a platform offers to the pages in its frames. Success is the string "true". */
export interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** SCORM's limits, in characters. */
const MAX_SUSPEND_DATA = 4096;
const MAX_FIELD = 255;
const SUSPEND_FORMAT = 1;

const STATUS = "cmi.core.lesson_status";

/** The mark of an unplayed word. The other marks are digits: indexes into `MASTERIES`. */
const UNPLAYED = "-";
const INTERACTION_RESULTS = { known: "correct", shaky: "neutral", missed: "wrong" };

/** An unfinished round, with its word's position instead of the word. */
type SuspendedRound = Omit<WordRound, "word"> & { at: number };

/** A game, small enough for a platform to keep. */
interface SuspendedGame {
  format: typeof SUSPEND_FORMAT;
  /** A hash of the words, which distinguishes this package from another. */
  words: string;
  seed: string;
  /** A mark for each word. `first` has the first results, which are reported; `last` the latest. */
  first: string;
  last: string;
  tally: Tally;
  settings: GameSettings;
  rounds: SuspendedRound[];
}

/** The API of the platform that framed or opened this page, if there is one. */
export function findScormApi(): ScormApi | undefined {
  for (const start of [self, top?.opener as Window | null]) {
    for (let at: Window | null | undefined = start; at; at = at.parent === at ? null : at.parent) {
      try {
        if ("API" in at) return at.API as ScormApi;
      } catch { /* This frame is another site's. */ }
    }
  }
}

/** A time as SCORM writes it: `00:12:05`. */
function timespanOf(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, seconds / 60 % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Cuts `text` to a field's length, and never within a character. */
function fitField(text: string): string {
  return text.slice(0, MAX_FIELD).replace(/\p{Cs}/gu, "");
}

/** A field with another valid value, which means the same wherever SCORM allows that. */
function withOtherValue([name, value]: [string, string]): [string, string] {
  if (name === STATUS) return [name, "incomplete"];
  if (name.startsWith("cmi.core.score.")) return [name, `${value}.0`];
  if (name.endsWith(".result")) return [name, "unanticipated"];
  if (name.endsWith(".type")) return [name, "performance"];
  return [name, value + (name.endsWith(".id") ? "_" : " ")];
}

/** One visit to a platform's activity. */
export class ScormStore implements GameStore {
  readonly #api: ScormApi;
  readonly #setup: GameSetup;
  readonly #words: readonly Word[];
  /** A pupil who looks at a finished attempt must not change its score. */
  readonly #isGraded: boolean;
  #first: string[];
  /** The values that no successful commit has carried yet, in the order in which to set them. */
  readonly #pending = new Map<string, string>();
  /** The latest suspend data. */
  #data = "";
  #hasFailed = false;

  constructor(api: ScormApi, { language, lists }: PageData) {
    this.#api = api;
    this.#setup = makeSetup(CATALOGUES[language], unpackList(lists[language]!), 0n);
    this.#words = this.#setup.topics[0].words;
    this.#first = this.#words.map(() => UNPLAYED);
    api.LMSInitialize("");
    this.#isGraded = !/review|browse/.test(api.LMSGetValue("cmi.core.lesson_mode")) &&
      api.LMSGetValue("cmi.core.credit") !== "no-credit";
    if (!this.#isGraded) return;
    api.LMSSetValue("cmi.core.exit", "suspend");
    if (api.LMSGetValue(STATUS) === "not attempted") api.LMSSetValue(STATUS, "incomplete");
  }

  /** Whether the latest commit failed. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  load(): Partial<SavedGame> {
    const data = this.#api.LMSGetValue("cmi.suspend_data");
    const saved = unscramble(data) as SuspendedGame | undefined;
    // The teacher may have replaced the package with one that has other words.
    if (saved?.format !== SUSPEND_FORMAT || saved.words !== this.#fingerprint) return {};
    this.#first = [...saved.first];
    if (this.#isGraded) {
      this.#suspend(data);
      // An earlier visit may have saved its progress, but not the grade that goes with it.
      this.#queueGrade();
      this.commit();
    }
    return { seed: saved.seed, state: this.#resumed(saved) };
  }

  /** Commits at once only at the end of a word, because a commit may block the page. */
  save(_code: LanguageCode, { seed, state }: Partial<SavedGame>): boolean {
    if (!this.#isGraded || !seed || !state) return true;
    const { screen } = state;
    if (screen.name === "ended") this.#report(screen.round);
    this.#suspend(this.#suspended(seed, state));
    if (screen.name === "ended") this.commit();
    return !this.#hasFailed;
  }

  /** Sends all that is pending, with the score and the status. */
  commit(): void {
    if (this.#pending.size === 0) return;
    // Moodle sends a value only if it differs from the last one that it tried to send.
    if (this.#hasFailed) this.#send(Object.fromEntries([...this.#pending].map(withOtherValue)));
    this.#hasFailed = !this.#send({
      ...Object.fromEntries(this.#pending),
      ...this.#grade,
      "cmi.core.exit": "suspend",
      "cmi.core.session_time": timespanOf(performance.now()),
    });
    if (this.#hasFailed) return;
    this.#pending.clear();
  }

  isStale(): boolean {
    return false;
  }

  /** Ends the visit. */
  finish(): void {
    this.commit();
    this.#api.LMSFinish("");
  }

  get #fingerprint(): string {
    return fingerprintOf(this.#words.map(fullEntryOf).join("\n"));
  }

  /** The score and the status. Before the first result there are none. */
  get #grade(): Record<string, string> {
    if (this.#first.every((mark) => mark === UNPLAYED)) return {};
    const known = this.#first.filter((mark) => MASTERIES[Number(mark)] === "known").length;
    return {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round(100 * known / this.#words.length)),
      [STATUS]: this.#first.includes(UNPLAYED) ? "incomplete" : "completed",
    };
  }

  /** Sets values and commits them. Returns whether that succeeded. */
  #send(values: Record<string, string>): boolean {
    try {
      for (const [name, value] of Object.entries(values)) this.#api.LMSSetValue(name, value);
      return String(this.#api.LMSCommit("")) === "true";
    } catch {
      // ILIAS throws when it is offline.
      return false;
    }
  }

  #queueGrade(): void {
    for (const [name, value] of Object.entries(this.#grade)) {
      if (this.#api.LMSGetValue(name) !== value) this.#pending.set(name, value);
    }
  }

  #suspend(data: string): void {
    if (data !== this.#data) this.#pending.set("cmi.suspend_data", data);
    this.#data = data;
  }

  #positionOf({ word }: WordRound): number {
    return positionsOf([word], this.#words, this.#setup.casing)[0];
  }

  /** Reports a word the first time that it is played. After that, its answer has been shown. */
  #report(round: WordRound): void {
    const at = this.#positionOf(round);
    if (this.#first[at] !== UNPLAYED) return;
    const result = resultOf(round);
    this.#first[at] = String(MASTERIES.indexOf(result.mastery));
    this.#reportWord(at, result);
    this.#queueGrade();
  }

  /**
   * Reports a word as an interaction. Its number is the word's position, so it is the same for
   * every pupil. SCORM allows no gaps in the numbers, so missing earlier interactions are created
   * too.
   */
  #reportWord(at: number, result: WordResult): void {
    const { language } = this.#setup;
    const set = (number: number, name: string, value: string): void => {
      this.#pending.set(`cmi.interactions.${number}.${name}`, fitField(value));
    };
    const count = Number(this.#api.LMSGetValue("cmi.interactions._count")) || 0;
    for (let number = Math.min(count, at); number <= at; number++) {
      set(number, "id", `${number + 1}_${encodeURIComponent(fitField(this.#words[number].text))}`);
      set(number, "type", "fill-in");
    }
    const letters = result.wrongLetters.join(" ");
    const response = [
      language.masteries[result.mastery],
      ...result.wrongSolutions,
      letters && language.wrongLetters(letters),
      result.hinted && language.page.hint,
    ];
    set(at, "correct_responses.0.pattern", fullEntryOf(this.#words[at]));
    set(at, "student_response", response.filter(Boolean).join("; "));
    set(at, "result", INTERACTION_RESULTS[result.mastery]);
  }

  #suspended(seed: string, state: GameState): string {
    const { screen, paused = [], tally, settings } = state;
    const { played, results } = progressOf(state, 0);
    const last = this.#words.map((_, at) =>
      played.includes(at) ? MASTERIES.indexOf(results?.[at]?.mastery ?? "known") : UNPLAYED
    ).join("");
    const rounds = [...screen.name === "playing" ? [screen.round] : [], ...paused]
      .map((round) => ({ ...round, word: undefined, at: this.#positionOf(round) }));
    const [words, first] = [this.#fingerprint, this.#first.join("")];
    const game: SuspendedGame = {
      format: SUSPEND_FORMAT,
      words,
      seed,
      first,
      last,
      tally,
      settings,
      rounds,
    };
    while (scramble(game).length > MAX_SUSPEND_DATA && rounds.length > 0) rounds.pop();
    return scramble(game);
  }

  /** Restores the game at its title screen. The mistakes are kept only in the platform's report. */
  #resumed({ last, tally, settings, rounds }: SuspendedGame): GameState {
    const { topics, casing } = this.#setup;
    const progress = topics.map(({ words }) =>
      positionsOf(words, this.#words, casing).reduce((progress, inAll) => {
        const mastery = MASTERIES[Number(last[inAll])];
        if (!mastery) return progress;
        const [at] = positionsOf([this.#words[inAll]], words, casing);
        const result = { mastery, hinted: false, wrongLetters: [], wrongSolutions: [] };
        return withPlayed(progress, at, result);
      }, NO_PROGRESS)
    );
    const paused = rounds.map(({ at, ...round }) => ({
      ...round,
      word: round.lenient ? lenientWord(this.#words[at]) : this.#words[at],
    }));
    return { ...initialState(settings), tally, progress: { ...progress }, paused };
  }
}
