/** What the page that makes a game says, in one language. */
export interface MakeTexts {
  title: string;
  intro: string;

  listTitle: string;
  paste: string;
  example: string;
  chooseFile: string;
  /** Stands for a file's name in a message about pasted text. */
  pasted: string;
  clear: string;
  fileTooLarge(mebibytes: number): string;
  unreadable(file: string): string;
  tooManyEntries(count: number, most: number): string;

  checkTitle: string;
  whichColumn: string;
  whichList: string;
  words: string;
  clues: string;
  topics: string;
  automatic: string;
  none: string;
  wholeLines: string;
  everyWord: string;
  noSuchColumn: string;
  splitLine(text: string): string;
  otherTable(name: string): string;
  symbols(text: string): string;
  entryCount(entries: number): string;
  /** The headings of the entries' table. */
  word: string;
  clue: string;
  topic: string;
  pupilsSee: string;
  alsoRight(solutions: string): string;
  notPlayed: string;
  remove(word: string): string;
  restore(entries: number): string;
  add: string;
  showMore: string;

  optionsTitle: string;
  name: string;
  gameLanguage: string;
  count: string;
  allWords: string;
  locked: string;

  shareTitle: string;
  startLesson: string;
  tryIt: string;
  link: string;
  localLink: string;
  linkTooLong: string;
  htmlFile: string;
  htmlHelp: string;
  scormFile: string;
  scormHelp: string;
  tooManyForScorm(count: number, most: number): string;
  noEvilInClass: string;
  notStored: string;
}
