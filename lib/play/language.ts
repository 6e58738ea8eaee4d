/** Wins, losses and the wins in a row, since the program started. */
export interface Tally {
  won: number;
  lost: number;
  streak: number;
}

/** A menu's two options. The letter in brackets is the option's key: `(S)piel starten`. */
export interface Menu {
  title: string;
  options: readonly [string, string];
}

/** Everything that the console game says and understands in one language. */
export interface Language {
  title: string;
  /** In the language's own order. */
  alphabet: string;
  mainMenu: Menu;
  settingsMenu: Menu;
  wordMenu: Menu;
  /** Marks the word menu's option that is in force. */
  current: string;
  choice: string;
  quitHelp: string;
  backHelp: string;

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
  playHelp: string;
  guessPrompt: string;
  fitting(words: number): string;
  tryLetter(letter: string): string;

  won: string;
  lost: string;
  theWord(word: string): string;
  tally(tally: Tally): string;
  againPrompt: string;
  yes: readonly string[];
  no: readonly string[];
  goodbye: string;

  /** Begins every warning. */
  unexpected: string;
  chooseOption: string;
  chooseAttempts(max: number): string;
  wordTooShort: string;
  wordTooLong(max: number): string;
  wordNotLetters: string;
  alreadyTried(letter: string): string;
  notAGuess(length: number): string;
  yesOrNo: string;
}
