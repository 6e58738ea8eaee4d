import { Game } from "../../../core/game.ts";
import { HIRSIPUUTIN_RULES } from "../../../core/rules.ts";
import { isLetter } from "../../../text/text.ts";
import { lettersToOffer } from "./alphabet.ts";
import { cached } from "./grouping.ts";
import { nonLettersOf, withoutAccents } from "./letters.ts";
import type { GameSetup, Topic, Word } from "./setup.ts";

/** Where a round's word comes from. */
export type WordSource =
  | { kind: "list"; topic: number }
  | { kind: "daily"; day: number }
  | { kind: "friend" };

/** On the evil level, the computer switched away from the word `from` at the player's `guess`. */
export interface Dodge {
  readonly from: string;
  readonly guess: string;
}

/** One word being guessed. */
export interface WordRound {
  readonly word: Word;
  readonly source: WordSource;
  readonly attempts: number;
  /** Letters and whole words, as keys. */
  readonly guesses: readonly string[];
  readonly hinted: boolean;
  readonly clueShown: boolean;
  /** Set only in an evil round, whose `word` is the computer's current word. */
  readonly dodges?: readonly Dodge[];
  /** Whether e finds é. The keys of `word` then have no accents. */
  readonly lenient?: boolean;
  /**
   * Whether a wrong solution costs one attempt instead of the round, and other text that the list
   * has for the clue costs nothing.
   */
  readonly forgiving?: boolean;
  /** The letter that the latest hint named. */
  readonly hint?: string;
  /** Whether this is a friend's word that was played before, and so does not change the tally. */
  readonly repeated?: boolean;
  /** The solutions that were not right, as they were typed. */
  readonly typed?: readonly string[];
}

/** The round as the rules see it. */
export function gameOf(
  { word, attempts, guesses, forgiving }: Pick<
    WordRound,
    "word" | "attempts" | "guesses" | "forgiving"
  >,
): Game {
  const game = new Game(
    word.keys,
    { ...HIRSIPUUTIN_RULES, maxMisses: attempts, wrongWord: forgiving ? "miss" : "lose" },
    nonLettersOf(word.keys),
  );
  for (const guess of guesses) game.guess(guess);
  return game;
}

/** Whether the game was lost at once, by a wrong solution. */
export function endedByWrongSolution({ outcome, guesses, rules }: Game): boolean {
  return outcome === "lost" && rules.wrongWord === "lose" && !isLetter(guesses[guesses.length - 1]);
}

/** Whether one of the round's guesses was a wrong solution. */
export function hasWrongSolution({ guesses, word }: WordRound): boolean {
  return guesses.some((guess) => !isLetter(guess) && guess !== word.keys);
}

/**
 * The topic shown to the player. An evil round shows the chosen topic and not the word's own,
 * because the computer may switch to a word of another topic.
 */
export function shownTopic(
  { word, source, dodges }: WordRound,
  { topics }: GameSetup,
): Topic | undefined {
  if (source.kind === "friend") return undefined;
  if (dodges && source.kind === "list") return source.topic > 0 ? topics[source.topic] : undefined;
  return topics.slice(1).find(({ name }) => name === word.topic);
}

/** A word as a lenient round plays it. */
export const lenientWord: (word: Word) => Word = cached((word) => ({
  ...word,
  keys: withoutAccents(word.keys),
}));

const lenientWords = cached((words: readonly Word[]) => words.map(lenientWord));

/** The words that a player who knew the list would consider in this round. */
export function candidateWordsOf(round: WordRound, setup: GameSetup): readonly Word[] {
  const { source } = round;
  const topic = shownTopic(round, setup) ?? setup.topics[source.kind === "list" ? source.topic : 0];
  const words = source.kind === "friend" ? setup.known : topic.words;
  return round.lenient ? lenientWords(words) : words;
}

/** The list's alphabet, without its accented letters if the round is lenient. */
export function alphabetIn({ lenient }: WordRound, { alphabet }: GameSetup): readonly string[] {
  return lenient ? [...new Set(alphabet.map(withoutAccents))] : alphabet;
}

/** The letters on the round's keyboard. They always suffice to spell its word. */
export function keyboardOf(round: WordRound, setup: GameSetup): string[] {
  const letters = lettersToOffer(round.word.keys, alphabetIn(round, setup), setup.known);
  return round.lenient ? [...new Set(letters.map(withoutAccents))] : letters;
}
