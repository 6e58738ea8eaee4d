// Lists that programs keep: JSON, and literals in source code.
import { filled, findSeparator, most, splitCells } from "../../text/table.ts";
import { sampleOf } from "../../text/text.ts";
import { roleOf, sameHeading } from "../cells.ts";
import { ListError } from "../notices.ts";
import { isNamedForWords, sheetOfValue } from "./data_rows.ts";
import type { ListSource, Sheet } from "./form.ts";
import { LiteralReader, type TextValue, type Value } from "./literal.ts";

/** A bracket and then a string or a key. `[Animals]` is a section's heading. */
const STARTS_AS_DATA = /^\s*(?:\[\s*(?:["'[{\]]|\/\/)|\{\s*(?:["'[{}]|\/\/|\w+\s*:)|\(\s*["'])/;
/** The inside of a list, pasted without its brackets. With double quotes it would be CSV. */
const STARTS_AS_ITEMS = /^\s*'[^'\n]*'\s*,/;

/** The start of an assignment, up to its `=`. The captured part ends in the variable's name. */
const TARGET = /^(?![ \t]*(?:#|\/\/|\*))([^\n=("']{0,120}?)(?::?=|<-|\bdefault|\breturn)\s{0,80}/;
/** What may come between the `=` and a literal. */
const LEAD_INS = [
  // `new String[] {`, `[]string{`, `vec![`, or nothing.
  /(?:[\w .:!&<>@]{0,40}(?:\[\d*\][ \w]{0,20})?\s{0,80})(?=[[{])/,
  // `Arrays.asList(`, `listOf(`, `c(`, or nothing, but not `open(` or `input(`.
  /(?:[\w .<>]{0,40}(?:[Ll]ist|[Aa]rray|[Ss]et|[Oo]f|tuple|choice)|c|@)? ?(?=\()/,
  /(?=["'`])/,
];
const ASSIGNMENT = new RegExp(
  `${TARGET.source}(?:${LEAD_INS.map(({ source }) => source).join("|")})`,
  "gm",
);
/** A string, a comment or a key right after a bracket; a tuple; a split. Ordinary lists have none. */
const HAS_LITERAL =
  /[[({]\s*(?:["'`#]|\/[/*]|\w+: *["'[])|= *(?:"\w+"|'\w+'), *["']|\.split(?:lines)?\(/i;

/** JSON, or one JSON value on each line. */
export function readData({ text, name, column }: ListSource): Sheet | undefined {
  const isBare = STARTS_AS_ITEMS.test(text);
  if (!isBare && !STARTS_AS_DATA.test(text)) return undefined;
  const reader = new LiteralReader(isBare ? `[${text}\n]` : text, name);
  const items: Value[] = [];
  for (let value = reader.next(); value; value = reader.next()) items.push(value);
  return sheetOfValue(items.length === 1 ? items[0] : { kind: "list", items }, column);
}

/** Whether a literal holds words, and not the alphabet, numbers or drawings of the gallows. */
function holdsWords(value: Value): boolean {
  if (value.kind === "text") return false;
  const cells = sheetOfValue(value, undefined).rows.map(({ text }) => text);
  return cells.length > 1 &&
    most(cells, (cell) => /\p{L}{2}|\p{Lo}/u.test(cell) && !cell.includes("\n"));
}

/** The name in `String[] words `, `char *words[3] ` or `const words: string[] `. */
function variableIn(target: string): string {
  return /[\p{L}\d_]+(?=\s*(?:[:[].*)?$)/u.exec(target.replace(/::|\[\]/g, " "))?.[0] ?? "";
}

/** Each variable that holds words, with its value. */
function assignedLists({ text, name }: ListSource): [TextValue, Value][] {
  const reader = new LiteralReader(text, name);
  const lists: [TextValue, Value][] = [];
  for (const match of text.matchAll(ASSIGNMENT)) {
    if (match.index < reader.offset) continue;
    reader.offset = match.index + match[0].length;
    let value = reader.nextWithoutBrackets();
    // `set(["otter", "heron"])` is its one item.
    while (value?.kind === "list" && value.items.length === 1) [value] = value.items;
    if (value && holdsWords(value)) {
      lists.push([{ kind: "text", text: variableIn(match[1]), line: 1 }, value]);
    }
  }
  return lists;
}

/** The separator, if the file is named as a table, or its rows are equally long. */
function tableSeparatorOf({ name, lines }: ListSource): string | undefined {
  const mark = findSeparator(lines);
  if (!mark || /\.[ct]sv$/i.test(name)) return mark;
  const table = sampleOf(lines).map(({ text }) => splitCells(text, mark));
  const isEven = table.length > 1 && table.every(({ length }) => length === table[0].length);
  return isEven && most(table, (cells) => filled(cells).length > 1) ? mark : undefined;
}

/** The lists in a program. In a table, code is only a cell's text, unless the file starts with it. */
function listsInCode(source: ListSource): [TextValue, Value][] {
  if (!HAS_LITERAL.test(source.text) || source.lines.length === 0) return [];
  const mark = tableSeparatorOf(source);
  if (!mark) return assignedLists(source);
  const [assignment] = source.lines[0].text.matchAll(ASSIGNMENT);
  if (!assignment || assignment[1].includes(mark)) return [];
  try {
    return assignedLists(source);
  } catch (error) {
    if (error instanceof ListError && error.problem.kind === "broken") return [];
    throw error;
  }
}

/** `words = ["otter", "heron"]` in Python, JavaScript, Java, C and their like, or a whole program. */
export function readSourceCode(source: ListSource): Sheet | undefined {
  const { name, column } = source;
  const lists = listsInCode(source);
  if (lists.length === 0) return undefined;
  const names = lists.map(([{ text }]) => text);
  if (column === "all") {
    const rows = lists.flatMap(([{ text: topic }, value]) =>
      sheetOfValue(value, undefined).rows.map((row) => ({ ...row, topic: row.topic ?? topic }))
    );
    return { rows };
  }
  const isChosen = names.some((name) => sameHeading(name, column));
  const others = lists.filter(([{ text }]) => roleOf(text) !== "clue");
  if (!isChosen && others.length > 1 && names.filter(isNamedForWords).length !== 1) {
    throw new ListError({ kind: "severalLists", names }, name);
  }
  const isAlone = lists.length === 1 && !isChosen;
  return sheetOfValue(isAlone ? lists[0][1] : { kind: "dictionary", pairs: lists }, column);
}
