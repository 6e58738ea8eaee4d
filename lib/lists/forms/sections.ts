// Finds section headings: lines of one cell that name the topic of the pairs below them.
import { filled, most } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { isPhrase, isText } from "../cells.ts";
import type { SheetRow } from "./form.ts";

/** Rows with their topics, and the headings that the topics came from. */
export interface Sections {
  rows: SheetRow[];
  headings: SheetRow[];
}

/** If more than this share of the entries are capitalised, a capital does not indicate a heading. */
const NAME_SHARE = 0.05;

const isLone = ({ cells }: SheetRow): boolean => isText(cells[0]) && filled(cells).length === 1;
const isPair = (row?: SheetRow): boolean => !!row && row.cells.filter(isText).length > 1;
const isCapitalised = ({ cells }: SheetRow): boolean => /^\p{Lu}/u.test(cells[0]);

/** A line of one cell may be a word without a clue, so a gap, a number or a capital must mark it. */
function findHeadings(rows: readonly SheetRow[]): SheetRow[] {
  const lone = [...rows.keys()].filter((at) => isLone(rows[at]));
  const candidates = lone.filter((at) => isPair(rows[at + 1]));
  if (candidates.length === 0 || !most(sampleOf(rows), isPair)) return [];
  const followsGap = (at: number): boolean => at > 0 && rows[at].number > rows[at - 1].number + 1;
  const laterPairs = [...rows.keys()].filter((at) => isPair(rows[at - 1]) && isPair(rows[at]));
  const isDoubleSpaced = most(laterPairs, followsGap);
  const titles = lone[1] === 1 && isPhrase(rows[0].cells[0]) ? 1 : 0;
  const isOutline = lone[0] === 0 && candidates.length === lone.length - titles;
  const hasCapitals = rows.filter(isPair).filter(isCapitalised).length > NAME_SHARE * rows.length;

  const found = candidates.filter((at) => {
    const [text] = rows[at].cells;
    const isSetApart = followsGap(at) && !isDoubleSpaced;
    if (isPhrase(text) && (at === 0 || isSetApart || /^\P{Ll}.* \d+\b/u.test(text))) return true;
    return isOutline &&
      (isSetApart || isCapitalised(rows[at]) && !hasCapitals && isPair(rows[at + 2]));
  });
  if (found[0] > 0 && candidates[0] === 0) found.unshift(0);
  return found.map((at) => rows[at]);
}

/** Takes the headings out of `all`, and makes each the topic of the rows below it. */
export function sectionsOf(all: readonly SheetRow[]): Sections {
  const headings = findHeadings(all);
  const rows: SheetRow[] = [];
  let passed = 0;
  for (const row of all) {
    if (row === headings[passed]) passed++;
    else if (passed === 0 || row.topic) rows.push(row);
    else rows.push({ ...row, topic: headings[passed - 1].cells[0].replace(/:$/, "") });
  }
  return { rows, headings };
}
