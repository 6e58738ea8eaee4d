import type { Replay } from "./guessing/perfect.ts";
import type { Tally } from "./state.ts";

/** A menu's options. The letter in brackets is the option's key: `(S)piel starten`. */
export interface Menu {
  title: string;
  options: readonly string[];
}

/** What the game says and understands in one language. The browser adds words of its own. */
export interface Language {
  title: string;
  /** In the language's own order. */
  alphabet: string;
  mainMenu: Menu;
  settingsMenu: Menu;
  wordMenu: Menu;
  /** In the order of `LEVELS`. */
  levelMenu: Menu;
  levelHelp: string;
  /** Marks the option that is in force. */
  current: string;
  choice: string;
  quitHelp: string;
  backHelp: string;

  topicTitle: string;
  allWords: string;
  dictionary: string;
  wordOfTheDay: string;
  cluesShown: string;
  cluesOnRequest: string;

  attemptsTitle: string;
  /** The key that sets the attempts to their default. */
  defaultKey: string;
  attemptsHelp(max: number, standard: number, now: number): string;
  attemptsPrompt: string;

  ownWordTitle: string;
  ownWordHelp: string;
  ownWordPrompt: string;

  triedLetters: string;
  misses(misses: number, limit: number): string;
  noMissAllowed: string;
  wrongSolution: string;
  position(number: number, total: number): string;
  clue(text: string): string;
  clueHelp: string;
  playHelp: string;
  guessPrompt: string;
  fitting(words: number): string;
  tryLetter(letter: string): string;

  won: string;
  lost: string;
  theWord(word: string): string;
  tally(tally: Tally): string;
  hintedWin: string;
  /** `misses` is undefined if the computer would have lost. */
  replayed(guesser: Replay["guesser"], listed: number, misses: number | undefined): string;
  /** Explains why the replay ends on another word. */
  dodgedToo: string;
  dodged(times: number): string;
  listDone(solved: number, total: number): string;
  missedWords: string;
  /** The main menu's third option, while there are missed words. Its key works after a round too. */
  missedOption: string;
  menuHelp: string;
  againPrompt: string;
  yes: readonly string[];
  no: readonly string[];
  goodbye: string;

  /** Begins every warning in the terminal. */
  unexpected: string;
  chooseOption(options: number): string;
  chooseTopic(topics: number): string;
  chooseAttempts(max: number): string;
  wordTooShort: string;
  wordTooLong(max: number): string;
  wordNotText: string;
  alreadyTried(letter: string): string;
  notAGuess(length: number): string;
  yesOrNo: string;
}
