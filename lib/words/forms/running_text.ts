// Lists with several words on a line, which are no table.
import { filled, type Line, type Separator, splitCells } from "../../text/table.ts";
import { areHeadings, isPhrase, isText } from "../cells.ts";
import { type Sheet, type SheetRow, type Source, wordRow } from "./form.ts";
import { findMark } from "./table.ts";

/** "Animals: otter, heron" or "Animals:" */
const LABEL = /^\s*(\p{L}[^:,;|\t]*):(?:\s+|$)/u;
/** More phrases than this above a line are entries themselves. */
export const MAX_TITLES = 3;

/** The cells of a line, after any label. */
export function cellsOf({ text }: Line, separator: Separator): string[] {
  return splitCells(text.replace(LABEL, ""), separator);
}

/** A row for each word of the lines. A label is the topic of the words after it. */
export function wordsOf(lines: readonly Line[], separator: Separator): SheetRow[] {
  const isBracketed = /^\s*[[{][^\]}]*(?:[\]}]\s*)?$/.test(lines[0]?.text ?? "");
  let topic: string | undefined;
  return lines.flatMap((line) => {
    topic = LABEL.exec(line.text)?.[1] ?? topic;
    const inner = isBracketed ? line.text.replace(/^\s*[[{]|[\]}]\s*$/g, "") : line.text;
    return cellsOf({ ...line, text: inner }, separator).filter(isText).map((word) =>
      wordRow(line, word, topic)
    );
  });
}

/** Whether a line is one phrase or label, and has no separator. */
export function isTitle({ text }: Line, separator: Separator): boolean {
  const cells = splitCells(text, separator);
  return filled(cells).length === 1 && / |:$/.test(cells[0]);
}

/** What `--column all` asks for. */
export function readEveryWord({ lines, column }: Source): Sheet | undefined {
  if (column !== "all") return undefined;
  const marks = ["\t", ";", "|", ","] as const;
  const mark = findMark(lines) ??
    marks.find((mark) => lines.some(({ text }) => text.includes(mark)));
  return { rows: wordsOf(lines, mark ?? " ") };
}

/** Quizlet can put all its cards on one line: `otter,swims;heron,wades`. */
export function splitCards({ lines }: Source): Line[] | undefined {
  if (lines.length !== 1 || lines[0].text.includes('"')) return undefined;
  const cards = filled(lines[0].text.split(";").map((card) => card.trim()));
  const isCard = (card: string): boolean => /\t|,\S|:| [-–] /.test(card);
  return cards.length > 1 && cards.every(isCard)
    ? cards.map((text) => ({ ...lines[0], text }))
    : undefined;
}

/** `otter, heron, maple`, perhaps under a title. */
export function readOneLine({ lines, column }: Source): Sheet | undefined {
  const [last, titles] = [lines.slice(-1), lines.slice(0, -1)];
  const mark = findMark(last);
  if (column !== undefined || !mark || !titles.every((line) => isTitle(line, mark))) {
    return undefined;
  }
  const rows = wordsOf(last, mark);
  const isOneCard = mark === "\t" && rows.length === 2 && isPhrase(rows[1].text);
  const isOnlyHeader = areHeadings(rows.map(({ text }) => text));
  if (isOneCard || isOnlyHeader || titles.length > Math.max(MAX_TITLES, rows.length)) {
    return undefined;
  }
  return { rows, titles };
}
