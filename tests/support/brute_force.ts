// The most points that a list can earn, by trying every guess in every position on the real rules.
import { Game } from "../../lib/core/game.ts";

/** With a letter and a word that are in no list, in case a sure miss should ever pay. */
function everyMove(words) {
  return [...new Set([...words.join(""), ...words, "#", "##"])];
}

export function bruteForcePoints(words, rules, moves = everyMove(words)) {
  const known = new Map();

  function best(candidates, guesses) {
    const key = `${candidates} ${guesses.toSorted()}`;
    if (!known.has(key)) {
      const untried = moves.filter((move) => !guesses.includes(move));
      known.set(key, Math.max(...untried.map((move) => after(candidates, [...guesses, move]))));
    }
    return known.get(key);
  }

  function after(candidates, guesses) {
    const games = candidates.map((word) => {
      const game = new Game(word, rules);
      for (const guess of guesses) game.guess(guess);
      return game;
    });
    const open = Map.groupBy(games.filter((game) => !game.outcome), (game) => game.pattern);
    return games.reduce((sum, game) => sum + (game.outcome ? game.points : 0), 0) +
      [...open.values()].reduce(
        (sum, part) => sum + best(part.map(({ word }) => word), guesses),
        0,
      );
  }

  return after([...new Set(words)], []);
}
