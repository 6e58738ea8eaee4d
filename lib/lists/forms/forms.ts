import { MAX_LINE_LENGTH } from "../../text/limits.ts";
import { ListError } from "../notices.ts";
import { readAnki } from "./anki.ts";
import { readData, readSourceCode } from "./data.ts";
import { readDeclared } from "./declared.ts";
import type { Form, ListSource, Sheet } from "./form.ts";
import { readHunspell } from "./hunspell.ts";
import { readKvtml } from "./kvtml.ts";
import { readBracketed, readLines, readPairs } from "./lines.ts";
import { readEveryWord, readOneLine, readWrapped, splitCards } from "./running_text.ts";
import { readMarkdown, readWorksheets } from "./several_tables.ts";
import { readHeadedTable, readListTable } from "./table.ts";

/** A file, and the name of the form that it has. */
export interface Recognised {
  form: string;
  sheet: Sheet;
}

/** Forms that programs write, perhaps without a line break. The first that fits wins. */
const STORED_FORMS: readonly Form[] = [
  { name: "a workbook", read: readWorksheets },
  { name: "a list that Gallows wrote", read: readDeclared },
  { name: "a kvtml vocabulary", read: readKvtml },
  { name: "an Anki export", read: readAnki },
  { name: "JSON", read: readData },
];

/** Other forms that a file announces by its syntax or its first lines. The first that fits wins. */
const DECLARED_FORMS: readonly Form[] = [
  { name: "a list in source code", read: readSourceCode },
  { name: "Markdown tables", read: readMarkdown },
  { name: "a Hunspell dictionary", read: readHunspell },
];

const TABLE = "a table";

/** Forms that are recognised by the shape of most lines. The first that fits wins. */
const GUESSED_FORMS: readonly Form[] = [
  { name: "a count, then the entries", read: readCounted },
  { name: "every word in the file", read: readEveryWord },
  { name: TABLE, read: readHeadedTable },
  // Before tables without a header, since a clue may contain commas.
  { name: "words beside their clues", read: readPairs },
  { name: "words with their clues in brackets", read: readBracketed },
  { name: "words on one line", read: readOneLine },
  { name: "words wrapped over lines", read: readWrapped },
  { name: TABLE, read: readListTable },
];

/** A count is often out of date. A first number that is off by more than this is an entry: "1984". */
const COUNT_SLACK = { share: 0.1, entries: 2 };

const MARKUP = /^\s*(?:<[?!a-z]|\{\\rtf)/i;
/** A table whose first cell has markup in it: `<b>otter</b>,swims`. */
const MARKED_UP_CELL = /^\s*<(b|i|u|p|em|strong|span|div|font)\b.{1,300}?<\/\1>[\t,;|]/i;

function firstFitting(forms: readonly Form[], source: ListSource): Recognised | undefined {
  for (const { name, read } of forms) {
    const sheet = read(source);
    if (sheet) return { form: name, sheet };
  }
  return undefined;
}

function guessForm(source: ListSource): Recognised {
  const guessed = source.column === "line" ? undefined : firstFitting(GUESSED_FORMS, source);
  return guessed ?? { form: "one entry on each line", sheet: readLines(source) };
}

/** A first line that says how many entries follow, in any of the guessed forms. */
function readCounted(source: ListSource): Sheet | undefined {
  const [first, second] = source.lines;
  const isCount = (text: string): boolean => /^\s*\d+[\s,;]*$/.test(text);
  if (!second || !isCount(first.text) || isCount(second.text)) return undefined;
  const { sheet } = guessForm({ ...source, lines: source.lines.slice(1) });
  const off = Math.abs(parseInt(first.text) - sheet.rows.length);
  if (off === 0) return { ...sheet, ignored: [first, ...sheet.ignored ?? []] };
  const isNear = off <= Math.max(COUNT_SLACK.entries, COUNT_SLACK.share * sheet.rows.length);
  return isNear ? { ...sheet, titles: [first, ...sheet.titles ?? []] } : undefined;
}

/** Finds the form of a file, and reads it as that form. */
export function recognise(source: ListSource): Recognised {
  const { text, name } = source;
  if (/^\s*\{\s*"format"\s*:\s*\d+\s*,\s*"\w+"\s*:\s*(?![\s\d])/.test(text)) {
    throw new ListError({ kind: "runRecord" }, name);
  }
  const stored = firstFitting(STORED_FORMS, source);
  if (stored) return stored;
  if (source.lines.some(({ text }) => text.length > MAX_LINE_LENGTH)) {
    throw new ListError({ kind: "tooLarge", what: "line", max: MAX_LINE_LENGTH }, name);
  }
  const declared = firstFitting(DECLARED_FORMS, source);
  if (declared) return declared;
  if (MARKUP.test(text) && !MARKED_UP_CELL.test(text)) {
    throw new ListError({ kind: "markup" }, name);
  }
  const { form, sheet } = guessForm({ ...source, lines: splitCards(source) ?? source.lines });
  return { form, sheet: { ...sheet, mayBeLines: true } };
}
