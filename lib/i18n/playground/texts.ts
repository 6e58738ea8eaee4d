// What the playground says, in each of the game's languages.

/** The ideas that lead to a good solver. */
export type StepName = "order" | "count" | "filter" | "name" | "split" | "neighbours";

/** What can go wrong in a student's code, as far as plain words differ. */
export type Mishap =
  | "syntax"
  | "indentation"
  | "name"
  | "type"
  | "index"
  | "key"
  | "value"
  | "attribute"
  | "division"
  | "recursion"
  | "memory"
  | "import"
  | "input"
  | "exit"
  | "misfit"
  | "noGuess"
  | "timeout"
  | "other";

/** Why the server would not let a player start. */
export type EntryBar = "organiser" | "deadline" | "noAttempts";

/** All of the playground's texts in one language. */
export interface PlaygroundTexts {
  title: string;
  language: string;
  needsScript: string;
  leaderboard: string;
  game: string;
  credits: string;
  loading: string;
  unreachable: string;
  retry: string;

  task(rules: { lives: number; lettersOnly: boolean }): string;
  scorings: Record<"points" | "wins" | "misses", string>;
  unseen: string;
  noList: string;

  code: string;
  codeLanguage: string;
  editorKeys: string;
  run: string;
  stop: string;
  tryWord: string;
  word: string;
  anyWord: string;
  notAWord: string;
  notListed(word: string): string;
  count: string;
  seed: string;
  badNumbers(most: number): string;
  open: string;
  download: string;
  starter: string;
  notSaved: string;
  files: Record<"kind" | "size" | "encoding", (name: string) => string>;
  sameGames: string;

  activities: Record<"python" | "starting" | "reviewing" | "trial", string>;
  played(done: number, total: number): string;
  slowStart: string;
  stopped: string;
  noPython: string;
  crashed: string;

  line(line: number): string;
  mishaps: Record<Mishap, string>;
  where(word: string | undefined, board: string): string;
  details: string;
  printed: string;
  printedTooMuch: string;

  score: string;
  skill: string;
  skillMeaning: string;
  won(won: number, games: number): string;
  sinceLast(change: string): string;
  ladder: string;
  you: string;
  cost(score: number): string;
  example(board: string, guess: string, better: string): string;
  watch(word: string): string;
  review: string;

  arguments: string;
  guessed(guess: string, hit: boolean): string;
  repeated(guess: string): string;
  ending(word: string, won: boolean, misses: number): string;

  steps: string;
  stepTexts: Record<StepName, [title: string, idea: string]>;
  target(score: number): string;
  reached: string;
  fromScratch: string;

  runs: string;
  noRuns: string;
  notRun: string;
  otherWords: string;
  inEditor: string;
  restore: string;

  signIn: string;
  token: string;
  tokenHelp: string;
  badToken: string;
  signOut: string;
  enter: string;
  yourName: string;
  attemptsLeft(left: number | null): string;
  entryTerms(games: number): string;
  bars: Record<EntryBar, string>;
  confirm: string;
  cancel: string;
  noAttemptUsed: string;
  attemptUsed: string;
  contestChanged: string;
  connectionLost: string;
  serverSaid: string;
  inContest: string;
  reallyStop: string;
  stopWarning: string;
  goOn: string;
  entered: string;
  seeRank: string;
}
