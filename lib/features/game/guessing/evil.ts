// The evil level: at each guess, the computer switches to the word that is worst for the player.
import { HIDDEN } from "../../../core/game.ts";
import { isLetter } from "../../../text/text.ts";
import { groupsOf } from "../logic/grouping.ts";
import { cellsOf, patternOf } from "../logic/letters.ts";
import { gameOf, type WordRound } from "../logic/round.ts";
import type { Word } from "../logic/setup.ts";
import { missesKnowingTheList } from "./difficulty.ts";

/** What the player sees of a word. Unlike its pattern, this tells "Essen" from "essen". */
function appearanceOf({ text, keys }: Word, tried: readonly string[]): string {
  const cells = cellsOf(text);
  return Array.from(patternOf(keys, tried), (key, at) => key === HIDDEN ? "" : cells[at]).join(
    "\n",
  );
}

/**
 * The word that an evil round starts with. If possible, it has the same blanks as another of
 * `words`, so that the computer can switch. A word that the computer switched away from is still
 * unplayed, so `turn` keeps the next round from starting with it again.
 */
export function evilOpening(words: readonly Word[], turn: number): Word {
  const groups = groupsOf(words, ({ keys }) => patternOf(keys, []));
  const alike = new Set(groups.filter((group) => group.length > 1).flat());
  const openings = alike.size > 0 ? words.filter((word) => alike.has(word)) : words;
  return openings[turn % openings.length];
}

/** The hardest of `words`, which all look the same on the board, and the misses it will cost. */
function hardestOf(words: readonly Word[], tried: readonly string[]): [Word, number] {
  const misses = missesKnowingTheList(words.map(({ keys }) => keys), tried);
  const hardest = words.reduce((a, b) => misses.get(b.keys)! > misses.get(a.keys)! ? b : a);
  return [hardest, misses.get(hardest.keys)!];
}

function worstAfterLetter(round: WordRound, letter: string, fitting: readonly Word[]): Word {
  const tried = [...round.guesses, letter];
  const isLastLife = gameOf(round).misses + 1 >= round.attempts;
  const options = groupsOf(fitting, (word) => appearanceOf(word, tried)).map((words) => {
    const [hardest, missesToCome] = hardestOf(words, tried);
    const miss = hardest.keys.includes(letter) ? 0 : 1;
    const goesOn = patternOf(hardest.keys, tried).includes(HIDDEN) ? 1 : 0;
    // In order of importance.
    const harm = [isLastLife ? miss : 0, miss + missesToCome, miss, goesOn, words.length];
    return { word: words.includes(fitting[0]) ? fitting[0] : hardest, harm };
  });
  return options.reduce((worst, option) => {
    const at = option.harm.findIndex((amount, at) => amount !== worst.harm[at]);
    return at >= 0 && option.harm[at] > worst.harm[at] ? option : worst;
  }).word;
}

/**
 * The round just before `guess` is played, with its word changed to another of `words` if that is
 * worse for the player. The new word looks exactly like the old one on the board.
 */
export function dodge(round: WordRound, guess: string, words: readonly Word[]): WordRound {
  const { word: held, guesses } = round;
  const [pattern, appearance] = [patternOf(held.keys, guesses), appearanceOf(held, guesses)];
  const others = words.filter((word) =>
    word.keys !== held.keys && patternOf(word.keys, guesses) === pattern &&
    appearanceOf(word, guesses) === appearance
  );
  const word = isLetter(guess)
    ? worstAfterLetter(round, guess, [held, ...others])
    : (guess === held.keys && others[0]) || held;
  if (word === held) return round;
  return { ...round, word, dodges: [...round.dodges ?? [], { from: held.text, guess }] };
}
