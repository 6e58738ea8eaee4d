// Makes word lists and run records in memory.
import { Game } from "../../lib/core/game.ts";
import { Random } from "../../lib/core/random.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { recordGame } from "../../lib/core/run/run.ts";

export function seeded(seed) {
  const random = new Random(BigInt(seed));
  const pick = (items) => items[random.below(items.length)];
  const text = (alphabet, min, max) =>
    Array.from({ length: min + random.below(max - min + 1) }, () => pick([...alphabet])).join("");
  return { random, below: (limit) => random.below(limit), pick, text };
}

export function played(word, guesses, rules = HIRSIPUUTIN_RULES, { untilOver = false } = {}) {
  const game = new Game(word, rules);
  for (const guess of guesses) if (!(untilOver && game.outcome)) game.guess(guess);
  return recordGame(game);
}

/** A game of "talo" won with `misses` misses, for 15 − misses points. */
export function winWith(misses) {
  return played("talo", [..."bcdefgh".slice(0, misses), "talo"]);
}

export function runOf(games, changes = {}) {
  return {
    player: "bot",
    command: ["./bot"],
    list: { name: "words.txt", size: 12, sha256: "ab".repeat(32) },
    dictionary: null,
    seed: "1",
    rules: HIRSIPUUTIN_RULES,
    skipDictionary: false,
    jobs: 1,
    words: games.map(({ word }) => word),
    games,
    fault: null,
    times: { startupMs: 20, answers: 10, totalMs: 5, maxMs: 2 },
    ...changes,
  };
}

export const CRASH = {
  kind: "exited",
  phase: "game",
  word: "talo",
  message: "It exited.\nFix it.",
};

/** Text that is markup, a formula or a control sequence somewhere. */
export const NASTY = '=1+1 <script>&"a"|b,*c* [x](http://e) `d` ]]> \x1b[2J\x07\x9b\u202e';
