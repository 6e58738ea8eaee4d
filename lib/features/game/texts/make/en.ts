/** The texts of /make in English. */
export const enMake = {
  title: "Make a game",
  intro: "Turn your word list into hangman. The list stays in this browser, and is sent nowhere.",

  listTitle: "Your list",
  paste: "Paste a table, or type a word on each line",
  example: "le sapin (m.); fir\njaloux / jalouse; jealous",
  chooseFile: "Or drop a file here, or choose one: .xlsx, CSV or text",
  /** Used in place of a file name in messages about pasted text. */
  pasted: "The list",
  clear: "Start again",
  fileTooLarge: (size: number): string =>
    `That file is larger than ${size} MiB. Save just the list in a new one.`,
  unreadable: (file: string): string => `${file} could not be opened. Choose a file, not a folder.`,
  tooManyEntries: (count: number, most: number): string =>
    `The list has ${count} entries, but the limit here is ${most}. Use a part of it.`,

  checkTitle: "Check and correct it",
  whichColumn: "Which column has the words to guess?",
  whichClues: "Which column has the clues?",
  isHeader: "Is the first row a header?",
  yesHeader: "Yes, a header",
  noHeader: "No, an entry",
  isTotal: (text: string): string => `Is the last row, ${text}, a total?`,
  yesTotal: "Yes, a total",
  withoutTotal: (total: string): string => `Without the row ${total}`,
  noSeparator: (text: string): string =>
    `${text} lacks the separator of the other lines. Correct it, unless all of it is the word.`,
  wholeWord: "All of it is the word",
  underHeading: (heading: string): string => `Under the heading ${heading}`,
  whichList: "Which of these lists do you want to play?",
  words: "Words",
  clues: "Clues",
  topics: "Topics",
  automatic: "Automatic",
  none: "None",
  wholeLines: "Whole lines",
  everyWord: "Every word",
  noSuchColumn: "The list no longer has the column that you chose. Choose another under Words.",
  otherTable: (name: string): string =>
    `The table ${name} is left out. You can choose it under Words.`,
  symbols: (text: string): string =>
    `Some entries, such as ${text}, have digits or punctuation. Check them below.`,
  entryCount: (entries: number): string => entries === 1 ? "1 entry" : `${entries} entries`,
  /** The headings of the entries' table. */
  word: "Word",
  clue: "Clue",
  topic: "Topic",
  pupilsSee: "Pupils see",
  alsoRight: (solutions: string): string => `also right: ${solutions}`,
  notPlayed: "Not played: it has no letter.",
  remove: (word: string): string => `Remove ${word}`,
  restore: (entries: number): string => `Restore ${entries} removed`,
  add: "Add an entry",
  showMore: "Show more",

  optionsTitle: "Options",
  name: "Name",
  gameLanguage: "The game's language",
  count: "Words at a time",
  allWords: "all",
  locked: "Pupils cannot change the attempts, level, clues or accents",

  shareTitle: "Try it, and hand it out",
  startLesson: "Start the lesson",
  tryIt: "Try it",
  link: "A link that contains the list",
  localLink: "This link opens only on this computer. For pupils, use one of the files.",
  linkTooLong: "This list is too long for a link. Use one of the files.",
  htmlFile: "Save the HTML file",
  htmlHelp: "It plays offline. An iPad needs it on a website.",
  scormFile: "Save the SCORM package",
  scormHelp: "For Moodle, Canvas or ILIAS, which then show who knows which word.",
  tooManyForScorm: (count: number, most: number): string =>
    `A package holds at most ${most} words, not ${count}. Set "Words at a time" to fewer.`,
  tooManyForLesson: (count: number, most: number): string =>
    `A lesson has at most ${most} words, not ${count}. Set "Words at a time" to fewer.`,
  tooLargeForLesson: (size: number): string =>
    `A lesson's list can have at most ${size} MiB of text. Use a part of it.`,
  noEvilInClass:
    "A class plays the same words, so the computer cannot swap them. Choose another level.",
  notStored: "The list could not be passed to the lesson. Allow this site to store data.",
};

/** What every other language must provide too. */
export type MakeTexts = typeof enMake;
