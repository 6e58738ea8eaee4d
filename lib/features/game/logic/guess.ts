// Reads the guesses and the secret words that people type.
import type { Casing } from "../../../text/casing.ts";
import { printable } from "../../../text/text.ts";
import type { Catalogue } from "../texts/en.ts";
import { cellsOf, cleanText, keysOf, lettersOf, withoutAccents } from "./letters.ts";
import type { WordRound } from "./round.ts";
import { fullEntryOf, type GameSetup, withSameClue, type Word } from "./setup.ts";

/** A longer phrase would not fit the screen. */
export const MAX_SECRET_WORD_LENGTH = 60;

/** Text counts as a misspelt solution only if its length differs by at most this much. */
const MAX_LETTERS_OFF = 2;

/** Whether `text` has control characters, such as an arrow key's, or bytes that did not decode. */
function isGarbled(text: string): boolean {
  return printable(text) !== text || text.includes("\ufffd");
}

/**
 * What kind of guess a typed line is. The kinds without keys cost nothing: `related` is other text
 * that the list has for this clue, `nearly` is right except for its accents, `misspelt` is a letter
 * or two too long or too short, and `none` is not a guess.
 */
export type TypedGuess =
  | { kind: "letter" | "right" | "wrong"; keys: string }
  | { kind: "related" | "nearly" | "misspelt" | "none" };

/** The letters of a solution. Few keyboards have œ, so it is the same as oe. */
function spellingOf(keys: string): string {
  return lettersOf(keys).join("").replaceAll("œ", "oe");
}

/** The ways to write a spelling on a keyboard that lacks its letters: Bär as bar or as baer. */
function plainSpellingsOf(spelling: string): string[] {
  const expanded = spelling.replaceAll("ß", "ss").replaceAll("æ", "ae").replaceAll("ı", "i");
  return [expanded, expanded.replace(/[äöüø]/g, "$&e")].map(withoutAccents);
}

/** The spelling of each whole word in `text`, and of each sequence of adjacent words. */
function phrasesIn(text: string, casing: Casing): string[] {
  const words = keysOf(text, casing).match(/\p{L}+/gu)?.map(spellingOf) ?? [];
  return words.flatMap((_, start) => {
    let phrase = "";
    return words.slice(start).map((word) => phrase += word);
  });
}

/** All that the list's author wrote for this word's clue, in its entry or in another, as spellings. */
function relatedSpellingsOf(word: Word, { known, unplayed, casing }: GameSetup): string[] {
  const synonyms = withSameClue([word], [...known, ...unplayed]);
  return [word, ...synonyms].flatMap((entry) => [fullEntryOf(entry), ...entry.alternatives ?? []])
    .flatMap((text) => phrasesIn(text, casing));
}

/** Reads a guess in a round. In a lenient round, accents make no difference. */
export function readGuess(typed: string, round: WordRound, setup: GameSetup): TypedGuess {
  const [{ word, lenient: isLenient }, { casing }] = [round, setup];
  const exact = keysOf(cleanText(typed), casing);
  const keys = isLenient ? withoutAccents(exact) : exact;
  const { length: letters } = lettersOf(keys);
  if (letters === 0 || isGarbled(typed.trim())) return { kind: "none" };
  const { length } = [...keys];
  if (length === 1) return { kind: "letter", keys };
  // What was showing anyway need not be typed: "wie gehts" solves "Wie geht's?".
  const spelling = spellingOf(exact);
  const solutions = [word.text, ...word.alternatives ?? []]
    .map((text) => spellingOf(keysOf(text, casing)));
  const [plain] = plainSpellingsOf(spelling);
  const isNear = (solution: string): boolean => plainSpellingsOf(solution).includes(plain);
  const isAsWritten = exact === keysOf(fullEntryOf(word), casing);
  if (solutions.includes(spelling) || isAsWritten || (isLenient && solutions.some(isNear))) {
    return { kind: "right", keys: word.keys };
  }
  const related = round.forgiving ? relatedSpellingsOf(word, setup) : [];
  if (related.includes(spelling) || (isLenient && related.some(isNear))) return { kind: "related" };
  if (solutions.some(isNear) || related.some(isNear)) return { kind: "nearly" };
  const fits = length === [...word.keys].length || letters === lettersOf(word.keys).length;
  if (fits) return { kind: "wrong", keys };
  const isClose = (solution: string): boolean =>
    Math.abs(solution.length - spelling.length) <= MAX_LETTERS_OFF;
  return { kind: letters > 2 && solutions.some(isClose) ? "misspelt" : "none" };
}

/**
 * Why `typed` cannot be a friend's word. The message never quotes it: the friend may be looking.
 */
export function secretWordProblem(typed: string, language: Catalogue): string | undefined {
  const text = cleanText(typed);
  if (isGarbled(text)) return language.wordNotText;
  if (lettersOf(text).length < 2) return language.wordTooShort;
  return cellsOf(text).length > MAX_SECRET_WORD_LENGTH
    ? language.wordTooLong(MAX_SECRET_WORD_LENGTH)
    : undefined;
}
