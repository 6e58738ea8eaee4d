// What a teacher has entered and chosen so far, and the game that results from it.
import { MAX_WORD_LETTERS } from "../../../../core/word_list.ts";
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
import {
  type DraftRow,
  editsAfterTyping,
  editsFromCorrections,
  type RowEdits,
  type StoredCorrections,
  type UneditedList,
} from "./edits.ts";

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
  edits: RowEdits;
  corrections?: StoredCorrections;
  /** How many rows were added below the list's own. */
  added: number;
  name: string;
  /** By default, the game uses the page's language. */
  language?: LanguageCode;
  picture: Picture;
  settings: GameSettings;
}

/** All that belongs to one list, and that the next list must not inherit. */
export const NO_LIST = {
  typed: "",
  file: undefined,
  columns: {},
  edits: {},
  corrections: undefined,
  added: 0,
  name: "",
} satisfies Partial<GameDraft>;

/** The draft of a page that has just been opened. */
export const EMPTY_DRAFT: GameDraft = {
  ...NO_LIST,
  picture: PICTURES[0],
  settings: initialState().settings,
};

/** The result of reading a list. It has entries, unless the list is blank or has a problem. */
export interface DraftReading extends UneditedList {
  /** The number of the line that has the first entry. */
  firstLine?: number;
  previews: readonly ColumnPreview[];
  warnings: readonly ListWarning[];
  problem?: ListProblem;
}

/** Reads a draft's list as the command does. */
export function readDraft(
  { typed, file, columns: choices }: Pick<GameDraft, "typed" | "file" | "columns">,
): DraftReading {
  const { name, content }: NonNullable<GameDraft["file"]> = file ??
    { name: "", content: { text: typed } };
  const nothing = { entries: [], previews: [], warnings: [] };
  if (content.text.trim() === "" && !content.worksheets && name === "") return nothing;
  try {
    const reading = readingOf(content, name, choices);
    const { previews, columns } = reading;
    const list = entryListOf(reading, name);
    const entries = reading.entries
      .map(({ text, clue, topic }, at) => ({ text, clue, topic, cells: reading.cells[at] }))
      .filter(({ text }) => isGuessable(text));
    const firstLine = list.entries[0].line;
    return { entries, firstLine, warnings: warningsInGame(list), previews, columns };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    const { problem } = error;
    return { ...nothing, problem, previews: problem.kind === "ambiguous" ? problem.columns : [] };
  }
}

/** Converts the corrections in a draft of 1.2, as soon as its list can be read. */
export function upgradeDraft(draft: GameDraft): GameDraft {
  const { corrections, added, ...others } = draft;
  const reading = corrections && readDraft(draft);
  if (!reading?.entries.length) return draft;
  return { ...others, added, edits: editsFromCorrections(reading, corrections!, added) };
}

/** Whether the part of the typed list from `start` to `end` holds all of its entries. */
export function coversList(draft: GameDraft, start: number, end: number): boolean {
  if (start === end || draft.typed.slice(end).trim() !== "") return false;
  const linesBefore = draft.typed.slice(0, start).trimEnd().split("\n");
  return linesBefore.join("") === "" || linesBefore.length < (readDraft(draft).firstLine ?? 1);
}

/** The changes to a draft when its list is edited in the text field. */
export function changesOfTyping(draft: GameDraft, typed: string): Partial<GameDraft> {
  if (Object.keys(draft.edits).length === 0) return { typed };
  const [before, after] = [readDraft(draft), readDraft({ ...draft, typed })];
  return { typed, edits: editsAfterTyping(draft.edits, before, after) };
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
