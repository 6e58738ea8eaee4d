import { type Casing, lowerCase } from "../text/casing.ts";
import type { Entry as ListEntry } from "../words/entry.ts";
import { alphabetOf } from "./alphabet.ts";
import { groupsOf } from "./groups.ts";
import type { Language } from "./language.ts";
import { keysOf, tidy } from "./letters.ts";

/** A word or a phrase, as a list has it. */
export type Entry = Omit<ListEntry, "line">;

/** An entry that is ready to play. */
export interface Word extends Entry {
  readonly keys: string;
}

/** What there is to play. */
export interface GameList {
  readonly entries: readonly Entry[];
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
export interface Setup {
  readonly language: Language;
  readonly casing: Casing;
  /** All entries come first, then the list's own topics, then the dictionary. */
  readonly topics: readonly Topic[];
  /** The words of all topics. */
  readonly known: readonly Word[];
  readonly alphabet: readonly string[];
  readonly seed: bigint;
}

/** Prepares an entry for play. */
export function wordOf({ text: written, clue, topic }: Entry, casing: Casing): Word {
  const text = tidy(written);
  return { text, clue, topic, keys: keysOf(text, casing) };
}

/** Whether an entry leaves anything to guess. */
export function isPlayable({ text }: Entry): boolean {
  return /\p{L}/u.test(text);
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
export function makeSetup(language: Language, list: GameList, seed: bigint): Setup {
  const { casing } = list;
  const words = list.entries.filter(isPlayable).map((entry) => wordOf(entry, casing));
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
