import type { Casing } from "../text/casing.ts";
import type { ListWarning } from "./notices.ts";

/** One item of a list, as its author wrote it. */
export interface Entry {
  /** A word or a phrase with its capitals and punctuation: printable, trimmed and in NFC. */
  text: string;
  clue?: string;
  topic?: string;
  /** Where it stands in the file, counted from 1. */
  line: number;
}

/** A list for people to play. The protocol's limits do not apply, and duplicates are kept. */
export interface EntryList {
  /** At least one, in the file's order. */
  entries: Entry[];
  casing: Casing;
  warnings: ListWarning[];
}
