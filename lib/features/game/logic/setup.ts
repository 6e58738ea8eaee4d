import { cutTranslation } from "../../../lists/asides.ts";
import { isGuessable, type WordEntry } from "../../../lists/entry.ts";
import { type Casing, lowerCase } from "../../../text/casing.ts";
import { printable } from "../../../text/text.ts";
import type { Catalogue } from "../texts/en.ts";
import { alphabetOf } from "./alphabet.ts";
import { groupsOf } from "./grouping.ts";
import { cellsOf, cleanText, keysOf, lettersOf, withoutAccents } from "./letters.ts";
import { partsOf, type WordNote } from "./notes.ts";

/** A word or a phrase, as a list has it. */
export type GameEntry = Omit<WordEntry, "line">;

/** An entry that is ready to play. */
export interface Word extends GameEntry {
  /** The keys of `text`. Here, `text` is only the part of the entry that is guessed. */
  readonly keys: string;
  /** The entry as its author wrote it, if that is more than `text`. */
  readonly written?: string;
  readonly notes?: readonly WordNote[];
  /** The other right solutions. */
  readonly alternatives?: readonly string[];
}

/** A word list, as the game receives it. */
export interface GameList {
  readonly entries: readonly GameEntry[];
  readonly casing: Casing;
  /** Plain words, offered as an extra topic after the others. */
  readonly dictionary?: readonly string[];
}

/** Words that a player can choose to play. */
export interface Topic {
  readonly name: string;
  /** Without duplicates. */
  readonly words: readonly Word[];
}

/** What stays the same for as long as the game runs. */
export interface GameSetup {
  readonly language: Catalogue;
  readonly casing: Casing;
  /** All entries come first, then the list's own topics, then the dictionary. */
  readonly topics: readonly Topic[];
  /** The words of all topics. */
  readonly known: readonly Word[];
  readonly alphabet: readonly string[];
  readonly seed: bigint;
}

/** Prepares an entry that is guessed whole, without notes or alternatives: a friend's word, say. */
export function wholeWordOf({ text: written, clue, topic }: GameEntry, casing: Casing): Word {
  const text = cleanText(written);
  return { text, clue, topic, keys: keysOf(text, casing) };
}

/** Prepares a list's entry for play. If it has no clue, a bracketed translation is the clue. */
export function wordOf(entry: GameEntry, casing: Casing): Word {
  const word = wholeWordOf(entry, casing);
  const [rest, clue] = !word.clue && cutTranslation(word.text) || [word.text, word.clue];
  const { text, notes, alternatives } = partsOf(rest);
  if (text === word.text || !isGuessable(text)) return word;
  return { ...word, text, clue, keys: keysOf(text, casing), written: rest, notes, alternatives };
}

/** The whole entry, with its notes and alternatives. */
export function fullEntryOf({ text, written = text }: Word): string {
  return written;
}

/** The key for finding duplicates. It includes the clue, so both meanings of "bank" are kept. */
function identityOf(word: Word, casing: Casing): string {
  return `${word.written ? keysOf(word.written, casing) : word.keys}\n${word.clue ?? ""}`;
}

/**
 * The positions of the `sought` words in `words`. The sought words are prepared again first,
 * because they may come from a lenient round or from progress that 1.1 stored.
 */
export function positionsOf(
  sought: readonly Word[],
  words: readonly Word[],
  casing: Casing,
): number[] {
  const identities = new Set(
    sought.map((word) => identityOf(wordOf({ ...word, text: fullEntryOf(word) }, casing), casing)),
  );
  return [...words.keys()].filter((at) => identities.has(identityOf(words[at], casing)));
}

function withoutRepeats(words: readonly Word[], casing: Casing): Word[] {
  const seen = new Set<string>();
  return words.filter((word) => seen.size < seen.add(identityOf(word, casing)).size);
}

function topicsOf(words: readonly Word[], casing: Casing): Topic[] {
  return groupsOf(words.filter(({ topic }) => topic), ({ topic }) => topic!)
    .map((group) => ({ name: group[0].topic!, words: withoutRepeats(group, casing) }));
}

/** Prepares a list, which must have a playable entry. */
export function makeSetup(language: Catalogue, list: GameList, seed: bigint): GameSetup {
  const { casing } = list;
  const words = list.entries.filter(({ text }) => isGuessable(text)).map((entry) =>
    wordOf(entry, casing)
  );
  const all = withoutRepeats(words, casing);
  const dictionary = list.dictionary?.map((text) => wholeWordOf({ text }, casing));
  const topics = [
    { name: language.allWords, words: all },
    ...topicsOf(words, casing),
    ...dictionary ? [{ name: language.dictionary, words: dictionary }] : [],
  ];
  const known = all.concat(dictionary ?? []);
  const alphabet = alphabetOf(known.map(({ keys }) => keys), language.alphabet);
  return { language, casing, topics, known, alphabet, seed };
}

/** The position of the topic that `typed` names: by its number, its name or a unique prefix. */
export function findTopic(topics: readonly Topic[], typed: string): number | undefined {
  const wanted = lowerCase(cleanText(typed));
  const names = topics.map(({ name }) => lowerCase(cleanText(name)));
  const number = /^\d+\.?$/.test(wanted) ? parseInt(wanted) : 0;
  if (number >= 1 && number <= topics.length) return number - 1;
  if (names.includes(wanted)) return names.indexOf(wanted);
  const starting = names.filter((name) => wanted !== "" && name.startsWith(wanted));
  return starting.length === 1 ? names.indexOf(starting[0]) : undefined;
}

// Parsing the guesses and the secret words that people type.

/** A longer phrase would not fit the screen. */
export const MAX_SECRET_WORD_LENGTH = 60;

/** Text counts as a misspelt solution only if its length differs by at most this much. */
const MAX_LETTERS_OFF = 2;

/** Whether `text` has control characters, such as an arrow key's, or bytes that did not decode. */
function isGarbled(text: string): boolean {
  return printable(text) !== text || text.includes("\ufffd");
}

/**
 * What kind of guess a typed line is. The last three kinds cost nothing: `nearly` is right except
 * for its accents, `misspelt` is a letter or two too long or too short, and `none` is not a guess.
 */
export type TypedGuess =
  | { kind: "letter" | "right" | "wrong"; keys: string }
  | { kind: "nearly" | "misspelt" | "none" };

/** The letters of a solution. Few keyboards have œ, so it is the same as oe. */
function spellingOf(keys: string): string {
  return lettersOf(keys).join("").replaceAll("œ", "oe");
}

/** The ways to write a spelling on a keyboard that lacks its letters: Bär as bar or as baer. */
function plainSpellingsOf(spelling: string): string[] {
  const expanded = spelling.replaceAll("ß", "ss").replaceAll("æ", "ae").replaceAll("ı", "i");
  return [expanded, expanded.replace(/[äöüø]/g, "$&e")].map(withoutAccents);
}

/** Reads a guess at `word`. In a lenient round, accents make no difference. */
export function readGuess(
  typed: string,
  word: Word,
  casing: Casing,
  isLenient = false,
): TypedGuess {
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
  const isNear = solutions.some((solution) => plainSpellingsOf(solution).includes(plain));
  const isAsWritten = exact === keysOf(fullEntryOf(word), casing);
  if (solutions.includes(spelling) || isAsWritten || (isNear && isLenient)) {
    return { kind: "right", keys: word.keys };
  }
  if (isNear) return { kind: "nearly" };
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

/** Reads lines of a word, a clue and a topic, with tabs between them. */
export function unpackEntries(lines: string): GameEntry[] {
  return lines.split("\n").map((line) => {
    const [text, clue, topic] = line.split("\t");
    return { text, clue: clue || undefined, topic };
  });
}
