import { cutTranslation } from "../../../lists/asides.ts";
import { isGuessable, type WordEntry } from "../../../lists/entry.ts";
import { type Casing, lowerCase } from "../../../text/casing.ts";
import type { Catalogue } from "../texts/en.ts";
import { alphabetOf } from "./alphabet.ts";
import { groupsOf } from "./grouping.ts";
import { cleanText, keysOf } from "./letters.ts";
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
  /** Entries that were left out of a selection, but have the same clue as one that is in it. */
  readonly unplayed?: readonly GameEntry[];
  /** Whether these are the game's own topics, and not a user's list. */
  readonly isBuiltIn?: boolean;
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
  /** Words that are never on the board, but are right for the clue of one that is. */
  readonly unplayed: readonly Word[];
  /** Whether the list's rounds are forgiving. Those of a user's own list with clues are. */
  readonly forgiving: boolean;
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
  const unplayed = list.unplayed?.map((entry) => wordOf(entry, casing)) ?? [];
  const forgiving = !list.isBuiltIn && all.some(({ clue }) => clue);
  return { language, casing, topics, known, unplayed, forgiving, alphabet, seed };
}

/** Those of `others` that have the clue of one of `words`, ignoring case. */
export function withSameClue(words: readonly Word[], others: readonly Word[]): Word[] {
  const clueOf = ({ clue = "" }: Word): string => lowerCase(cleanText(clue));
  const clues = new Set(words.map(clueOf));
  return others.filter((other) => other.clue && clues.has(clueOf(other)));
}

/** A selection of the setup's words as entries, for a lesson or a package that plays only them. */
export function selectionOf(
  words: readonly Word[],
  { known, casing, forgiving }: GameSetup,
): { entries: GameEntry[]; unplayed: GameEntry[] } {
  const entryOf = (word: Word): GameEntry => ({
    text: fullEntryOf(word),
    clue: word.clue,
    topic: word.topic,
  });
  const selected = new Set(words.map((word) => identityOf(word, casing)));
  const unplayed = withSameClue(words, forgiving ? known : [])
    .filter((word) => !selected.has(identityOf(word, casing)));
  return { entries: words.map(entryOf), unplayed: unplayed.map(entryOf) };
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

/** Reads lines of a word, a clue and a topic, with tabs between them. */
export function unpackEntries(lines: string): GameEntry[] {
  return lines.split("\n").map((line) => {
    const [text, clue, topic] = line.split("\t");
    return { text, clue: clue || undefined, topic };
  });
}
