// A hangman solver for Gallows. To score better, improve chooseGuess.
import { stdin } from "node:process";
import { createInterface } from "node:readline";

/**
 * Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word.
 *
 * @param candidates The listed words that still fit, at least one.
 * @param _board The word so far, such as ".a..a".
 * @param tried This game's guesses.
 */
function chooseGuess(candidates: string[], _board: string, tried: Set<string>): string {
  const counts = new Map<string, number>();
  for (const word of candidates) {
    for (const letter of new Set(word)) {
      if (!tried.has(letter)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return [...counts.keys()].sort().reduce((a, b) => counts.get(b)! > counts.get(a)! ? b : a);
}

/** The letters of the words, the commonest first. They are tried when no listed word fits. */
function alphabetOf(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const letter of words.join("")) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts.keys()].sort().sort((a, b) => counts.get(b)! - counts.get(a)!);
}

function fits(word: string, board: string[], tried: Set<string>): boolean {
  const letters = [...word];
  return letters.length === board.length && !tried.has(word) &&
    letters.every((letter, at) => board[at] === "." ? !tried.has(letter) : letter === board[at]);
}

const words: string[] = [];
const tried = new Set<string>();
let alphabet: string[] | undefined;
let candidates: string[] | undefined;

console.log("my-solver"); // This flushes. Debug output belongs in console.error.
for await (const line of createInterface({ input: stdin })) {
  if (!candidates) {
    if (line === "") candidates = words; // The list ends with an empty line.
    else words.push(line);
  } else if (/^(WIN|LOSE) /.test(line)) {
    candidates = words;
    tried.clear();
  } else if (!/^(HIT|MISS) /.test(line)) {
    const board = [...line];
    candidates = candidates.filter((word) => fits(word, board, tried));
    alphabet ??= alphabetOf(words);
    const guess = candidates.length > 0
      ? chooseGuess(candidates, line, tried)
      : alphabet.find((letter) => !tried.has(letter)) ?? "!";
    tried.add(guess);
    console.log(guess);
  }
}
