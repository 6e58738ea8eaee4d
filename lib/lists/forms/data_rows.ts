// Finds the entries in nested data, whichever way its author arranged them.
import { most } from "../../text/table.ts";
import { isSentence, roleOf, sameHeading } from "../cells.ts";
import { MAX_COLUMNS } from "../columns.ts";
import type { Sheet, SheetRow } from "./form.ts";
import type { Dictionary, List, TextValue, Value } from "./literal.ts";

type Pair = Dictionary["pairs"][number];

/** An object with more keys than this is a list of words, even if one of them is "words". */
const MAX_FIELDS = 10;
/** A word has a few definitions at most. More sentences under one key are a topic's entries. */
const MAX_DEFINITIONS = 9;
/** Keys that describe a file, and hold no entries. */
const ABOUT = /^(?:sources?|meta(?:data)?|authors?|licen[cs]e|tags|links|references)$/i;
const WORD_LIST_NAME = /words|word_?(?:list|bank)|w(?:ö|oe)rter|wortliste|sanalista/i;

const isScalar = (value: Value): value is TextValue => value.kind === "text";

/** The first string in a value: of several definitions, the first is the clue. */
function firstText(value: Value | undefined): TextValue | undefined {
  if (!value || isScalar(value)) return value;
  return firstText(value.kind === "list" ? value.items[0] : value.pairs[0][1]);
}

/** An object's fields. A large object has none, since its keys are words. */
function fieldsOf({ pairs }: Dictionary): Pair[] {
  return pairs.length > MAX_FIELDS ? [] : pairs;
}

function fieldOf(dictionary: Dictionary, test: (key: string) => unknown): Value | undefined {
  return fieldsOf(dictionary).find(([key]) => test(key.text))?.[1];
}

/** Whether a key or a variable is named for a list of words: `words`, `wordList`, `SANAT`. */
export function isNamedForWords(name: string): boolean {
  return roleOf(name) === "word" || WORD_LIST_NAME.test(name);
}

/** The list in `{"title": "Animals", "words": […]}`. */
function wordsIn(dictionary: Dictionary): Value | undefined {
  const named = fieldsOf(dictionary).filter(([key, value]) =>
    isNamedForWords(key.text) && !isScalar(value)
  );
  return named.length === 1 ? named[0][1] : undefined;
}

/** Whether these objects are records with the same fields, and do not have words as their keys. */
function areRecords(values: readonly Value[]): boolean {
  const [first] = values;
  if (first?.kind !== "dictionary" || wordsIn(first)) return false;
  const [[{ text: firstKey }]] = first.pairs;
  const hasKey = (value: Value): boolean =>
    value.kind === "dictionary" && value.pairs.some(([key]) => key.text === firstKey);
  return values.length > 1 && most(values, hasKey) || fieldOf(first, roleOf) !== undefined;
}

/** The keys that are topics, with entries under them. Empty if the keys are the words. */
function groupsIn(dictionary: Dictionary): Pair[] {
  const { pairs } = dictionary;
  const all = pairs.filter(([, value]) => !isScalar(value));
  const nested = all.length > 1 ? all.filter(([key]) => !ABOUT.test(key.text)) : all;
  // Strings beside a list are only its description.
  if (nested.length < fieldsOf(dictionary).length || pairs.length === 1) return nested;
  const areDefinitions = ([, value]: Pair): boolean =>
    isScalar(value) || value.kind === "list" && value.items.length <= MAX_DEFINITIONS &&
      most(value.items, (item) => isScalar(item) && isSentence(item.text));
  return most(pairs, areDefinitions) ? [] : nested;
}

class RowCollector {
  readonly rows: SheetRow[] = [];
  /** The columns of the records so far, by their keys. */
  readonly columns = new Map<string, number>();

  collect(value: Value, topic?: string): void {
    if (value.kind === "list") this.#addList(value, topic);
    else if (value.kind === "dictionary") this.#addDictionary(value, topic);
    else this.#addRow([value], topic);
  }

  #addRow(values: readonly (Value | undefined)[], topic?: string): void {
    const texts = Array.from(values, firstText);
    const cells = texts.map((found) => found?.text.trim() ?? "");
    const number = texts.find(Boolean)?.line;
    if (number) this.rows.push({ number, text: cells.join(", "), cells, topic });
  }

  #addRecord(pairs: readonly Pair[], topic?: string): void {
    const values: Value[] = [];
    for (const [{ text: key }, value] of pairs) {
      const at = this.columns.get(key) ?? this.columns.size;
      if (at === MAX_COLUMNS) continue;
      this.columns.set(key, at);
      values[at] = value;
    }
    this.#addRow(values, topic);
  }

  #addList({ items }: List, topic?: string): void {
    const isTable = areRecords(items.filter((item) => item.kind === "dictionary"));
    for (const item of items) {
      if (item.kind === "dictionary" && isTable) this.#addRecord(item.pairs, topic);
      else if (item.kind === "list" && item.items.every(isScalar)) {
        this.#addRow(item.items, topic);
      } else this.collect(item, topic);
    }
  }

  /** `{"name": "Animals", "words": […], "hints": […]}`. */
  #addNamedList(dictionary: Dictionary, words: Value, outerTopic?: string): void {
    const title = fieldOf(
      dictionary,
      (key) => roleOf(key) === "topic" || /^(?:name|title)$/.test(key),
    );
    const topic = title && isScalar(title) ? title.text : outerTopic;
    const clues = fieldOf(dictionary, (key) => roleOf(key) === "clue");
    if (
      words.kind === "list" && clues?.kind === "list" && clues.items.length === words.items.length
    ) {
      words.items.forEach((word, at) => this.#addRow([word, clues.items[at]], topic));
    } else this.collect(words, topic);
  }

  /** `{"otter": {"clue": "swims"}}`, or `{"1": {"word": "otter"}}`. */
  #addKeyedRecords({ pairs }: Dictionary, topic?: string): void {
    for (const [key, value] of pairs) {
      if (value.kind !== "dictionary") continue;
      const isId = /^\d+$/.test(key.text) || fieldOf(value, (name) => roleOf(name) === "word");
      this.#addRecord(
        isId ? value.pairs : [[{ ...key, text: "word" }, key], ...value.pairs],
        topic,
      );
    }
  }

  #addDictionary(dictionary: Dictionary, topic?: string): void {
    const words = wordsIn(dictionary);
    if (words) return this.#addNamedList(dictionary, words, topic);
    if (areRecords(dictionary.pairs.map(([, value]) => value))) {
      return this.#addKeyedRecords(dictionary, topic);
    }
    const groups = groupsIn(dictionary);
    for (const [key, value] of groups) this.collect(value, groups.length > 1 ? key.text : topic);
    if (groups.length === 0) dictionary.pairs.forEach((pair) => this.#addRow(pair, topic));
  }
}

/** The entries of a value. `column` may name one of the lists in an object. */
export function sheetOfValue(value: Value, column: string | undefined): Sheet {
  const pairs = value.kind === "dictionary" ? value.pairs : [];
  const chosen = pairs.find(([key, child]) => sameHeading(key.text, column) && !isScalar(child));
  const collector = new RowCollector();
  collector.collect(chosen?.[1] ?? value);
  const { rows, columns } = collector;
  const header = columns.size > 0 ? [...columns.keys()] : undefined;
  return { rows, header, usedColumn: chosen !== undefined };
}
