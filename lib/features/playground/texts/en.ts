/** The playground in English. */
export const playgroundEn = {
  title: "Gallows playground",
  language: "Language",
  needsScript: "The playground needs JavaScript.",
  leaderboard: "Leaderboard",
  game: "Play hangman",
  credits: "Credits",
  loading: "Loading…",
  unreachable: "The server cannot be reached. Check the network, and try again.",
  retry: "Try again",
  turnedOff:
    "The organiser has turned off the playground for this contest. Enter your solver with " +
    "the command on your slip, which starts with “gallows connect”.",

  task: ({ lives, lettersOnly }: { lives: number; lettersOnly: boolean }): string =>
    "Write a function that plays hangman. " +
    `It returns ${lettersOnly ? "one letter" : "a letter or the whole word"} for each board, ` +
    `and miss number ${lives} loses the word.`,
  scorings: {
    points: "The fewer guesses, the higher the score.",
    wins: "The score is the number of wins per 1,000 games.",
    misses: "Each miss lowers the score.",
  },
  unseen: "The hidden words are not in the list that your function gets.",
  noList: "Your function gets no word list. You practise on words from the game.",
  argumentsTitle: "What your function gets",
  argumentMeanings: {
    board: "the word so far, with a dot for each hidden letter: .a..a",
    tried: "the set of your guesses in this game",
    candidates: "the words of the list that still fit the board and your misses",
    words: "the whole word list",
  },

  code: "Your solver's code",
  codeLanguage: "Programming language",
  editorKeys: "Ctrl+Enter runs. Esc and then Tab leaves the editor.",
  run: "Run",
  stop: "Stop",
  tryWord: "Try one word",
  word: "The word to try",
  anyWord: "any word",
  notAWord: "Type one word without spaces or dots, or leave the field empty.",
  notListed: (word: string): string =>
    `“${word}” is not in the list, so it cannot be the hidden word.`,
  count: "Words",
  seed: "Seed",
  badNumbers: (most: number): string =>
    `Choose from 1 to ${most} words, and a whole number as the seed.`,
  open: "Open…",
  download: "Download",
  starter: "Starter",
  notSaved: "This browser is not saving your code. Download it before you leave.",
  files: {
    kind: (name: string): string =>
      `${name} is neither Python nor JavaScript. Choose a .py or a .js file.`,
    size: (name: string): string =>
      `${name} is over 200 KB, which is too large for the playground.`,
    encoding: (name: string): string =>
      `${name} is not text in UTF-8. Save it as UTF-8, and open it again.`,
  },
  sameGames: "The downloaded file plays the same games with:",
  needsLists: "Keep the words in the same folder:",
  downloadFile: (name: string): string => `Download ${name}`,

  activities: {
    python: "Loading Python…",
    starting: "Starting your solver…",
    reviewing: "Reviewing the games…",
    trial: "Trying your solver on a few practice words…",
  },
  played: (done: number, total: number): string => `Played ${done} of ${total}`,
  slowStart: "The first guess is taking long. If the code is stuck in a loop, press Stop.",
  stopped: "Stopped.",
  noPython: "Python did not start. Try again, or choose JavaScript if this browser is old.",
  crashed: "The playground could not finish that. Your code is saved, so reload and try again.",

  line: (line: number): string => `Line ${line}`,
  codeErrors: {
    syntax: "This cannot be read as code. Look for a missing bracket, colon or quotation mark.",
    indentation: "The indentation is wrong. The lines of one block must start at the same depth.",
    name: "This name has no value yet. Check its spelling, and that it is set before it is used.",
    type: "A value has the wrong type here. Print it to see what it is.",
    index: "There is no item at that position. The list or the text is shorter, or empty.",
    key: "That key is not there. Check for it first, or give it a value to start with.",
    value: "This value cannot be used here. An empty list is a common cause.",
    attribute:
      "This value has no attribute or method of that name. Check the spelling, and what the value is.",
    division: "This divides by zero. Is a list empty?",
    recursion: "A function calls itself without end.",
    memory: "The code ran out of memory. Look for a loop that keeps adding to something.",
    import: "That cannot be imported here. The playground has only what comes with the language.",
    input: "A solver cannot ask for input. The board comes as an argument.",
    exit: "The code ended the program. Return a guess instead.",
    misfit: "Check how the functions are defined: their names and their arguments' names.",
    noGuess: "The function must return a letter or a word. Printing one is not enough.",
    timeout: "The code gave no answer in time. Look for a loop that never ends, or fills memory.",
    other: "The code stopped with an error.",
  },
  where: (word: string | undefined, board: string): string =>
    `The board was ${board}${word ? `, and the word was “${word}”` : ""}.`,
  details: "Full error message",
  printed: "Printed",
  printedTooMuch: "… The rest is left out. “Try one word” shows what one game prints.",

  score: "Score",
  skill: "Skill",
  skillMeaning: "the score without the luck",
  won: (won: number, games: number): string => `won ${won} of ${games}`,
  sinceLast: (change: string): string => `${change} since the last run`,
  ladder: "Compared with the built-in solvers on the same words",
  you: "your solver",
  beats: (names: string[]): string =>
    `Your solver beats the built-in ${new Intl.ListFormat("en-GB").format(names)} on these words.`,
  cost: (score: number): string =>
    `This cost you about ${score} ${score === 1 ? "point" : "points"} of score.`,
  example: (board: string, guess: string, better: string): string =>
    `At ${board} you guessed ${guess}. Better was ${better}.`,
  watch: (word: string): string => `Try “${word}”`,
  review: "Full review",

  arguments: "Your function got",
  guessed: (guess: string, hit: boolean): string => `${guess} is a ${hit ? "hit" : "miss"}`,
  repeated: (guess: string): string =>
    `${guess} is showing already. The 32nd repeat loses the word`,
  ending: (word: string, won: boolean, misses: number): string =>
    `“${word}” was ${won ? "won" : "lost"}, with ${misses} ${misses === 1 ? "miss" : "misses"}.`,

  steps: "Steps",
  stepTexts: {
    order: [
      "Guess in a good order",
      "Some letters are far more common than others. Before the rest of the alphabet, try these:",
    ],
    count: [
      "Count the letters",
      "Guess the untried letter that is in the most listed words of the right length. If " +
      "there is none, count in all the words.",
    ],
    filter: [
      "Keep the words that fit",
      "Each hit and each miss rules words out. Count only in the candidates that are left, or " +
      "in all the words if none is left.",
    ],
    name: [
      "Name the word",
      "Every guess costs a point. When only one candidate is left, return that whole word.",
    ],
    split: [
      "Ask the best question",
      "A letter sorts the candidates into groups, by where it would show. Guess the most " +
      "common of the letters that make the most groups. With two candidates left, name the " +
      "first.",
    ],
    neighbours: [
      "Look at the neighbours",
      "For each blank, count which untried letters stand between the same two neighbours in " +
      "the list's words. A word's edge is a neighbour too, and a blank matches anything. Turn " +
      "each blank's counts into percentages, add them up, and guess the top letter.",
    ],
  },
  tieRule: "In a tie, go by the alphabet.",
  target: (score: number): string => `Reach ${score}`,
  reached: "Reached",
  currentStep: "Your current step",
  runFirst: "Press Run to see which steps your code has reached.",
  allReached: "You have reached every step. The review shows what is left to gain.",
  fromScratch: "Begin with the alphabet",

  runs: "Your last runs",
  noRuns: "Each run is listed here with its code, so that you can go back to it.",
  notRun: "no score",
  otherWords: "other words",
  inEditor: "in the editor",
  restore: "Restore this code",

  signIn: "Sign in",
  token: "Your token",
  tokenHelp: "It is on your slip from the organiser.",
  badToken: "That token is not known. Check it against your slip.",
  signOut: "Sign out",
  areYou: (player: string): string => `${player} is still signed in on this computer. Is that you?`,
  continueAs: (player: string): string => `Yes, I am ${player}`,
  signOutOther: (player: string): string => `No, sign ${player} out`,
  enter: "Enter the contest",
  yourName: "Your name on the leaderboard",
  attemptsLeft: (left: number | null): string =>
    left === null
      ? "You may enter as often as you like."
      : `You have ${left} ${left === 1 ? "attempt" : "attempts"} left. This uses one.`,
  entryTerms: (games: number): string =>
    `The code in the editor will play ${games === 1 ? "1 word" : `${games} words`} on the ` +
    "server. Keep this page open until it ends. If it fails a short trial first, no attempt is used.",
  entryBlockers: {
    organiser: "The organiser has closed entry. You can still practise.",
    deadline: "The deadline has passed. You can still practise.",
    noAttempts: "You have no attempts left. You can still practise.",
    reserved:
      "Another tab or program has reserved your last attempt, but has not started it. Close " +
      "that one, or try again shortly.",
    busy: "The server cannot take another player just now. Try again shortly.",
  },
  confirm: "Enter now",
  cancel: "Not yet",
  noAttemptUsed: "No attempt was used.",
  attemptUsed: "The attempt had already begun, so it counts as used.",
  attemptGivenBack: "The attempt was given back, so you can use it again.",
  attemptUnknown: "Asking the server whether this attempt counts…",
  silent: "The server is not answering. Check the network. This page waits a little longer.",
  contestChanged: "The contest's rules have changed. Reload this page.",
  connectionLost: "The connection to the server failed.",
  serverSaid: "The server ended the run:",
  inContest: "Contest attempt",
  reallyStop: "Stop your attempt?",
  stopWarning: "It still counts as one of your attempts, and stays unfinished.",
  goOn: "Keep playing",
  entered: "Your score in the contest",
  enteredSkill: "Your skill in the contest",
  judging: "The server is working it out…",
  rankedBy: (figure: number): string =>
    `The leaderboard shows ${figure}, from another of your attempts.`,
  seeRank: "See your result on the leaderboard",
};

/** What every other language must provide too. */
export type PlaygroundTexts = typeof playgroundEn;

/** The ideas that lead to a good solver. */
export type StepName = keyof PlaygroundTexts["stepTexts"];

/** The kinds of error in a student's code that the page explains. */
export type CodeErrorKind = keyof PlaygroundTexts["codeErrors"];

/** Why a player cannot start an attempt. */
export type EntryBlocker = keyof PlaygroundTexts["entryBlockers"];
