// What a teacher has entered and chosen so far, and the game that results from it.
import { MAX_WORD_LETTERS } from "../../../../core/word_list.ts";
import type { Columns } from "../../../../lists/columns.ts";
import { isGuessable } from "../../../../lists/entry.ts";
import type { ReadOptions } from "../../../../lists/forms/form.ts";
import type { ListText } from "../../../../lists/list_file.ts";
import {
  type ColumnPreview,
  ListError,
  type ListProblem,
  type ListWarning,
} from "../../../../lists/notices.ts";
import { entryListOf, readingOf } from "../../../../lists/reading.ts";
import { casingOf } from "../../../../text/casing.ts";
import type { LanguageCode } from "../../../../text/languages.ts";
import { printable, shorten } from "../../../../text/text.ts";
import { cleanText } from "../../logic/letters.ts";
import { warningsInGame } from "../../logic/notes.ts";
import type { GameEntry, GameList } from "../../logic/setup.ts";
import { type GameSettings, initialState } from "../../logic/state.ts";
import { type PageOptions, type Picture, PICTURES } from "../play/page_data.ts";

/** The page prepares every entry again at each keystroke, which is too slow for longer lists. */
export const MAX_ENTRIES = 5000;

/** The columns that were chosen. The others are detected. */
export type ColumnChoices = Pick<ReadOptions, "column" | "clueColumn" | "topicColumn">;

/** The teacher's input. It is plain data, so that it can be stored across a reload. */
export interface GameDraft {
  /** The typed or pasted list. It is ignored while there is a `file`. */
  typed: string;
  file?: { name: string; content: ListText };
  columns: ColumnChoices;
  /** Edits by row key, so that they survive changes to other rows. Null removes the row. */
  corrections: Record<string, GameEntry | null | undefined>;
  /** How many rows were added below the list's own. */
  added: number;
  name: string;
  /** By default, the game uses the page's language. */
  language?: LanguageCode;
  picture: Picture;
  settings: GameSettings;
}

/** The draft of a page that has just been opened. */
export const EMPTY_DRAFT: GameDraft = {
  typed: "",
  columns: {},
  corrections: {},
  added: 0,
  name: "",
  picture: PICTURES[0],
  settings: initialState().settings,
};

/** The result of reading a list. It has entries, unless the list is blank or has a problem. */
export interface DraftReading {
  entries: readonly GameEntry[];
  previews: readonly ColumnPreview[];
  columns?: Columns;
  warnings: readonly ListWarning[];
  problem?: ListProblem;
}

/** An entry as it stands in the page's table. */
export interface DraftRow {
  key: string;
  entry: GameEntry;
}

/** Reads a list as the command does. `name` is the file's name. */
export function readDraft(content: ListText, name: string, choices: ColumnChoices): DraftReading {
  const nothing = { entries: [], previews: [], warnings: [] };
  if (content.text.trim() === "" && !content.worksheets && name === "") return nothing;
  try {
    const reading = readingOf(content, name, choices);
    const { previews, columns } = reading;
    const list = entryListOf(reading, name);
    return { entries: list.entries, warnings: warningsInGame(list), previews, columns };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    const { problem } = error;
    return { ...nothing, problem, previews: problem.kind === "ambiguous" ? problem.columns : [] };
  }
}

/** The rows as they have been corrected, and the keys of those that were removed. */
export function rowsOf(
  entries: readonly GameEntry[],
  { corrections, added }: Pick<GameDraft, "corrections" | "added">,
): { rows: DraftRow[]; removed: string[] } {
  const seen = new Map<string, number>();
  const listed = entries.map(({ text, clue, topic }) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return { key: `${seen.get(text)} ${text}`, entry: { text, clue, topic } };
  });
  const own = Array.from({ length: added }, (_, at) => ({ key: `+${at}`, entry: { text: "" } }));
  const isRemoved = ({ key }: DraftRow): boolean => corrections[key] === null;
  return {
    rows: [...listed, ...own].filter((row) => !isRemoved(row))
      .map(({ key, entry }) => ({ key, entry: corrections[key] ?? entry })),
    removed: listed.filter(isRemoved).map(({ key }) => key),
  };
}

/** Cleans an edited entry, as if it had been read from a list. */
export function cleanEntry({ text, clue = "", topic = "" }: GameEntry): GameEntry {
  const clean = (cell: string): string => printable(cleanText(cell));
  return {
    text: shorten(clean(text), MAX_WORD_LETTERS - 1),
    clue: clean(clue) || undefined,
    topic: clean(topic) || undefined,
  };
}

/** The rows that can be played. */
export function listOf(rows: readonly DraftRow[]): GameList {
  const entries = rows.map(({ entry }) => cleanEntry(entry)).filter(({ text }) =>
    isGuessable(text)
  );
  return { entries, casing: casingOf(entries.map(({ text }) => text)) };
}

/** The options of the draft's game. `language` is the page's. */
export function optionsOf(draft: GameDraft, language: LanguageCode): PageOptions {
  const { attempts, level, showClues, accents, count, locked } = draft.settings;
  return {
    name: printable(cleanText(draft.name)) || undefined,
    language: draft.language ?? language,
    picture: draft.picture,
    settings: { attempts, level, showClues, accents, count, locked },
  };
}
