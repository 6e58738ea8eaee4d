// The game's texts in English. The other languages' types are derived from these.

/** The texts that only the browser shows. */
const page = {
  /** A soft hyphen marks where a long title may break. */
  title: "Gallows",
  needsScript: "This game needs JavaScript. Open the file in a web browser, not in a preview.",

  play: "Play",
  menu: "Main menu",
  streak: (wins: number): string => `Streak: ${wins}`,
  levels: {
    mixed: "All the words, in random order.",
    easy: "The words that are quickest to find.",
    normal: "Neither the easiest words nor the hardest.",
    hard: "Rare letters, and words with look-alikes.",
    evil: "The computer keeps changing its word, but never lies.",
  },
  attempts: "Attempts",
  clues: "Clues",
  playedOf: (played: number, total: number): string => `${played} of ${total} played`,
  dailyDone: "played today",

  options: "Settings",
  language: "Language",
  picture: "Picture",
  pictures: { gallows: "Gallows", flower: "Flower", snowman: "Snowman" },
  privacy: "Your progress stays on this device.",
  forget: "Erase progress",
  reallyForget: "Really erase?",
  forgetWarning: "Your wins, your streak and your words to practise will be gone.",
  done: "Done",

  guessTheWord: "Guess the word",
  letters: "Letters",
  clue: "Clue",
  hint: "Hint",
  solve: "Solve",
  solveTitle: "What is the answer?",
  solveWarning: "Careful: a wrong answer loses the round.",
  solveCost: "A wrong answer costs one attempt.",
  cancel: "Cancel",
  noSuchKey: (letter: string): string => `"${letter}" is not one of the letters below.`,

  /** For screen readers. */
  blank: "blank",
  wordOf: (letters: number): string => letters === 1 ? "1 letter" : `${letters} letters`,
  results: { hit: "in the word", miss: "not in the word" },

  won: "You won!",
  lost: "Not this time",
  answerWas: "The answer:",
  next: "Next word",
  playAgain: "Keep playing",
  startOver: "Start over",
  playMissed: (words: number): string => `Practise ${words} ${words === 1 ? "word" : "words"}`,
  toPractise: (words: number): string => `${words} ${words === 1 ? "word" : "words"} to practise`,
  nextWords: "Next words",
  reallyStartOver: "Really start over?",
  startOverWarning: "This empties your list of words to practise.",
  resume: "Continue",
  resumeFriend: "Continue your friend's word",
  share: "Share",
  dailyResult: (date: string, won: boolean, misses: number, hinted: boolean): string =>
    `Word of the day, ${date}: ${won ? "solved" : "not solved"}, ` +
    `${misses} ${misses === 1 ? "miss" : "misses"}${hinted ? ", with a hint" : ""}`,
  afterGuess: (guess: string): string => `after "${guess}"`,

  friend: "Challenge a friend",
  friendHelp: "Think of a word or a phrase. Then send a link, or hand over this device.",
  secret: "Secret word",
  secretClue: "Clue (if you like)",
  makeLink: "Make a link",
  playHere: "Play here",
  link: "Send this link",
  copy: "Copy",
  copied: "Copied.",
  linkOfFile:
    "This game is a file, so your friend pastes the link into their own copy, on this screen.",
  pasteLink: "Got a link from a friend? Paste it here",
  badLink: "That link is incomplete. Ask your friend to send it again.",
  badListLink: "This link is incomplete, so its words could not be loaded. Ask for it again.",

  /** In a learning platform. */
  reported: "Your teacher sees how each word went the first time.",
  noPlatform: "This page was not opened from your learning platform, so nothing is reported.",
  notSaved: "Your progress could not be saved. Check the connection.",
};

/** What the game says and understands. */
export const en = {
  title: "GALLOWS",
  /** In the language's own order. */
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  mainMenu: { title: "Main menu", options: ["(P)lay", "(S)ettings"] },
  settingsMenu: {
    title: "Settings",
    options: ["(A)ttempts allowed", "(W)ord: random or your own", "(T)opic", "(L)evel", "(C)lues"],
  },
  wordMenu: {
    title: "Random word or your own",
    options: ["(R)andom word", "(O)wn word, for two players"],
  },
  /** In the order of `LEVELS`. */
  levelMenu: { title: "Level", options: ["(M)ixed", "(E)asy", "(N)ormal", "(H)ard", "E(v)il"] },
  levelHelp: "On the evil level, the computer keeps changing its word.",
  /** Marks the option that is in force. */
  current: "(current)",
  choice: "Your choice:",
  quitHelp: "q = quit",
  backHelp: "q = back",

  topicTitle: "Topic",
  allWords: "All words",
  dictionary: "Dictionary",
  wordOfTheDay: "Word of the day",
  cluesShown: "shown",
  cluesOnRequest: "on request",
  /** The last option of the settings menu, shown if the list has accents. */
  accentsOption: "Acce(n)ts",
  accentNames: { strict: "strict", lenient: "lenient" },
  accentRules: {
    strict: (plain: string, accented: string): string =>
      `Accents count: ${plain} does not find ${accented}.`,
    lenient: (plain: string, accented: string): string =>
      `Accents do not count: ${plain} also finds ${accented}.`,
  },
  locked: "Your teacher has set the attempts, level, clues and accents.",

  attemptsTitle: "Attempts allowed",
  /** The key that sets the attempts to their default. */
  defaultKey: "d",
  attemptsHelp: (max: number, standard: number, now: number): string =>
    `Enter a number from 0 to ${max}, or d for the default of ${standard} (currently ${now}).`,
  attemptsPrompt: "Attempts:",

  ownWordTitle: "Your own word",
  ownWordHelp: "The word needs more than one letter. A phrase works too.",
  ownWordPrompt: "Secret word:",

  triedLetters: "Letters tried:",
  misses: (misses: number, limit: number): string =>
    `${misses} of ${limit} wrong ${limit === 1 ? "guess" : "guesses"}`,
  noMissAllowed: "The first wrong guess loses",
  wrongSolution: "A wrong solution loses at once",
  position: (number: number, total: number): string => `Word ${number} of ${total}`,
  clue: (text: string): string => `Clue: ${text}`,
  clueHelp: "! = clue",
  playHelp: "? = hint, :q = main menu",
  guessPrompt: "A letter or the whole word:",
  fitting: (words: number): string =>
    `${words || "No"} ${words > 1 ? "words" : "word"} from the list ${words > 1 ? "fit" : "fits"}.`,
  tryLetter: (letter: string): string => `Try "${letter}".`,
  /** The evil level's hint. */
  guessedLetter: (letter: string): string =>
    `Try "${letter}", but on this level that is only a guess.`,
  nearly: (typed: string): string => `Nearly! Check the accents in "${typed}". That cost nothing.`,
  related: (typed: string): string =>
    `"${typed}" is right, but it is not the answer on the board. That cost nothing.`,
  costAttempt: (typed: string): string => `"${typed}" is not the answer. That cost one attempt.`,

  won: "You WON :)",
  lost: "You LOST :(",
  theWord: (word: string): string => `The word was: ${word}`,
  tally: ({ won, lost, streak }: { won: number; lost: number; streak: number }): string =>
    `Wins: ${won}, losses: ${lost}, streak: ${streak}`,
  hintedWin: "A win with a hint does not extend the streak.",
  repeatedWord: "You have had this word before, so it does not count again.",
  /** `misses` is undefined if the computer would have lost. */
  replayed(
    guesser: "perfect" | "nearlyPerfect" | "unlisted",
    listed: number,
    misses: number | undefined,
  ): string {
    const knowing = listed <= 2 ? "who knows the list" : `who knows all ${listed} words`;
    const who = {
      perfect: `A perfect guesser ${knowing}`,
      nearlyPerfect: `A nearly perfect guesser ${knowing}`,
      unlisted: "The computer, which does not know this word,",
    }[guesser];
    if (misses === undefined) return `${who} would have lost.`;
    return `${who} would have won with ${misses || "no"} ${misses === 1 ? "miss" : "misses"}.`;
  },
  itsGuesses: "Its guesses:",
  dodged: (times: number): string =>
    times === 0
      ? "The computer never changed its word."
      : `The computer changed its word ${["once", "twice"][times - 1] ?? `${times} times`}.`,
  listDone: (solved: number, total: number): string =>
    `That was the last word. You solved ${solved} of ${total}.`,
  masteries: { known: "Known", shaky: "Shaky", missed: "Missed" },
  /** Why a word is shaky. */
  tookHint: "you took a hint",
  triedWrongSolution: "you tried a wrong answer",
  manyMisses: (most: number): string => `more than ${most} misses`,
  masteryCounts: (known: number, shaky: number, missed: number): string =>
    `${known} known, ${shaky} shaky, ${missed} missed`,
  /** `wasSolved` is true if the player then found the right solution. */
  youTyped: (solutions: readonly string[], wasSolved: boolean): string =>
    `${wasSolved ? "At first you" : "You"} typed: ${solutions.join(", ")}`,
  wrongLetters: (letters: string): string => `Wrong letters: ${letters}`,
  /** The main menu's third option, while there are missed words. Its key works after a round too. */
  missedOption: "(M)issed words again",
  menuHelp: ":q = main menu",
  againPrompt: "Play again? [Y/n]",
  yes: ["y", "yes"],
  no: ["n", "no"],
  goodbye: "See you next time!",

  /** Begins every warning in the terminal. */
  unexpected: "Unexpected input.",
  chooseOption: (options: number): string =>
    `Choose 1 ${options === 2 ? "or" : "to"} ${options}, or the letter in brackets.`,
  chooseTopic: (topics: number): string => `Choose a number up to ${topics}, or type a name.`,
  chooseAttempts: (max: number): string => `Use 0 to ${max}, or d.`,
  wordTooShort: "That is too few letters.",
  wordTooLong: (max: number): string => `Use at most ${max} characters.`,
  wordNotText: "Use only letters, digits, spaces and punctuation.",
  alreadyTried: (guess: string): string => `You have already tried "${guess}".`,
  notAGuess: (letters: number): string =>
    `Guess one letter, or the whole answer (${letters} letters).`,
  yesOrNo: "Answer y or n.",

  page,
};

/** A menu's options. The letter in brackets is the option's key: `(S)piel starten`. */
export interface Menu {
  title: string;
  options: readonly string[];
}

/** What every other language must provide too. */
export type PageTexts = typeof page;

/** What every other language must provide too. */
export type Catalogue = typeof en;
