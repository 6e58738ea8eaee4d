import type { Rules } from "../../core/rules.ts";
import { isLetter } from "../../text/text.ts";
import { bestGuess } from "../search/best_guess.ts";
import type { Search } from "../search/search.ts";
import type { Searches } from "../search/searches.ts";
import type { Board, Strategy } from "./strategy.ts";

/** A position of n candidates is searched again once n² / this many of them have been played. */
const REPLAN_DIVISOR = 2000;

/** A position that has come up, the guess made in it, and where that led, by pattern. */
interface SearchedPosition {
  members: Int32Array;
  guess: string;
  /** How many of the members have been played since the guess was chosen. */
  played: number;
  next: Map<string, SearchedPosition>;
}

function isStale({ members: { length }, played }: SearchedPosition): boolean {
  return played >= Math.min(length / 2, length ** 2 / REPLAN_DIVISOR);
}

/** Plays the words of one length, and keeps its decisions as a tree. */
class Planner {
  readonly #search: Search;
  readonly #rules: Rules;
  /** By word: how many times it can still come. A list may have a word twice. */
  readonly #left: Int32Array;
  readonly #roots = new Map<string, SearchedPosition>();
  /** The nodes of the game in progress. */
  #path: SearchedPosition[] = [];

  constructor(search: Search, rules: Rules) {
    this.#rules = rules;
    this.#search = search;
    this.#left = search.lexicon.copies.slice();
  }

  guess({ pattern, guesses, misses }: Board): string | undefined {
    const { lexicon } = this.#search;
    if (guesses.length === 0) this.#path = [];
    if (this.#path.length < guesses.length) return undefined; // Nothing has fitted for a while.
    const parent = this.#path.at(-1);
    const siblings = parent?.next ?? this.#roots;
    let node = siblings.get(pattern);
    if (!node || isStale(node)) {
      const fitting = node?.members ??
        (parent ? lexicon.narrow(parent.members, parent.guess, pattern) : lexicon.everyWord());
      const members = fitting.filter((word) => this.#left[word] > 0);
      if (members.length === 0) return undefined;
      const found = guesses.filter((guess) => isLetter(guess) && pattern.includes(guess)).length;
      const position = { members, lives: this.#rules.maxMisses - misses, found };
      const { guess } = bestGuess(this.#search, position, guesses);
      node = { members, guess, played: 0, next: node?.guess === guess ? node.next : new Map() };
      siblings.set(pattern, node);
    }
    this.#path.push(node);
    return node.guess;
  }

  /** Rules out the word of the game just played. */
  drop(word: string): void {
    const id = this.#search.lexicon.wordId(word);
    if (id === undefined || --this.#left[id] !== 0) return;
    // The tree partitions the words, so exactly the nodes on this game's path contain the word.
    for (const node of this.#path) node.played += node.guess === word ? Infinity : 1;
  }
}

/**
 * Plays by a search of limited width. Its budgets are in work, not time, so it is deterministic.
 */
export function searchStrategy(
  searches: Searches,
  { remembers }: { remembers: boolean },
): Strategy {
  const planners = new Map<Search, Planner>();
  let planner: Planner | undefined;
  return {
    guess(board: Board): string | undefined {
      if (board.guesses.length === 0) {
        const search = searches.for(board.pattern);
        if (search && !planners.has(search)) {
          planners.set(search, new Planner(search, searches.rules));
        }
        planner = search && planners.get(search);
      }
      return planner?.guess(board);
    },
    reveal(word: string): void {
      if (remembers) planner?.drop(word);
    },
  };
}
