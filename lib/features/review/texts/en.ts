import { SCORE_TEXTS } from "../../../core/run/summary.ts";
import { counted, grouped } from "../../../text/text.ts";

type Heading = [title: string, caption: string];

/** A review in English, which the terminal and the saved page use. A `rival` is a built-in solver. */
export const reviewEn = {
  ...SCORE_TEXTS,
  games: (count: number): string => counted(count, "game"),
  letters: (count: number): string => counted(count, "letter"),
  guesses: (count: number): string => counted(count, "guess", "guesses"),

  habits: {
    ruledOut: [
      "letter tried or ruled out",
      "Do not guess a letter twice, or one that is in none of the words that still fit.",
    ],
    noSplit: [
      "letter that tells nothing",
      "All the words that still fitted had it in the same places. Guess one that tells them apart.",
    ],
    cannotFit: [
      "word that cannot fit",
      "Check a word against the board and the misses before naming it.",
    ],
    tooEarly: [
      "word guessed too early",
      "Too many words still fitted. Narrow them down with a letter first.",
    ],
    tooLate: ["word guessed too late", "Name the word as soon as only one or two can fit."],
    notALetter: [
      "guess that is not a letter",
      "These rules take only one letter at a time. Anything else is a miss.",
    ],
    dictionaryWord: [
      "word from the dictionary",
      "No secret is in the dictionary, so naming one of its words always misses.",
    ],
    weaker: [
      "weaker letter",
      "For each letter, group the words that still fit by where it would show. Pick the letter that leaves the smallest groups.",
    ],
    unlikely: [
      "less likely letter",
      "Learn which letters go together in the dictionary, and not only its whole words.",
    ],
  },
  /**
   * These replace the advice for `ruledOut` on unseen words, and for `weaker` where only misses
   * cost.
   */
  triedAdvice: "Leave out the letters already tried.",
  safeLetterAdvice:
    "Only misses count here, so prefer a letter that most fitting words have and that tells them apart.",

  score: "Score",
  won: "Won",
  outOf: (games: number): string => `of ${counted(games, "game")}`,
  skill: ["Skill", "the score with average luck"],
  luck: ["Luck", "what easy or hard words added"],

  /**
   * `why` is in English. Other languages ignore it, and give the reason that applies in the
   * playground.
   */
  noSkill: (why: string): string => `There is no skill estimate, as ${why}.`,
  unfinished: (hadFault: boolean, score: number, games: number): string =>
    `The run ${hadFault ? "had a fault" : "was interrupted"}, and scored ${score}. ` +
    `The rest of this review covers only its ${counted(games, "finished game")}.`,
  repeatLosses: (games: number): string =>
    "The 32nd repeat of a letter that is already showing loses the game. " +
    `That is how ${counted(games, "game was", "games were")} lost.`,
  notes: {
    estimate: "The chances are estimates, which builtin:unseen makes from the dictionary alone.",
    remembers: "This solver rules out the words already played, and the review allows for that.",
    noList: "This solver was not sent the list, but is judged as if it knew it.",
    rough: "Some large positions were judged by a narrow search, so their losses are rough.",
  },

  thisSolver: "this solver",
  rivals: ["On the same words", "How this solver and the built-in ones scored."],
  finishedOnly: "On just the finished games",
  band: "With other words, its score would very likely (95%) be in the band.",
  habitChart: "What to fix first",
  habitCaptions: {
    search:
      "About how many points of score each kind of mistake cost you. Bad luck does not count as a mistake.",
    estimate:
      "About how many extra misses per word each kind of mistake cost you. Bad luck does not count as a mistake.",
  },
  gapChart: (rival: string): Heading => [
    `Gap to ${rival}, by word length`,
    `How much more builtin:${rival} scored on the words of each length. A negative number means that this solver did better.`,
  ],
  missesChart: ["Misses by length", "Misses per word, so a shorter bar is better."],
  winsChart: ["Wins by length", "The share of games won."],
  thinBars: (rival: string): string =>
    `The thin bars and the brackets show builtin:${rival} on the same words.`,

  positions: "Guesses to learn from",
  positionCaptions: {
    search:
      "On these boards another guess was better, on average over the words that still fitted.",
    estimate: "On these boards another letter was much likelier to be in the word.",
  },
  noMistakes: {
    search: "No guess was worse than the best that the search could find.",
    estimate:
      "By builtin:unseen's estimates, no guess was much less likely to hit than the best letter.",
  },
  /** Shown after the figure `total`. */
  positionCosts: {
    search: (games: number, total: string): string =>
      `${total === "1" ? "point" : "points"} of score lost, in ${counted(games, "game")}`,
    estimate: (games: number, _total: string): string =>
      `extra misses, in ${counted(games, "game")}`,
  },
  alsoGuessed: (guesses: string): string => `Also guessed here: ${guesses}`,
  /** Shown before the word. */
  stepThrough: "Step through",
  morePositions: "Show more guesses",

  lostWords: "Lost words",
  lostCaption: (lost: number, rival: string, winnable: number): string =>
    `This solver lost ${counted(lost, "game")}, and builtin:${rival} won ${grouped(winnable)} ` +
    "of those. The letters in red were never found.",
  rivalEnding: (rival: string, won: boolean): string =>
    `builtin:${rival} ${won ? "won it" : "lost it too"}`,
  moreLostWords: "Show more lost words",

  blank: "blank",
  missed: "Missed",
  noMisses: "No misses",
  guessed: "Guessed",
  better: { search: "Better", estimate: "Likelier" },
  gainUnits: {
    points: "more points in this game",
    wins: "more chance of a win",
    misses: "fewer misses in this game",
  },
  chanceToHit: (share: string): string => `about ${share} to hit`,
  /** `sureMiss` describes a guess that could not hit, but cost nothing. */
  verdicts: {
    sound: "as good as any",
    sureMiss: "sure to miss, though it cost nothing here",
    closeToOdds: "a reasonable guess",
    notJudged: "not judged",
  },
  wordsFit: (count: string): string => `${count} ${count === "1" ? "word fits" : "words fit"}`,

  everyGame: "Every game, move by move",
  /** Each is shown after its two arrow keys. */
  keys: ["step through a game.", "move in the list."],
  find: "Find",
  word: "word",
  show: "Show",
  orders: { costliest: "Costliest first", played: "In the order played", lost: "Lost games only" },
  noMatch: "No game matches.",
  matches: (games: number, lossUnit: string): string =>
    `${counted(games, "game")}, with what their mistakes cost (${lossUnit}).`,
  lossUnits: { points: "points lost", wins: "wins lost", misses: "extra misses" },
  gameList: "Games",
  lostTag: "lost",

  gameResults: (game: number, own: string, rival: string, theirs: string): string =>
    `Game ${game}: ${own}. builtin:${rival} ${theirs}.`,
  result: (won: boolean): string => won ? "won" : "lost",
  /** These two are shown after a result. */
  forPoints: (points: number): string => `for ${counted(points, "point")}`,
  withMisses: (misses: number): string => `with ${counted(misses, "miss", "misses")}`,
  livesLeft: (lives: number): string => `${counted(lives, "life", "lives")} left`,
  previous: "Previous",
  next: "Next",
  moveOf: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  theEnd: "The end",
  ending: (won: boolean): string => won ? "Won" : "Lost",
  moves: "Moves",
  columns: {
    search: ["Board", "Words", "Guess", "Better", "Loss", "Why"],
    estimate: ["Board", "Chance", "Guess", "Likelier", "Its chance", "Why"],
  },
  hit: (isHit: boolean): string => isHit ? "hit" : "miss",
};

/** What every other language must provide too. */
export type ReviewTexts = typeof reviewEn;
