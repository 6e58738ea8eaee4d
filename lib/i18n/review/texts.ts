// What a review says. The terminal and the saved page use the English; the playground, any.

type ByScoring<Text> = Record<"points" | "wins" | "misses", Text>;
/** A review judges by a search of the list or, on unseen words, by an estimate. */
type ByBasis<Text> = Record<"search" | "estimate", Text>;
type Heading = [title: string, caption: string];

/** The kinds of mistake. `unlikely` is a weaker letter, as an estimate judges it. */
type HabitKind =
  | "ruledOut"
  | "noSplit"
  | "cannotFit"
  | "tooEarly"
  | "tooLate"
  | "notALetter"
  | "dictionaryWord"
  | "weaker"
  | "unlikely";

/** All of a review's texts in one language. A `rival` is a built-in solver's name. */
export interface ReviewTexts {
  /** Gives a figure that is written in English, such as `1,024.5`, this language's separators. */
  figure(english: string): string;
  games(count: number): string;
  letters(count: number): string;
  guesses(count: number): string;

  habits: Record<HabitKind, [name: string, advice: string]>;
  /** Advice for a ruled-out letter where no list is known, and a weaker one where only misses cost. */
  triedAdvice: string;
  safeLetterAdvice: string;

  score: string;
  scoreInWords: ByScoring<(figure: string) => string>;
  range(low: string, high: string): string;
  won: string;
  outOf(games: number): string;
  skill: Heading;
  luck: Heading;

  /** `why` is English. Other languages give the reason that the playground's runs can have. */
  noSkill(why: string): string;
  unfinished(hadFault: boolean, score: number, games: number): string;
  repeatLosses(games: number): string;
  notes: Record<"estimate" | "remembers" | "noList" | "rough", string>;

  thisSolver: string;
  rivals: Heading;
  finishedOnly: string;
  band: string;
  habitChart: string;
  habitCaptions: ByBasis<string>;
  gapChart(rival: string): Heading;
  missesChart: Heading;
  winsChart: Heading;
  thinBars(rival: string): string;

  positions: string;
  positionCaptions: ByBasis<string>;
  noMistakes: ByBasis<string>;
  /** Stands after the figure `total`. */
  positionCosts: ByBasis<(games: number, total: string) => string>;
  alsoGuessed(guesses: string): string;
  /** Stands before the word. */
  stepThrough: string;
  morePositions: string;

  lostWords: string;
  lostCaption(lost: number, rival: string, winnable: number): string;
  rivalEnding(rival: string, won: boolean): string;
  moreLostWords: string;

  blank: string;
  missed: string;
  noMisses: string;
  guessed: string;
  better: ByBasis<string>;
  gainUnits: ByScoring<string>;
  chanceToHit(share: string): string;
  /** `sureMiss` is said of a guess that could not hit, where that cost nothing. */
  verdicts: Record<"sound" | "sureMiss" | "closeToOdds" | "notJudged", string>;
  wordsFit(count: string): string;

  everyGame: string;
  /** Each stands after its two arrow keys. */
  keys: [sideways: string, upAndDown: string];
  find: string;
  word: string;
  show: string;
  orders: Record<"costliest" | "played" | "lost", string>;
  noMatch: string;
  matches(games: number, lossUnit: string): string;
  lossUnits: ByScoring<string>;
  gameList: string;
  lostTag: string;

  gameResults(game: number, own: string, rival: string, theirs: string): string;
  result(won: boolean): string;
  /** Each stands after a result. */
  forPoints(points: number): string;
  withMisses(misses: number): string;
  livesLeft(lives: number): string;
  previous: string;
  next: string;
  moveOf(move: number, moves: number): string;
  theEnd: string;
  ending(won: boolean): string;
  moves: string;
  columns: ByBasis<string[]>;
  hit(isHit: boolean): string;
}
