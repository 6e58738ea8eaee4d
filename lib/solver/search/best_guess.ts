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

/** The guess that the search's last move stands for. `tried` are the game's guesses so far. */
export function spellMove(
  { lexicon, move }: Search,
  { members }: Position,
  tried: readonly string[],
): string {
  const { words, letters, distinct } = lexicon;
  // If lives run out, the words with the most letters to find are the dearest to lose.
  if (move === WORDS) return words[members.reduce((a, b) => distinct[b] > distinct[a] ? b : a)];
  if (move !== SHARED_LETTER) return letters[move];
  return [...words[members[0]]].find((letter) =>
    !tried.includes(letter) && splitsNothing(lexicon, members, lexicon.letterId(letter)!)
  )!;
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
  const { lexicon } = search;
  const { members, lives } = position;
  const letter = isLetter(guess) ? lexicon.letterId(guess) : undefined;
  if (letter !== undefined) {
    const showing = tried.includes(guess) && lexicon.column(letter, members)[members[0]] !== ABSENT;
    return showing ? members.length + search.cost(position) : search.costOfLetter(position, letter);
  }
  const guessed = lexicon.wordId(guess);
  const rest = {
    ...position,
    members: members.filter((word) => word !== guessed),
    lives: lives - 1,
  };
  return members.length + (rest.members.length === 0 ? 0 : search.cost(rest));
}

/** What `work` gives, or undefined if `shouldStop` stops the search first. */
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
