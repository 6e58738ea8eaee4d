import { Game } from "../../rules/game.ts";
import type { Run } from "../../run/run.ts";
import type { Position, Search } from "../search/search.ts";
import type { Searches } from "../search/searches.ts";

/** A guess from a run, and what there was to go on. */
export interface Turn {
  search: Search;
  word: string;
  pattern: string;
  /** The game's earlier guesses. */
  tried: string[];
  guess: string;
  /** For a solver that remembers nothing. */
  position: Position;
  /** The candidates that earlier games had not used up. */
  unplayed: Int32Array;
}

/** A run's games played again, each as its turns. With `--jobs`, each job has its own memory. */
export class Replay implements Iterable<Turn[]> {
  readonly #run: Run;
  readonly #searches: Searches;

  constructor(run: Run, searches: Searches) {
    this.#run = run;
    this.#searches = searches;
  }

  *[Symbol.iterator](): Generator<Turn[]> {
    const { games, words, jobs, rules } = this.#run;
    const memories = new Map<string, Int32Array>();
    let planned = 0;
    for (const { word, guesses } of games) {
      planned = words.indexOf(word, planned) + 1;
      const search = this.#searches.for(word)!;
      const { lexicon } = search;
      const key = `${planned % jobs} ${[...word].length}`;
      const copiesLeft = memories.get(key) ?? lexicon.copies.slice();
      memories.set(key, copiesLeft);

      const game = new Game(word, rules);
      const hidden = lexicon.wordId(word)!;
      let members = lexicon.everyWord();
      yield guesses.map((guess) => {
        const { pattern, misses, hits, repeats } = game;
        const position = { members, lives: rules.maxMisses - misses, found: hits - repeats };
        const unplayed = members.filter((id) => copiesLeft[id] > 0 || id === hidden);
        const turn = {
          search,
          word,
          pattern,
          tried: [...game.guesses],
          guess,
          position,
          unplayed,
        };
        game.guess(guess);
        members = lexicon.narrow(members, guess, game.pattern);
        return turn;
      });
      copiesLeft[hidden]--;
    }
  }

  /**
   * When several words fit but one is unplayed, only a solver with memory nearly always knows it.
   */
  seemsToRemember(): boolean {
    let [chances, taken] = [0, 0];
    for (const turns of this) {
      const turn = turns.find(({ position, unplayed }) =>
        position.members.length > 1 && unplayed.length === 1
      );
      if (turn) chances++;
      if (turn && turn.guess === turn.word) taken++;
    }
    return chances >= 6 && taken >= 0.9 * chances;
  }
}
