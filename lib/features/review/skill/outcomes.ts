import { Game } from "../../../core/game.ts";
import type { Rules } from "../../../core/rules.ts";
import { expectedPoints } from "../../../solver/search/best_guess.ts";
import type { Lexicon } from "../../../solver/search/lexicon.ts";
import { Search } from "../../../solver/search/search.ts";
import { isLetter } from "../../../text/text.ts";
import type { Guessed } from "../judging/replay.ts";

/** One way in which a guess could have gone. */
export interface GuessOutcome {
  /** The words that lead to this outcome. */
  members: Int32Array;
  /** Its chance, given the words already played. */
  chance: number;
  /** The mean final points that good play expects after it. */
  value: number;
}

/** A guess that was made, with every way in which it could have gone. */
export interface Gamble {
  /** Only the outcomes whose chance is above zero. */
  outcomes: GuessOutcome[];
  actual: GuessOutcome;
}

/** What good play expects from a game in progress, if the word is one of `members`. */
export type Valuer = (members: Int32Array, game: Game) => number;

/** A cached position, with its children by guess. Solvers mostly repeat their openings. */
interface OddsNode extends Omit<GuessOutcome, "chance"> {
  next: Map<string, OddsNode[]>;
}

function weightOf(members: Int32Array, left: Int32Array): number {
  let weight = 0;
  for (let at = 0; at < members.length; at++) weight += left[members[at]];
  return weight;
}

/** Replays games of one word length, and works out the odds of each guess. */
export class OddsTree {
  readonly #lexicon: Lexicon;
  readonly #rules: Rules;
  readonly #valueOf: Valuer;
  readonly #root: OddsNode;

  constructor(lexicon: Lexicon, rules: Rules, valueOf: Valuer) {
    this.#lexicon = lexicon;
    this.#rules = rules;
    this.#valueOf = valueOf;
    this.#root = this.#nodeAfter(lexicon.everyWord(), []);
  }

  /** The value of a game before its first guess. */
  get openingValue(): number {
    return this.#root.value;
  }

  /** The game's guesses with their odds. `left` says how many times each word could still come. */
  replay({ word, guesses }: Guessed, left: Int32Array): Gamble[] {
    const hidden = this.#lexicon.wordId(word)!;
    let node = this.#root;
    return guesses.map((_, at): Gamble => {
      const total = weightOf(node.members, left);
      const children = this.#childrenOf(node, guesses.slice(0, at + 1));
      const outcomes = children.map((child) => {
        return { ...child, chance: weightOf(child.members, left) / total };
      });
      const actual = children.findIndex(({ members }) => members.includes(hidden));
      node = children[actual];
      return { outcomes: outcomes.filter(({ chance }) => chance > 0), actual: outcomes[actual] };
    });
  }

  /** The positions that the last of `guesses` can lead to from `node`. */
  #childrenOf(node: OddsNode, guesses: readonly string[]): OddsNode[] {
    const guess = guesses.at(-1)!;
    if (!node.next.has(guess)) {
      const parts = this.#split(node.members, guess);
      node.next.set(guess, parts.map((members) => this.#nodeAfter(members, guesses)));
    }
    return node.next.get(guess)!;
  }

  /** Groups the members by what the referee would answer to `guess`. */
  #split(members: Int32Array, guess: string): Int32Array[] {
    const lexicon = this.#lexicon;
    const letter = isLetter(guess) ? lexicon.letterId(guess) : undefined;
    const named = this.#rules.lettersOnly ? undefined : lexicon.wordId(guess);
    const placings = letter === undefined ? undefined : lexicon.column(letter, members);
    const parts = Map.groupBy(members, (word) => placings ? placings[word] : word === named);
    return Array.from(parts.values(), (part) => Int32Array.from(part));
  }

  #nodeAfter(members: Int32Array, guesses: readonly string[]): OddsNode {
    // Every member gives the same answers, so any one can stand for the hidden word.
    const game = new Game(this.#lexicon.words[members[0]], this.#rules);
    for (const guess of guesses) game.guess(guess);
    const value = game.outcome ? game.points : this.#valueOf(members, game);
    return { members, value, next: new Map() };
  }
}

/** The value of a guess's actual outcome, minus the expected value over all its outcomes. */
export function luckOf({ outcomes, actual }: Gamble): number {
  return actual.value - outcomes.reduce((mean, { chance, value }) => mean + chance * value, 0);
}

/**
 * Only positions with at most this many candidates get the wider search. Searching the larger ones
 * as `builtin:optimal` does takes many times as long, and narrows an interval by under a tenth.
 */
const FEW_CANDIDATES = 100;
const WIDER = 3;

/** Values positions by a quick search, whose answers do not depend on earlier calls. */
export function makeValuer(lexicon: Lexicon, rules: Rules): Valuer {
  const searches = new Map<number, Search>();
  return (members, { guesses, hits, misses, repeats }) => {
    const width = members.length <= FEW_CANDIDATES ? WIDER : 1;
    if (!searches.has(width)) searches.set(width, new Search(lexicon, width, rules));
    const position = { members, lives: rules.maxMisses - misses, found: hits - repeats };
    return expectedPoints(searches.get(width)!, position, guesses);
  };
}
