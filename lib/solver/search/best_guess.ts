import { isLetter } from "../../text/text.ts";
import { ABSENT, type Lexicon } from "./lexicon.ts";
import { type Position, type Search, SearchStopped, SHARED_LETTER, WORDS } from "./search.ts";

/** A guess, and the least cost of its position. */
export interface Choice {
  guess: string;
  cost: number;
}

/** The position before the first guess. */
export function opening(lexicon: Lexicon, lives: number): Position {
  return { members: lexicon.everyWord(), lives, found: 0 };
}

/** Whether every candidate has `letter` in the same places, or lacks it. */
export function splitsNothing(lexicon: Lexicon, members: Int32Array, letter: number): boolean {
  const column = lexicon.column(letter, members);
  return members.every((word) => column[word] === column[members[0]]);
}

/** Turns the search's last move into a guess. `tried` are the game's guesses so far. */
export function spellMove(
  { lexicon, rules, costs, move }: Search,
  { members, lives }: Position,
  tried: readonly string[],
): string {
  const { words, letters, distinct } = lexicon;
  const sharedLetter = (): string | undefined =>
    [...words[members[0]]].find((letter) =>
      !tried.includes(letter) && splitsNothing(lexicon, members, lexicon.letterId(letter)!)
    );
  if (move === SHARED_LETTER || (move === WORDS && rules.lettersOnly)) return sharedLetter()!;
  // If lives run out, the words with the most hidden letters cost the most to lose.
  if (move === WORDS) return words[members.reduce((a, b) => distinct[b] > distinct[a] ? b : a)];
  // Where hits are free, the search assumes that the shared letters are guessed before a loss.
  const mustShare = lives === 1 && costs.hit === 0 && costs.hiddenLetter > 0;
  return (mustShare && sharedLetter()) || letters[move];
}

/** The best guess that a search can find. */
export function bestGuess(search: Search, position: Position, tried: readonly string[]): Choice {
  const cost = search.cost(position);
  return { guess: spellMove(search, position, tried), cost };
}

/** The position's least cost if the next guess is `guess`, however poor that is. */
export function costOfGuess(
  search: Search,
  position: Position,
  tried: readonly string[],
  guess: string,
): number {
  const { lexicon, rules, costs } = search;
  const { members, lives } = position;
  const letter = isLetter(guess) ? lexicon.letterId(guess) : undefined;
  if (letter !== undefined && !tried.includes(guess)) return search.costOfLetter(position, letter);
  const showing = letter !== undefined && lexicon.column(letter, members)[members[0]] !== ABSENT;
  if (showing && !rules.lettersOnly) return members.length * costs.hit + search.cost(position);

  const named = rules.lettersOnly ? undefined : lexicon.wordId(guess);
  const missed = members.filter((word) => word !== named);
  const rest = missed.length && search.cost({ ...position, members: missed, lives: lives - 1 });
  return (members.length - missed.length) * costs.hit + missed.length * costs.miss + rest;
}

/** Returns the result of `work`, or undefined if `shouldStop` stops the search first. */
export function unlessStopped<T>(
  search: Search,
  shouldStop: () => boolean,
  work: () => T,
): T | undefined {
  search.shouldStop = shouldStop;
  try {
    return work();
  } catch (error) {
    if (error instanceof SearchStopped) return undefined;
    throw error;
  } finally {
    search.shouldStop = undefined;
  }
}

/**
 * The mean final points over a position's candidates, if the search plays the game on from there.
 * `tried` are the game's guesses so far. A repeated hit is charged as in a game that is won.
 */
export function expectedPoints(
  search: Search,
  position: Position,
  tried: readonly string[],
): number {
  const { lexicon, rules, costs } = search;
  const { members, lives } = position;
  let ceiling = 0;
  for (const word of members) ceiling += costs.ceiling(lexicon.distinct[word]);
  const misses = rules.maxMisses - lives;
  const spent = (tried.length - misses) * costs.hit + misses * costs.miss;
  return (ceiling - search.cost(position)) / members.length - spent;
}
