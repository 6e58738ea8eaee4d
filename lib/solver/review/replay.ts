import { Game } from "../../rules/game.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Run } from "../../run/run.ts";
import { isLetter } from "../../text/text.ts";
import type { Lexicon } from "../search/lexicon.ts";
import type { Position } from "../search/search.ts";
import type { Situation } from "./results.ts";

/** A finished game, with its place in the run. */
export interface DealtGame {
  index: number;
  /** Which of the solver's processes played it. Each has its own memory. */
  job: number;
  word: string;
  guesses: readonly string[];
}

/** A guess from a game, and what there was to go on. */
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
  /** For a solver that remembers nothing. */
  position: Position;
}

/** A game played again against a lexicon. */
export interface ListedGame {
  index: number;
  turns(): Generator<ListedTurn>;
  /** Whether the earlier games of the same job had left this word. Valid until the next game. */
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

/** A run's finished games by word length, in the order played. Lengths can be searched apart. */
export function dealByLength(run: Run): Map<number, DealtGame[]> {
  return Map.groupBy(dealGames(run), ({ word }) => [...word].length);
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
export function* replayListed(
  games: readonly DealtGame[],
  lexicon: Lexicon,
  rules: Rules,
): Generator<ListedGame> {
  const everyWord = lexicon.everyWord();
  const copiesByJob = new Map<number, Int32Array>();
  for (const game of games) {
    const copiesLeft = copiesByJob.get(game.job) ?? lexicon.copies.slice();
    copiesByJob.set(game.job, copiesLeft);
    const hidden = lexicon.wordId(game.word)!;
    yield {
      index: game.index,
      isUnplayed: (word) => copiesLeft[word] > 0 || word === hidden,
      *turns(): Generator<ListedTurn> {
        let members = everyWord;
        for (const turn of turnsOf(game, rules)) {
          yield { ...turn, position: { members, lives: turn.lives, found: turn.found } };
          // Where only letters count, a word misses whether or not it is right.
          if (rules.lettersOnly && !isLetter(turn.guess)) continue;
          members = lexicon.narrow(members, turn.guess, turn.result);
        }
      },
    };
    copiesLeft[hidden]--;
  }
}
