// All that Gallows says in English.
import type { Catalogue, PageTexts } from "./catalogue.ts";

const page: PageTexts = {
  name: "English",
  title: "Gallows",
  needsScript: "This game needs JavaScript. Open the file in a web browser, not in a preview.",

  play: "Play",
  menu: "Main menu",
  streak: (wins) => `Streak: ${wins}`,
  levels: {
    mixed: "Every word, as it comes.",
    easy: "The words that are quickest to find.",
    normal: "Neither the easiest words nor the hardest.",
    hard: "Rare letters, and words with look-alikes.",
    evil: "The computer keeps changing its word, but never lies.",
  },
  attempts: "Attempts",
  clues: "Clues",
  playedOf: (played, total) => `${played} of ${total} played`,
  dailyDone: "played today",

  options: "Settings",
  language: "Language",
  picture: "Picture",
  pictures: { gallows: "Gallows", flower: "Flower", snowman: "Snowman" },
  theme: "Colours",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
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
  cancel: "Cancel",
  noSuchKey: (letter) => `"${letter}" is not one of the letters below.`,

  blank: "blank",
  wordOf: (letters) => letters === 1 ? "1 letter" : `${letters} letters`,
  results: { hit: "in the word", miss: "not in the word" },

  won: "You won!",
  lost: "Not this time",
  answerWas: "The answer:",
  next: "Next word",
  playAgain: "Keep playing",
  startOver: "Start over",
  playMissed: (words) => `Practise ${words} ${words === 1 ? "word" : "words"}`,
  toPractise: (words) => `${words} ${words === 1 ? "word" : "words"} to practise`,
  nextWords: "Next words",
  reallyStartOver: "Really start over?",
  startOverWarning: "This empties your list of words to practise.",
  resume: "Continue",
  resumeFriend: "Continue your friend's word",
  share: "Share",
  dailyResult: (date, won, misses, hinted) =>
    `Word of the day, ${date}: ${won ? "solved" : "not solved"}, ` +
    `${misses} ${misses === 1 ? "miss" : "misses"}${hinted ? ", with a hint" : ""}`,
  afterGuess: (guess) => `after "${guess}"`,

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
  badListLink: "This link is incomplete, so these are not its words. Ask for it again.",

  reported: "Your teacher sees how each word went the first time.",
  noPlatform: "This page was not opened from your learning platform, so nothing is reported.",
  notSaved: "Your progress could not be saved. Check the connection.",

  scanOrOpen: "Scan the code, or open:",
  onlyThisMachine: "Only this machine can connect. Add --host 0.0.0.0 to let tablets in.",
  noNetwork: "This machine is on no network, so only it can connect.",
};

/** The catalogue. */
export const en: Catalogue = {
  title: "GALLOWS",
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
  levelMenu: { title: "Level", options: ["(M)ixed", "(E)asy", "(N)ormal", "(H)ard", "E(v)il"] },
  levelHelp: "On the evil level, the computer keeps changing its word.",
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
  accentsOption: "Acce(n)ts",
  accentNames: { strict: "strict", lenient: "lenient" },
  accentRules: {
    strict: (plain, accented) => `Accents count: ${plain} does not find ${accented}.`,
    lenient: (plain, accented) => `Accents do not count: ${plain} also finds ${accented}.`,
  },
  locked: "Your teacher has set the attempts, level, clues and accents.",

  attemptsTitle: "Attempts allowed",
  defaultKey: "d",
  attemptsHelp: (max, standard, now) =>
    `Enter a number from 0 to ${max}, or d for the default of ${standard} (currently ${now}).`,
  attemptsPrompt: "Attempts:",

  ownWordTitle: "Your own word",
  ownWordHelp: "The word needs more than one letter. A phrase works too.",
  ownWordPrompt: "Secret word:",

  triedLetters: "Letters tried:",
  misses: (misses, limit) => `${misses} of ${limit} wrong ${limit === 1 ? "guess" : "guesses"}`,
  noMissAllowed: "The first wrong guess loses",
  wrongSolution: "A wrong solution loses at once",
  position: (number, total) => `Word ${number} of ${total}`,
  clue: (text) => `Clue: ${text}`,
  clueHelp: "! = clue",
  playHelp: "? = hint, :q = main menu",
  guessPrompt: "A letter or the whole word:",
  fitting: (words) => `Hint: ${words || "no"} listed ${words > 1 ? "words fit" : "word fits"}.`,
  tryLetter: (letter) => `Try "${letter}".`,
  guessedLetter: (letter) => `Try "${letter}", but on this level that is only a guess.`,
  nearly: (typed) => `Nearly! Check the accents in "${typed}". That cost nothing.`,

  won: "You WON :)",
  lost: "You LOST :(",
  theWord: (word) => `The word was: ${word}`,
  tally: ({ won, lost, streak }) => `Wins: ${won}, losses: ${lost}, streak: ${streak}`,
  hintedWin: "A win with a hint does not extend the streak.",
  replayed(guesser, listed, misses) {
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
  dodged: (times) =>
    times === 0
      ? "The computer never changed its word."
      : `The computer changed its word ${["once", "twice"][times - 1] ?? `${times} times`}.`,
  listDone: (solved, total) => `That was the last word. You solved ${solved} of ${total}.`,
  masteries: { known: "Known", shaky: "Shaky", missed: "Missed" },
  tookHint: "you took a hint",
  manyMisses: (most) => `more than ${most} misses`,
  masteryCounts: (known, shaky, missed) => `${known} known, ${shaky} shaky, ${missed} missed`,
  youTyped: (solutions, wasSolved) =>
    `${wasSolved ? "At first you" : "You"} typed: ${solutions.join(", ")}`,
  wrongLetters: (letters) => `Wrong letters: ${letters}`,
  missedOption: "(M)issed words again",
  menuHelp: ":q = main menu",
  againPrompt: "Play again? [Y/n]",
  yes: ["y", "yes"],
  no: ["n", "no"],
  goodbye: "See you next time!",

  unexpected: "Unexpected input.",
  chooseOption: (options) =>
    `Choose 1 ${options === 2 ? "or" : "to"} ${options}, or the letter in brackets.`,
  chooseTopic: (topics) => `Choose a number up to ${topics}, or type a name.`,
  chooseAttempts: (max) => `Use 0 to ${max}, or d.`,
  wordTooShort: "That is too few letters.",
  wordTooLong: (max) => `Use at most ${max} characters.`,
  wordNotText: "Use only letters, digits, spaces and punctuation.",
  alreadyTried: (letter) => `You have already tried "${letter}".`,
  notAGuess: (letters) => `Guess one letter, or the whole answer (${letters} letters).`,
  yesOrNo: "Answer y or n.",

  page,
};
