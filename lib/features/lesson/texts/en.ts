/** A lesson's texts in English. */
export const enLesson = {
  teachersPage: (link: string): string => `Teacher's page (keep this link private): ${link}`,
  storedIn: (folder: string): string =>
    `Names and results are stored in ${folder}. Ctrl-C stops the server.`,
  resumed: (pupils: number): string =>
    `Resumed the last lesson, with ${pupils} ${pupils === 1 ? "pupil" : "pupils"}. ` +
    "You can start a new one on your page.",
  notResumed: "This is a new lesson, since the list or the options have changed. " +
    "You can continue the last one on your page.",
  fewFiles: (pupils: number): string =>
    `only about ${pupils} pupils can connect. For more, run "ulimit -n 2048" first.`,
  noEvil: "a class plays the same words, so the level cannot be evil. Choose another level.",
  tooManyWords: (words: number, max: number): string =>
    `a lesson has at most ${max} words, not ${words}. Play fewer, for example with --count 20.`,

  closed: "Nobody else can join just now. Ask your teacher.",
  full: (max: number): string => `The lesson is full, with ${max} pupils.`,
  addressFull: (max: number): string =>
    `${max} pupils have already joined from your network address. Ask your teacher.`,
  manyJoining: "Many pupils are joining at once. Your turn will come in a moment…",
  badName: (max: number): string => `Type a first name of at most ${max} letters.`,
  tooFast: "That was too fast. One moment…",
  notStored: "The server cannot save just now. The teacher's terminal says why.",
  needsKey: "This page needs the teacher's key. Open the link that the server printed.",
  noSuchLesson: "That lesson is no longer there.",

  offline: "No connection. Nothing is lost. Trying again…",
  notSent: "That did not count. Wait for the connection, and try again.",
  notAnswered: "The server did not answer. Wait for the connection, and try again.",
  sending: "Sending…",
  points: (points: number): string => `${points} points`,
  joined: (pupils: number): string =>
    pupils === 1 ? "1 pupil is here" : `${pupils} pupils are here`,
  doneOf: (done: number, pupils: number): string => `${done} of ${pupils} done`,
  replay: "Once more",
  paused: "Paused",
  ended: "The lesson is over",

  firstName: "Your first name",
  join: "Join",
  goOnAs: (name: string): string => `Continue as ${name}`,
  welcome: (name: string): string => `You are in, ${name}!`,
  waitForStart: "Your teacher will start soon.",
  waitForOthers: "Wait for the others.",
  waitForNext: "Your teacher starts the next word.",
  timeUp: "Time is up",
  allDone: "All done!",
  removed: "Your teacher has taken you out of this lesson.",
  nextPupil: "Next pupil",
  joinAgain: "Join again",
  handOver: (name: string): string =>
    `Pass this device to the next pupil? ${name}'s results are kept.`,

  solvedBy: (solved: number, pupils: number): string => `Solved by ${solved} of ${pupils}`,
  leaders: "In the lead",
  joiningClosed: "Joining is closed",

  keepPrivate: "This page shows the answers, so keep it off the projector.",
  openProjector: "Open the projector's page",
  joinAt: "Pupils join at",
  howToPlay: (words: number): string =>
    `How will the class play ${words === 1 ? "the word" : `the ${words} words`}?`,
  paces: { own: "At their own pace", together: "Together" },
  paceHelp: {
    own: "Each pupil plays through the words.",
    together: "You start each word, and the projector shows the leaders.",
  },
  reveal: "Show the answer",
  awaitsTeacher: "Pupils may still be joining, so this word stays open until you show the answer.",
  skip: "Skip this word",
  pause: "Pause",
  resume: "Resume",
  end: "End the lesson",
  reallyEnd: "End the lesson? Words that are not finished do not count.",
  closeJoining: "Close joining",
  openJoining: "Open joining",
  withoutDevice: (pupils: number): string => `Passed their device on: ${pupils}`,
  removeNonPlayers: "Remove all who have not played",
  reallyRemoveNonPlayers: (pupils: number): string =>
    `Remove ${pupils === 1 ? "1 pupil who has" : `${pupils} pupils who have`} not played?`,
  canRejoin: "They can join again, unless you close joining.",
  replayHardest: "Replay the hardest words",
  word: "Word",
  pupil: "Pupil",
  words: "Words, the hardest first",
  pupils: "Pupils",
  mistakes: "Commonest mistakes",
  gradeHelp: "Known: solved with no hint and at most two misses. Shaky: any other solved word.",
  playing: "Playing",
  hints: (hints: number): string => hints === 1 ? "1 hint" : `${hints} hints`,
  knownInReplay: (known: number, pupils: number): string =>
    `In the replay, ${known} of ${pupils} knew it`,
  nobodyYet: "Nobody has joined yet.",
  rename: "Rename",
  remove: "Remove",
  reallyRemove: (name: string): string => `Remove ${name}? Their results no longer count.`,
  sameAs: "Same pupil as…",
  merge: "Merge",
  reallyMerge: (name: string, kept: string): string => `Merge ${name} into ${kept}?`,
  mergeHelp: "Where both played a word, the first result counts. This cannot be undone.",
  downloadCsv: "Results as CSV",
  downloadPractice: "List for next week",
  /** Prefixes for the names of downloaded files. */
  files: { results: "results", practice: "practice" },
  nextLesson: "Next lesson",
  otherWords: "With other words",
  sameWords: "With the same words",
  reallyStartNew: "Change the lesson? Everyone joins again, and these results are kept.",
  stillRunning: (pupils: number): string =>
    `The current lesson is not over, and has ${pupils} ${pupils === 1 ? "pupil" : "pupils"}.`,
  earlier: "Earlier lessons",
  thisLesson: "Back to this lesson",
  continueLesson: "Continue this lesson",
  erase: "Erase the lesson",
  reallyErase: "Erase this lesson, with its names and results? That cannot be undone.",
  noAnswer: "The server did not answer. Check whether it worked before you try again.",
};

/** What every other language must provide too. */
export type LessonTexts = typeof enLesson;
