// What each language must say. A language that lacks any of it does not compile.

/** A menu's options. The letter in brackets is the option's key: `(S)piel starten`. */
export interface Menu {
  title: string;
  options: readonly string[];
}

/** What the game says and understands in one language.   */
export interface Catalogue {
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
  /** The settings' last option, if the list has accents. */
  accentsOption: string;
  accentNames: Record<"strict" | "lenient", string>;
  accentRules: Record<"strict" | "lenient", (plain: string, accented: string) => string>;
  locked: string;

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
  /** The evil level's hint. */
  guessedLetter(letter: string): string;
  nearly(typed: string): string;

  won: string;
  lost: string;
  theWord(word: string): string;
  tally(tally: { won: number; lost: number; streak: number }): string;
  hintedWin: string;
  /** `misses` is undefined if the computer would have lost. */
  replayed(
    guesser: "perfect" | "nearlyPerfect" | "unlisted",
    listed: number,
    misses: number | undefined,
  ): string;
  itsGuesses: string;
  dodged(times: number): string;
  listDone(solved: number, total: number): string;
  masteries: Record<"known" | "shaky" | "missed", string>;
  /** Why a word is shaky. */
  tookHint: string;
  manyMisses(most: number): string;
  masteryCounts(known: number, shaky: number, missed: number): string;
  /** `wasSolved`: the right one came after them. */
  youTyped(solutions: readonly string[], wasSolved: boolean): string;
  wrongLetters(letters: string): string;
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
  notAGuess(letters: number): string;
  yesOrNo: string;

  page: PageTexts;
}

/** What only the browser says. */
export interface PageTexts {
  /** The language's name for itself. */
  name: string;
  /** A soft hyphen shows where it may break. */
  title: string;
  needsScript: string;

  play: string;
  menu: string;
  streak(wins: number): string;
  levels: Record<"mixed" | "easy" | "normal" | "hard" | "evil", string>;
  attempts: string;
  clues: string;
  playedOf(played: number, total: number): string;
  dailyDone: string;

  options: string;
  language: string;
  picture: string;
  pictures: Record<"gallows" | "flower" | "snowman", string>;
  theme: string;
  themes: Record<"system" | "light" | "dark", string>;
  privacy: string;
  forget: string;
  reallyForget: string;
  forgetWarning: string;
  done: string;

  guessTheWord: string;
  letters: string;
  clue: string;
  hint: string;
  solve: string;
  solveTitle: string;
  solveWarning: string;
  cancel: string;
  noSuchKey(letter: string): string;

  /** For screen readers. */
  blank: string;
  wordOf(letters: number): string;
  results: Record<"hit" | "miss", string>;

  won: string;
  lost: string;
  answerWas: string;
  next: string;
  playAgain: string;
  startOver: string;
  playMissed(words: number): string;
  toPractise(words: number): string;
  nextWords: string;
  reallyStartOver: string;
  startOverWarning: string;
  resume: string;
  resumeFriend: string;
  share: string;
  dailyResult(date: string, won: boolean, misses: number, hinted: boolean): string;
  afterGuess(guess: string): string;

  friend: string;
  friendHelp: string;
  secret: string;
  secretClue: string;
  makeLink: string;
  playHere: string;
  link: string;
  copy: string;
  copied: string;
  linkOfFile: string;
  pasteLink: string;
  badLink: string;
  badListLink: string;

  /** In a learning platform. */
  reported: string;
  noPlatform: string;
  notSaved: string;

  /** Beside the code that pupils scan. */
  scanOrOpen: string;
  onlyThisMachine: string;
  noNetwork: string;
}
