import type { Catalogue } from "../i18n/catalogue.ts";
import { type Casing, lowerCase } from "../text/casing.ts";
import { printable } from "../text/text.ts";
import { isGuessable, type WordEntry } from "../words/entry.ts";
import { alphabetOf } from "./alphabet.ts";
import { groupsOf } from "./grouping.ts";
import { cellsOf, keysOf, lettersOf, tidy } from "./letters.ts";

/** A word or a phrase, as a list has it. */
export type GameEntry = Omit<WordEntry, "line">;

/** An entry that is ready to play. */
export interface Word extends GameEntry {
  readonly keys: string;
}

/** What there is to play. */
export interface GameList {
  readonly entries: readonly GameEntry[];
  readonly casing: Casing;
  /** Plain words, offered as a last topic beside the entries. */
  readonly dictionary?: readonly string[];
}

/** Words that a player can choose to play. */
export interface Topic {
  readonly name: string;
  /** Each once. */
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

/** Prepares an entry for play. */
export function wordOf({ text: written, clue, topic }: GameEntry, casing: Casing): Word {
  const text = tidy(written);
  return { text, clue, topic, keys: keysOf(text, casing) };
}

/** Words that differ only in their clues, such as the two meanings of "bank", both stay. */
function withoutRepeats(words: readonly Word[]): Word[] {
  const seen = new Set<string>();
  return words.filter(({ keys, clue = "" }) => seen.size < seen.add(`${keys}\n${clue}`).size);
}

function topicsOf(words: readonly Word[]): Topic[] {
  return groupsOf(words.filter(({ topic }) => topic), ({ topic }) => topic!)
    .map((group) => ({ name: group[0].topic!, words: withoutRepeats(group) }));
}

/** Prepares a list, which must have a playable entry. */
export function makeSetup(language: Catalogue, list: GameList, seed: bigint): GameSetup {
  const { casing } = list;
  const words = list.entries.filter(({ text }) => isGuessable(text)).map((entry) =>
    wordOf(entry, casing)
  );
  const all = withoutRepeats(words);
  const dictionary = list.dictionary?.map((text) => wordOf({ text }, casing));
  const topics = [
    { name: language.allWords, words: all },
    ...topicsOf(words),
    ...dictionary ? [{ name: language.dictionary, words: dictionary }] : [],
  ];
  const known = all.concat(dictionary ?? []);
  const alphabet = alphabetOf(known.map(({ keys }) => keys), language.alphabet);
  return { language, casing, topics, known, alphabet, seed };
}

/** The position of the topic that `typed` names: by its number, its name or the start of that. */
export function findTopic(topics: readonly Topic[], typed: string): number | undefined {
  const wanted = lowerCase(tidy(typed));
  const names = topics.map(({ name }) => lowerCase(tidy(name)));
  const number = /^\d+\.?$/.test(wanted) ? parseInt(wanted) : 0;
  if (number >= 1 && number <= topics.length) return number - 1;
  if (names.includes(wanted)) return names.indexOf(wanted);
  const starting = names.filter((name) => wanted !== "" && name.startsWith(wanted));
  return starting.length === 1 ? names.indexOf(starting[0]) : undefined;
}

// Makes sense of the guesses and the secret words that people type.

/** A longer phrase would not fit the screen. */
export const MAX_OWN_WORD = 60;

/** An arrow key's escape sequence, say, or bytes that were no text. */
function isGarbled(text: string): boolean {
  return printable(text) !== text || text.includes("\ufffd");
}

/** What `typed` guesses, as keys: one letter, or a solution. Undefined if it can be neither. */
export function readGuess(typed: string, word: Word, casing: Casing): string | undefined {
  const keys = keysOf(tidy(typed), casing);
  const [letters, wanted] = [lettersOf(keys), lettersOf(word.keys)];
  if (letters.length === 0 || isGarbled(typed.trim())) return undefined;
  const { length } = [...keys];
  if (length === 1) return keys;
  // What was showing anyway need not be typed: "wie gehts" solves "Wie geht's?".
  if (letters.join("") === wanted.join("")) return word.keys;
  return length === [...word.keys].length || letters.length === wanted.length ? keys : undefined;
}

/** Why a friend cannot be given this word. It is never quoted: the friend may be looking. */
export function whyNotAWord(typed: string, language: Catalogue): string | undefined {
  const text = tidy(typed);
  if (isGarbled(text)) return language.wordNotText;
  if (lettersOf(text).length < 2) return language.wordTooShort;
  return cellsOf(text).length > MAX_OWN_WORD ? language.wordTooLong(MAX_OWN_WORD) : undefined;
}

/** Reads lines of a word, a clue and a topic, with tabs between them. */
export function unpackEntries(lines: string): GameEntry[] {
  return lines.split("\n").map((line) => {
    const [text, clue, topic] = line.split("\t");
    return { text, clue: clue || undefined, topic };
  });
}
