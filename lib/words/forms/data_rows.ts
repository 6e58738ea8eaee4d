// Finds the entries in nested data, whichever way its author arranged them.
import { most } from "../../text/table.ts";
import { isSentence, roleOf, sameHeading } from "../cells.ts";
import type { Sheet, SheetRow } from "./form.ts";
import type { Dictionary, List, Text, Value } from "./literal.ts";

/** An object with more keys than this is a list of words, even if one of them is "words". */
const MAX_FIELDS = 10;

const isScalar = (value: Value): value is Text => value.kind === "text";

function childrenOf(value: List | Dictionary): Value[] {
  return value.kind === "list" ? value.items : value.pairs.map(([, child]) => child);
}

/** The first string in a value: of several definitions, the first is the clue. */
function firstText(value: Value | undefined): Text | undefined {
  return !value || isScalar(value) ? value : firstText(childrenOf(value)[0]);
}

function fieldOf({ pairs }: Dictionary, test: (key: string) => boolean): Value | undefined {
  return pairs.length > MAX_FIELDS ? undefined : pairs.find(([key]) => test(key.text))?.[1];
}

/** Whether a key or a variable is named for a list of words: `words`, `wordList`, `SANAT`. */
export function isNamedForWords(name: string): boolean {
  return roleOf(name) === "word" ||
    /words|word_?(?:list|bank)|w(?:ö|oe)rter|wortliste|sanalista/i.test(name);
}

/** The list in `{"title": "Animals", "words": […]}`. */
function wordsIn(value: Dictionary): List | Dictionary | undefined {
  const named = value.pairs.length > MAX_FIELDS
    ? []
    : value.pairs.filter(([key, child]) => isNamedForWords(key.text) && !isScalar(child));
  return named.length === 1 ? named[0][1] as List | Dictionary : undefined;
}

/** Whether these objects have the same fields, rather than each its own words. */
function areRecords(values: readonly Value[]): boolean {
  const [first] = values;
  if (first?.kind !== "dictionary" || wordsIn(first)) return false;
  const hasKey = (value: Value): boolean =>
    value.kind === "dictionary" && value.pairs.some(([key]) => key.text === first.pairs[0][0].text);
  return values.length > 1 && most(values, hasKey) || !!fieldOf(first, (key) => !!roleOf(key));
}

class RowCollector {
  readonly rows: SheetRow[] = [];
  /** The columns of the records so far, by their keys. */
  readonly columns = new Map<string, number>();
  wordFirst = true;

  #add(values: readonly (Value | undefined)[], topic?: string): void {
    const texts = Array.from(values, firstText);
    const cells = texts.map((found) => found?.text.trim() ?? "");
    const number = texts.find(Boolean)?.line;
    if (number) this.rows.push({ number, text: cells.join(", "), cells, topic });
  }

  #addRecord(pairs: Dictionary["pairs"], topic?: string): void {
    const values: Value[] = [];
    for (const [{ text }, value] of pairs.slice(0, 10 * MAX_FIELDS)) {
      if (!this.columns.has(text) && this.columns.size < 10 * MAX_FIELDS) {
        this.columns.set(text, this.columns.size);
      }
      if (this.columns.has(text)) values[this.columns.get(text)!] = value;
    }
    this.wordFirst = false;
    this.#add(values, topic);
  }

  #addList({ items }: List, topic?: string): void {
    const isTable = areRecords(items.filter((item) => item.kind === "dictionary"));
    for (const item of items) {
      if (item.kind === "dictionary" && isTable) this.#addRecord(item.pairs, topic);
      else if (item.kind === "list" && item.items.every(isScalar)) {
        this.wordFirst &&= item.items.length <= 2;
        this.#add(item.items, topic);
      } else this.collect(item, topic);
    }
  }

  #addDictionary(dictionary: Dictionary, topic?: string): void {
    const { pairs } = dictionary;
    const values = childrenOf(dictionary);
    const words = wordsIn(dictionary);
    if (words) {
      const title = fieldOf(
        dictionary,
        (key) => roleOf(key) === "topic" || /^(?:name|title)$/.test(key),
      );
      const clues = fieldOf(dictionary, (key) => roleOf(key) === "clue");
      const named = title && isScalar(title) ? title.text : topic;
      if (
        words.kind === "list" && clues?.kind === "list" && clues.items.length === words.items.length
      ) {
        words.items.forEach((word, at) => this.#add([word, clues.items[at]], named));
      } else this.collect(words, named);
    } else if (areRecords(values)) {
      for (const [key, value] of pairs) {
        if (value.kind !== "dictionary") continue;
        const hasWord = fieldOf(value, (name) => roleOf(name) === "word") || /^\d+$/.test(key.text);
        this.#addRecord(
          hasWord ? value.pairs : [[{ ...key, text: "word" }, key], ...value.pairs],
          topic,
        );
      }
    } else {
      // Lists of words under a few keys are topics, and strings beside them only describe the file.
      const isGroup = (value: Value): boolean =>
        !isScalar(value) && (value.kind === "dictionary" ||
          !most(value.items, (item) => isScalar(item) && isSentence(item.text)));
      const groups = pairs.filter(([, value]) => isGroup(value));
      if (most(values, isGroup) || groups.length > 0 && pairs.length <= MAX_FIELDS) {
        for (const [key, value] of groups) {
          this.collect(value, groups.length > 1 ? key.text : topic);
        }
      } else for (const pair of pairs) this.#add(pair, topic);
    }
  }

  collect(value: Value, topic?: string): void {
    if (value.kind === "list") this.#addList(value, topic);
    else if (value.kind === "dictionary") this.#addDictionary(value, topic);
    else this.#add([value], topic);
  }
}

/** The entries of a value. `column` may name one of the lists in an object. */
export function sheetOf(value: Value, column: string | undefined): Sheet {
  const pairs = value.kind === "dictionary" ? value.pairs : [];
  const chosen = pairs.find(([key, child]) => sameHeading(key.text, column) && !isScalar(child));
  const collector = new RowCollector();
  collector.collect(chosen?.[1] ?? value);
  const { rows, columns, wordFirst } = collector;
  const header = columns.size > 0 ? [...columns.keys()] : undefined;
  return { rows, header, wordFirst, usedColumn: chosen !== undefined };
}
