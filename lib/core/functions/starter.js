// A hangman solver for Gallows. To score better, improve guess.

// Returns a letter or a word. `tried` is a set of this game's
// guesses, and `candidates` are the listed words that fit.
// You can also ask for the `board`, which is like ".a..a".
export function guess({ tried, candidates, words }) {
  const fitting = candidates.length > 0 ? candidates : words;
  const letters = [...new Set(fitting.join(""))].sort();
  const untried = letters.filter((letter) => !tried.has(letter));
  const counts = untried.map((letter) => fitting.filter((word) => word.includes(letter)).length);
  return untried[counts.indexOf(Math.max(...counts))] ?? "!";
}
