// How the list was read: its columns, its warnings, and a table in which to correct it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_WORD_LETTERS } from "../../../../core/word_list.ts";
import { findColumn } from "../../../../lists/columns.ts";
import { isGuessable } from "../../../../lists/entry.ts";
import type {
  ColumnPreview,
  ListProblem,
  ListWarning,
  UnclearColumns,
} from "../../../../lists/notices.ts";
import { LIST_TEXTS } from "../../../../lists/texts/languages.ts";
import { ignoreTapsBriefly } from "../../../../site/pages/taps.ts";
import type { LanguageCode } from "../../../../text/languages.ts";
import { quote, shorten } from "../../../../text/text.ts";
import { newRound } from "../../logic/machine.ts";
import { gameOf } from "../../logic/round.ts";
import { type GameEntry, wordOf } from "../../logic/setup.ts";
import { cellsByWord } from "../../logic/view.ts";
import { MAKE_TEXTS } from "../../texts/make/languages.ts";
import { cleanEntry, type DraftReading, EMPTY_DRAFT, type GameDraft } from "./draft.ts";
import { type DraftRow, isAdded, withCorrection, withRemoval } from "./edits.ts";

/** How many rows show at first, and how many "Show more" adds. */
const ROWS_AT_A_TIME = 100;

/** The props that the page's components share. */
export interface DraftProps {
  draft: GameDraft;
  language: LanguageCode;
  onChange(changes: Partial<GameDraft>): void;
}

function describeColumn({ number, heading, cells }: ColumnPreview): string {
  return shorten(`${number}. ${heading ? `${heading}: ` : ""}${cells.join(", ")}`, 60);
}

/** The command line's message for a problem, unless that message names command-line options. */
export function describeListProblem(
  problem: ListProblem,
  file: string,
  language: LanguageCode,
): string {
  const texts = MAKE_TEXTS[language];
  if (problem.kind === "noSeparator") return texts.noSeparator(quote(problem.text));
  if (problem.kind === "ambiguous") {
    if (problem.mayBeTotal) return texts.isTotal(quote(problem.text));
    return problem.wordColumn
      ? texts.whichClues
      : problem.mayHaveHeader
      ? texts.isHeader
      : texts.whichColumn;
  }
  if (problem.kind === "severalLists") return texts.whichList;
  if (problem.kind === "noSuchColumn") return texts.noSuchColumn;
  return LIST_TEXTS[language].listProblem(problem, file);
}

function describeListWarning(warning: ListWarning, file: string, language: LanguageCode): string {
  const { kind } = warning;
  // The page shows the encoding as a choice.
  if (kind === "encoding") return "";
  if (kind === "otherTable" || kind === "symbols") {
    return MAKE_TEXTS[language][kind](quote(warning.text));
  }
  return LIST_TEXTS[language].listWarning(warning, file);
}

type ColumnOption = readonly [value: string, label: string];

interface ColumnSelectProps {
  id: string;
  label: string;
  options: readonly ColumnOption[];
  chosen: string;
  onChoose(value: string): void;
}

function ColumnSelect({ id, label, options, chosen, onChoose }: ColumnSelectProps): VNode {
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(([value, label]) => <option key={value} value={value}>{label}</option>)}
      </select>
    </div>
  );
}

interface ColumnsProps extends DraftProps {
  reading: DraftReading;
  /** How the list reads when no column is chosen. It may name tables that a choice would hide. */
  unchosen: DraftReading;
}

/** The column selectors, with the list's errors and warnings. */
export function ColumnChoice(
  { draft, language, reading, unchosen, onChange }: ColumnsProps,
): VNode {
  const texts = MAKE_TEXTS[language];
  const { problem, columns: found } = reading;
  const file = draft.file?.name ?? texts.pasted;
  const previews = reading.previews.length > 0 ? reading.previews : unchosen.previews;
  const columns = previews.map((
    column,
  ): ColumnOption => [`${column.number}`, describeColumn(column)]);
  const lists = [
    ...unchosen.problem?.kind === "severalLists" ? unchosen.problem.names : [],
    ...unchosen.warnings.flatMap((warning) => warning.kind === "otherTable" ? [warning.text] : []),
  ].map((name): ColumnOption => [name, name]);
  // Choosing a column by its first cell makes the first row the header.
  const doubt = unchosen.problem?.kind === "ambiguous" ? unchosen.problem : undefined;
  const headings = doubt?.mayHaveHeader
    ? doubt.columns.map(({ cells: [label] }): ColumnOption => [
      label,
      (doubt.mayBeTotal ? texts.withoutTotal : texts.underHeading)(label),
    ])
    : [];
  const unsplit: ColumnOption[] = [["line", texts.wholeLines], ["all", texts.everyWord]];
  const forWords: ColumnOption[] = [
    ["", texts.automatic],
    ...lists,
    ...columns,
    ...headings,
    ...unsplit,
  ];
  const chooseWords = (column: string): void =>
    onChange({ columns: { column: column || undefined } });
  const others: ColumnOption[] = [
    ["0", texts.none],
    ...columns.filter(([number]) => Number(number) - 1 !== found?.word),
    // A header can name a column of numbers, which has no preview.
    ...[...found?.clues ?? [], found?.topic ?? -1]
      .filter((at) => at >= 0 && !previews.some(({ number }) => number === at + 1))
      .map((at): ColumnOption => [`${at + 1}`, `${at + 1}.`]),
  ];
  const chooseClues = (number: string): void =>
    onChange({ columns: { ...draft.columns, clueColumn: Number(number) } });
  const question = problem?.kind === "ambiguous" ? problem : undefined;
  const answersTo = ({ wordColumn, mayHaveHeader, mayBeLines }: UnclearColumns): ColumnOption[] => {
    if (wordColumn) {
      return others.filter(([number]) => number !== `${findColumn(previews, wordColumn)?.number}`);
    }
    if (mayHaveHeader) {
      return [[previews[0].cells[0], question?.mayBeTotal ? texts.yesTotal : texts.yesHeader], [
        columns[0][0],
        texts.noHeader,
      ]];
    }
    return mayBeLines ? [...columns, ...unsplit] : columns;
  };
  const otherAnswers: Partial<Record<ListProblem["kind"], ColumnOption[]>> = {
    severalLists: lists,
    noSeparator: [["1", texts.wholeWord]],
  };
  const answers = question ? answersTo(question) : (problem && otherAnswers[problem.kind]) ?? [];
  const answer = question?.wordColumn ? chooseClues : chooseWords;
  const warnings = reading.warnings.map((warning) => describeListWarning(warning, file, language));
  return (
    <>
      <p id="list-problem" class={answers.length > 0 ? "question" : "problem"} role="alert">
        {problem && describeListProblem(problem, file, language)}
      </p>
      {answers.length > 0 && (
        <div id="answers" class="pair">
          {answers.map(([value, label]) => (
            <button
              key={value}
              type="button"
              onClick={() => answer(value)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div class="fields">
        <ColumnSelect
          id="word-column"
          label={texts.words}
          options={forWords}
          chosen={draft.columns.column ??
            (found ? `${found.word + 1}` : question?.wordColumn ?? "")}
          onChoose={chooseWords}
        />
        {found && (
          <ColumnSelect
            id="clue-column"
            label={texts.clues}
            options={others}
            chosen={`${(found.clues[0] ?? -1) + 1}`}
            onChoose={chooseClues}
          />
        )}
        {found && (
          <ColumnSelect
            id="topic-column"
            label={texts.topics}
            options={others}
            chosen={`${(found.topic ?? -1) + 1}`}
            onChoose={(number) =>
              onChange({ columns: { ...draft.columns, topicColumn: Number(number) } })}
          />
        )}
      </div>
      {warnings.filter(Boolean).map((warning) => <p key={warning} class="warning">{warning}</p>)}
    </>
  );
}

/** An entry's empty board, and its other accepted solutions. */
function EntryPreview({ entry, language }: { entry: GameEntry; language: LanguageCode }): VNode {
  const texts = MAKE_TEXTS[language];
  const clean = cleanEntry(entry);
  if (!isGuessable(clean.text)) {
    return <small class="problem">{clean.text && texts.notPlayed}</small>;
  }
  const word = wordOf(clean, "standard");
  const round = newRound(word, { kind: "friend" }, EMPTY_DRAFT.settings);
  const board = cellsByWord(round, gameOf(round))
    .map((cells) => cells.map(({ text }) => text || "_\u200a").join("")).join("\u2002");
  const others = word.alternatives?.filter((other) => !/[([{,]/.test(other)) ?? [];
  return (
    <>
      <bdi>{board}</bdi>
      {word.clue !== clean.clue && <small class="quiet">{texts.clue}: {word.clue}</small>}
      {others.length > 0 && <small class="quiet">{texts.alsoRight(others.join(", "))}</small>}
    </>
  );
}

interface EntryTableProps extends DraftProps {
  rows: readonly DraftRow[];
  removed: readonly DraftRow[];
}

/** The entries, each of which can be corrected or removed. */
export function EntryTable({ draft, language, rows, removed, onChange }: EntryTableProps): VNode {
  const texts = MAKE_TEXTS[language];
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { edits } = draft;
  const remove = (row: DraftRow): void => {
    onChange({ edits: withRemoval(edits, [row], true) });
    // The next row's button moves under the finger, so a double tap would remove that row too.
    ignoreTapsBriefly();
  };
  const fields = [["text", texts.word], ["clue", texts.clue], ["topic", texts.topic]] as const;
  return (
    <>
      <p id="entry-count" role="status">{texts.entryCount(rows.length)}</p>
      <div class="entry headings" aria-hidden="true">
        {fields.map(([field, heading]) => <span key={field}>{heading}</span>)}
        <span>{texts.pupilsSee}</span>
      </div>
      <ol id="entries">
        {rows.filter((row, at) => at < shown || isAdded(row)).map((row) => (
          <li key={row.key} class="entry">
            {fields.map(([field, heading]) => (
              <input
                key={field}
                name={field}
                dir="auto"
                autocomplete="off"
                autocapitalize="off"
                maxLength={field === "text" ? MAX_WORD_LETTERS - 1 : undefined}
                aria-label={heading}
                placeholder={heading}
                value={row.entry[field] ?? ""}
                onInput={(event) =>
                  onChange({ edits: withCorrection(edits, row, field, event.currentTarget.value) })}
              />
            ))}
            <div class="played">
              <EntryPreview entry={row.entry} language={language} />
            </div>
            <button
              type="button"
              aria-label={texts.remove(row.entry.text)}
              onClick={() =>
                remove(row)}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        {rows.length > shown && (
          <button
            type="button"
            onClick={() => setShown(shown + ROWS_AT_A_TIME)}
          >
            {texts.showMore}
          </button>
        )}
        <button id="add" type="button" onClick={() => onChange({ added: draft.added + 1 })}>
          {texts.add}
        </button>
        {removed.length > 0 && (
          <button
            id="restore"
            type="button"
            onClick={() => onChange({ edits: withRemoval(edits, removed, false) })}
          >
            {texts.restore(removed.length)}
          </button>
        )}
      </div>
    </>
  );
}
