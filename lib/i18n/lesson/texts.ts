// What a lesson says in each language, beyond what the game does.

/** A language that lacks any of it does not compile. */
export interface LessonTexts {
  // In the terminal.
  teachersPage(link: string): string;
  storedIn(folder: string): string;
  resumed(pupils: number): string;
  notResumed: string;
  fewFiles(pupils: number): string;
  noEvil: string;
  tooManyWords(words: number, max: number): string;

  // The server's refusals.
  closed: string;
  full(max: number): string;
  badName(max: number): string;
  tooFast: string;
  notStored: string;
  needsKey: string;
  noSuchLesson: string;

  // On every page.
  offline: string;
  notSent: string;
  points(points: number): string;
  joined(pupils: number): string;
  doneOf(done: number, pupils: number): string;
  replay: string;
  paused: string;
  ended: string;

  // On a pupil's.
  firstName: string;
  join: string;
  goOnAs(name: string): string;
  welcome(name: string): string;
  waitForStart: string;
  waitForOthers: string;
  waitForNext: string;
  timeUp: string;
  allDone: string;
  removed: string;
  nextPupil: string;
  handOver(name: string): string;

  // On the projector.
  solvedBy(solved: number, pupils: number): string;
  leaders: string;
  joiningClosed: string;

  // On the teacher's.
  keepPrivate: string;
  openProjector: string;
  joinAt: string;
  howToPlay(words: number): string;
  paces: Record<"own" | "together", string>;
  paceHelp: Record<"own" | "together", string>;
  reveal: string;
  skip: string;
  pause: string;
  resume: string;
  end: string;
  reallyEnd: string;
  closeJoining: string;
  openJoining: string;
  replayHardest: string;
  word: string;
  pupil: string;
  words: string;
  pupils: string;
  mistakes: string;
  gradeHelp: string;
  playing: string;
  hints(hints: number): string;
  knownInReplay(known: number, pupils: number): string;
  nobodyYet: string;
  rename: string;
  remove: string;
  reallyRemove(name: string): string;
  downloadCsv: string;
  downloadPractice: string;
  /** The starts of the files' names. */
  files: Record<"results" | "practice", string>;
  nextLesson: string;
  otherWords: string;
  sameWords: string;
  reallyStartNew: string;
  earlier: string;
  thisLesson: string;
  continueLesson: string;
  erase: string;
  reallyErase: string;
  noAnswer: string;
}
