// A hangman solver for Gallows. To score better, improve chooseGuess.

/**
 * Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word.
 *
 * @param {string[]} candidates The listed words that still fit, at least one.
 * @param {string} _board The word so far, such as ".a..a".
 * @param {Set<string>} tried This game's guesses.
 */
function chooseGuess(candidates, _board, tried) {
  const letters = candidates.flatMap((word) => [...new Set(word)]);
  return commonestFirst(letters).find((letter) => !tried.has(letter));
}

function commonestFirst(letters) {
  const counts = new Map();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts.keys()].sort().sort((a, b) => counts.get(b) - counts.get(a));
}

function fits(word, board, tried) {
  if (tried.has(word)) return false;
  let at = 0;
  for (const letter of word) {
    const shown = board[at++];
    if (shown === "." ? tried.has(letter) : letter !== shown) return false;
  }
  return at === board.length;
}

async function main() {
  // Imported this way, it runs both as a module and as a CommonJS script.
  const { stdin } = await import("node:process");
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: stdin })[Symbol.asyncIterator]();
  const readLine = async () => (await lines.next()).value;

  console.log("my-solver"); // This flushes. Debug output belongs in console.error.
  const words = [];
  for (let word; (word = await readLine());) words.push(word); // The list ends with an empty line.
  const alphabet = commonestFirst(words.join("")); // For when no listed word fits.

  let [candidates, tried] = [words, new Set()];
  for (let line; (line = await readLine());) {
    if (/^(WIN|LOSE) /.test(line)) [candidates, tried] = [words, new Set()];
    if (/^(WIN|LOSE|HIT|MISS) /.test(line)) continue;
    const board = [...line];
    candidates = candidates.filter((word) => fits(word, board, tried));
    const untried = alphabet.find((letter) => !tried.has(letter)) ?? "!";
    const guess = candidates.length > 0 ? chooseGuess(candidates, line, tried) : untried;
    tried.add(guess);
    console.log(guess);
  }
}

main();
