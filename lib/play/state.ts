import { isLetter } from "../text/text.ts";
import type { Language, Menu, Tally } from "./language.ts";
import { gameOf, hintFor, lettersOf, type Round, tidy } from "./round.ts";
import { randomWord, type Setup } from "./setup.ts";

export const DEFAULT_ATTEMPTS = 10;
export const MAX_ATTEMPTS = 25;
/** A longer phrase would not fit the screen. */
const MAX_OWN_WORD = 60;

/** Where the player is. */
export type Screen =
  | { name: "main" | "settings" | "attempts" | "wordMenu" | "gone" }
  | { name: "ownWord"; then: "settings" | "playing" }
  | { name: "playing" | "ended"; round: Round };

/** Everything that changes while the game runs. */
export interface State {
  readonly screen: Screen;
  readonly attempts: number;
  readonly mode: "random" | "own";
  /** An own word that has been entered and not yet played. */
  readonly ownWord?: string;
  /** How many random words have been played. */
  readonly drawn: number;
  readonly tally: Tally;
  /** Shown until the next input. */
  readonly notice?: { kind: "warning" | "hint"; text: string };
}

/** These answer "play again?" in every language, beside the language's own words. */
const YES = ["", "y", "yes", "j", "ja"];
const NO = ["q", ":q", "n", "no", "nein"];

/** The state at the title screen. */
export function initialState(attempts = DEFAULT_ATTEMPTS): State {
  const tally = { won: 0, lost: 0, streak: 0 };
  return { screen: { name: "main" }, attempts, mode: "random", drawn: 0, tally };
}

function warn(state: State, language: Language, advice: string): State {
  return { ...state, notice: { kind: "warning", text: `${language.unexpected} ${advice}` } };
}

function startRound(state: State, setup: Setup): State {
  const { mode, ownWord, drawn, attempts } = state;
  const word = mode === "own" ? ownWord : randomWord(setup, drawn);
  if (word === undefined) return { ...state, screen: { name: "ownWord", then: "playing" } };
  return {
    ...state,
    screen: { name: "playing", round: { word, attempts, guesses: [] } },
    ownWord: undefined,
    drawn: mode === "own" ? drawn : drawn + 1,
  };
}

/** The option, 0 or 1, that `input` names: by `1`, by `1.` or by its letter. Otherwise -1. */
function chosen({ options }: Menu, input: string): number {
  return options.findIndex((label, at) =>
    [`${at + 1}`, `${at + 1}.`, /\((.)\)/.exec(label)![1].toLowerCase()].includes(input)
  );
}

function setAttempts(state: State, input: string, language: Language): State {
  const number = /^\d+$/.test(input) ? Number(input) : Infinity;
  const attempts = input === language.defaultKey ? DEFAULT_ATTEMPTS : number;
  if (attempts > MAX_ATTEMPTS) return warn(state, language, language.chooseAttempts(MAX_ATTEMPTS));
  return { ...state, attempts, screen: { name: "settings" } };
}

/** The warnings never quote the word: the other player may be looking. */
function whyNotAWord(input: string, language: Language): string | undefined {
  if (!/^[\p{L}\p{M} '-]*$/u.test(input)) return language.wordNotLetters;
  if (lettersOf(input).length < 2) return language.wordTooShort;
  return [...input].length > MAX_OWN_WORD ? language.wordTooLong(MAX_OWN_WORD) : undefined;
}

function guess(state: State, round: Round, input: string, { language, words }: Setup): State {
  if (input === "?") {
    const { fitting, letter } = hintFor(words, gameOf(round).pattern, round.guesses);
    const text = language.fitting(fitting) + (letter ? ` ${language.tryLetter(letter)}` : "");
    return { ...state, notice: { kind: "hint", text } };
  }
  const { length } = [...round.word];
  // A stray arrow key must not count as a wrong solution just because it is as long as the word.
  const meant = lettersOf(input).length > 0 && !/[\p{Cc}\ufffd]/u.test(input);
  if (!meant || (!isLetter(input) && [...input].length !== length)) {
    return warn(state, language, language.notAGuess(length));
  }
  if (round.guesses.includes(input)) return warn(state, language, language.alreadyTried(input));

  // What was showing anyway need not be typed exactly: a space will do for a hyphen.
  const solves = !isLetter(input) && lettersOf(input).join("") === lettersOf(round.word).join("");
  const next = { ...round, guesses: [...round.guesses, solves ? round.word : input] };
  const { outcome } = gameOf(next);
  if (!outcome) return { ...state, screen: { name: "playing", round: next } };
  const { won, lost, streak } = state.tally;
  const tally = outcome === "won"
    ? { won: won + 1, lost, streak: streak + 1 }
    : { won, lost: lost + 1, streak: 0 };
  return { ...state, screen: { name: "ended", round: next }, tally };
}

/** The state after the player has typed a line. */
export function step(before: State, line: string, setup: Setup): State {
  const { language } = setup;
  const state: State = { ...before, notice: undefined };
  const { screen } = state;
  const input = tidy(line);
  const back = input === "q" || input === ":q";
  const go = (name: "main" | "settings" | "attempts" | "wordMenu" | "gone"): State => ({
    ...state,
    screen: { name },
  });
  const menu = (shown: Menu, ...actions: (() => State)[]): State =>
    actions[chosen(shown, input)]?.() ?? warn(state, language, language.chooseOption);

  switch (screen.name) {
    case "main":
      if (back) return go("gone");
      return menu(language.mainMenu, () => startRound(state, setup), () => go("settings"));
    case "settings":
      if (back) return go("main");
      return menu(language.settingsMenu, () => go("attempts"), () => go("wordMenu"));
    case "attempts":
      return back ? go("settings") : setAttempts(state, input, language);
    case "wordMenu":
      if (back) return go("settings");
      return menu(
        language.wordMenu,
        () => ({ ...go("settings"), mode: "random", ownWord: undefined }),
        () => ({ ...state, screen: { name: "ownWord", then: "settings" } }),
      );
    case "ownWord": {
      if (back) return go("wordMenu");
      const problem = whyNotAWord(input, language);
      if (problem) return warn(state, language, problem);
      const entered: State = { ...go("settings"), mode: "own", ownWord: input };
      return screen.then === "playing" ? startRound(entered, setup) : entered;
    }
    case "playing":
      return input === ":q" ? go("main") : guess(state, screen.round, input, setup);
    case "ended":
      if ([...YES, ...language.yes].includes(input)) return startRound(state, setup);
      if ([...NO, ...language.no].includes(input)) return go("gone");
      return warn(state, language, language.yesOrNo);
    case "gone":
      return state;
  }
}
