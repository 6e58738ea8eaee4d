import { counted, quote } from "../../text/text.ts";
import { describeRules, type Rules, sameRules } from "../rules.ts";
import type { ListIdentity, WordList } from "../word_list.ts";

/** A dictionary that is not the list of secrets. */
export interface DictionaryIdentity extends ListIdentity {
  /** How many of the secrets it holds. */
  secrets: number;
  /** The share held out as secrets, if it and they are the two halves of one list. */
  holdout: number | null;
}

/** The conditions of a run: everything except which words are drawn. */
export interface Terms {
  /** The list that the secrets are drawn from. */
  list: ListIdentity;
  /** What the solver may learn from. Null if that is `list` itself. */
  dictionary: DictionaryIdentity | null;
  rules: Rules;
  /** Whether the solver is sent no words at all. */
  skipDictionary: boolean;
}

/** Terms, with the words of the lists that they name. */
export interface Challenge {
  terms: Terms;
  secrets: readonly string[];
  /** The same as `secrets`, unless the terms have a dictionary. */
  dictionary: readonly string[];
}

/** Terms, optionally with the words that were played. `Plan` and `Run` both fit this type. */
type PlayedTerms = Terms & { words?: readonly string[] };

/** Why two runs cannot be compared. */
export interface Mismatch {
  kind: "list" | "dictionary" | "rules" | "skipDictionary" | "words";
  /** Completes "the first was played …". */
  reason: string;
}

function describeList({ name, size, sha256 }: ListIdentity): string {
  return `${quote(name)} (${counted(size, "word")}, SHA-256 ${sha256.slice(0, 8)})`;
}

function describeDictionary({ dictionary }: Terms): string {
  return dictionary ? describeList(dictionary) : "the word list itself";
}

function sameWords(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.toSorted().join("\n") === b.toSorted().join("\n");
}

/**
 * The first difference between `a` and `b`, or undefined if they are comparable. Words are compared
 * only if both have them, and in any order.
 */
export function findMismatch(a: PlayedTerms, b: PlayedTerms): Mismatch | undefined {
  if (a.list.sha256 !== b.list.sha256) {
    const reason = `on another word list: ${describeList(a.list)}, not ${describeList(b.list)}`;
    return { kind: "list", reason };
  }
  if (a.dictionary?.sha256 !== b.dictionary?.sha256) {
    const [one, other] = [a, b].map(describeDictionary);
    return { kind: "dictionary", reason: `with another dictionary: ${one}, not ${other}` };
  }
  if (!sameRules(a.rules, b.rules)) {
    const reason = `by other rules (${describeRules(a.rules)}, not ${describeRules(b.rules)})`;
    return { kind: "rules", reason };
  }
  if (a.skipDictionary !== b.skipDictionary) {
    const reason = `${a.skipDictionary ? "with" : "without"} --skip-dictionary`;
    return { kind: "skipDictionary", reason };
  }
  if (a.words && b.words && !sameWords(a.words, b.words)) {
    return { kind: "words", reason: "on other words" };
  }
  return undefined;
}

/** What messages call the secrets: `en`, or `the held-out part of en`. */
export function secretsName({ list, dictionary }: Terms): string {
  return dictionary?.holdout ? `the held-out part of ${list.name}` : list.name;
}

/** The secrets as a list to choose from. */
export function secretsOf({ terms, secrets }: Challenge): WordList {
  return { identity: { ...terms.list, name: secretsName(terms) }, words: secrets };
}

/** Limits in seconds. 0 turns one off. */
export interface Timeouts {
  /** From the launch to the first guess. */
  startup: number;
  /** For each later answer. */
  answer: number;
  /** For a whole run on this machine, from the launch to the last game, restarts included. */
  run?: number;
}
