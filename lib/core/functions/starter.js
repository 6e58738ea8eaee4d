// A hangman solver for Gallows. To score better, improve guess.

// Gallows calls guess on every turn. Return a letter or a word.
//   board       the word, with dots for hidden letters: ".a..a"
//   tried       the Set of your guesses in this game: {"a", "e"}
//   candidates  the listed words that still fit: ["pasta", "salsa"]
//   words       the whole word list
export function guess({ board, tried, candidates, words }) {
  // If no listed word fits, use the whole list.
  let fitting = candidates;
  if (fitting.length === 0) fitting = words;

  // Count how many of these words have each letter.
  const counts = {};
  for (const word of fitting) {
    // A Set has each letter only once.
    for (const letter of new Set(word)) {
      counts[letter] = (counts[letter] || 0) + 1;
    }
  }

  // Choose the most common letter that has not been tried.
  let bestLetter = "!"; // A sure miss, in case no letter is left.
  let bestCount = 0;
  for (const letter of Object.keys(counts).sort()) {
    if (!tried.has(letter) && counts[letter] > bestCount) {
      bestLetter = letter;
      bestCount = counts[letter];
    }
  }
  return bestLetter;
}
