import { Game } from "../../../core/game.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Run } from "../../../core/run/run.ts";
import { lengthOf, type Lexicon } from "../../../solver/search/lexicon.ts";
import type { Position } from "../../../solver/search/search.ts";
import { isLetter } from "../../../text/text.ts";
import type { Situation } from "./results.ts";

/** A word, with its place in the run. */
export interface DealtWord {
  index: number;
  /** Which of the solver's processes plays it. Each has its own memory. */
  job: number;
  word: string;
}

/** A dealt word whose game has finished. */
export interface DealtGame extends DealtWord {
  guesses: readonly string[];
}

/** A guess from a game, and what the solver knew when it made it. */
export interface Turn extends Situation {
  /** The game's earlier guesses. */
  tried: readonly string[];
  lives: number;
  /** How many distinct letters were showing. */
  found: number;
  guess: string;
  hit: boolean;
  /** The pattern after the guess. */
  result: string;
  /** The game's points, if this guess lost it by being one repeated hit too many. */
  forfeit: number | null;
}

/** A turn, with the dictionary's words that fitted it. */
export interface ListedTurn extends Turn {
  /** The position as a solver without memory sees it. */
  position: Position;
}

/** A game played again against a lexicon. */
export interface ListedGame {
  index: number;
  turns(): Generator<ListedTurn>;
  /** Whether the same job's earlier games left this word unplayed. Valid until the next game. */
  isUnplayed(word: number): boolean;
}

/** A run's finished games, each with the job that it was dealt to. */
export function dealGames({ games, words, jobs }: Run): DealtGame[] {
  let planned = -1;
  return games.map(({ word, guesses }, index): DealtGame => {
    planned = words.indexOf(word, planned + 1);
    return { index, job: planned % jobs, word, guesses };
  });
}

/** Groups words or games by length, keeping their order. Lengths are searched independently. */
export function byLength<Dealt extends DealtWord>(dealt: readonly Dealt[]): Map<number, Dealt[]> {
  return Map.groupBy(dealt, ({ word }) => lengthOf(word));
}

/** What a solver did with a word. */
export type Guessed = Pick<DealtGame, "word" | "guesses">;

/** Whether `start` is a prefix of `games`, with the same words and guesses. */
export function startsWithGames(games: readonly Guessed[], start: readonly Guessed[]): boolean {
  return start.length <= games.length &&
    start.every(({ word, guesses }, at) =>
      word === games[at].word && guesses.join("\n") === games[at].guesses.join("\n")
    );
}

/** A game's turns, from playing its guesses again. */
export function turnsOf({ word, guesses }: DealtGame, rules: Rules): Turn[] {
  const game = new Game(word, rules);
  let missed: readonly string[] = [];
  return guesses.map((guess, at) => {
    const { pattern, misses, hits, repeats } = game;
    const before = { pattern, missed, lives: rules.maxMisses - misses, found: hits - repeats };
    const hit = game.guess(guess);
    if (!hit) missed = [...missed, guess];
    const forfeit = hit && game.outcome === "lost" ? game.points : null;
    return { ...before, tried: guesses.slice(0, at), guess, hit, result: game.pattern, forfeit };
  });
}

/** Plays games of one length again, keeping track of the words that fit and of those used up. */
export class ListedReplay {
  readonly #lexicon: Lexicon;
  readonly #rules: Rules;
  readonly #everyWord: Int32Array;
  readonly #copiesByJob = new Map<number, Int32Array>();

  constructor(lexicon: Lexicon, rules: Rules) {
    this.#lexicon = lexicon;
    this.#rules = rules;
    this.#everyWord = lexicon.everyWord();
  }

  /** Plays the run's next games. */
  *play(games: readonly DealtGame[]): Generator<ListedGame> {
    for (const game of games) {
      const copiesLeft = this.#copiesByJob.get(game.job) ?? this.#lexicon.copies.slice();
      this.#copiesByJob.set(game.job, copiesLeft);
      const hidden = this.#lexicon.wordId(game.word)!;
      yield {
        index: game.index,
        isUnplayed: (word) => copiesLeft[word] > 0 || word === hidden,
        turns: () => this.#turnsOf(game),
      };
      copiesLeft[hidden]--;
    }
  }

  *#turnsOf(game: DealtGame): Generator<ListedTurn> {
    let members = this.#everyWord;
    for (const turn of turnsOf(game, this.#rules)) {
      yield { ...turn, position: { members, lives: turn.lives, found: turn.found } };
      // Where only letters count, a word misses whether or not it is right.
      if (this.#rules.lettersOnly && !isLetter(turn.guess)) continue;
      members = this.#lexicon.narrow(members, turn.guess, turn.result);
    }
  }
}
