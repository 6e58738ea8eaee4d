import { type Line, most } from "../../text/table.ts";
import { type Sheet, type SheetRow, type Source, wordRow } from "./form.ts";

/** The stem, then perhaps `/FLAGS`, then perhaps fields such as `po:noun`. */
const ENTRY = /^((?:\\\/|[^/\t])+?)(?:\/(\S*)(?:\s.*)?|\t.*|\s+\w\w:.*)?$/;
/** Real dictionaries flag a third of their stems or more. Other lists have a rare "and/or". */
const FLAGGED_SHARE = { underCount: 0.1, alone: 0.3 };
/** The flags of stems that are no words by themselves. */
const NOT_A_WORD = /^(?:NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND|FORBIDDENWORD)[ \t]+(\S+)/gm;

/** A test of whether a stem's flags, as its `.aff` file defines them, make it no word. */
function fragmentTest(affixes: string): (flags: string) => boolean {
  const barred = new Set(Array.from(affixes.matchAll(NOT_A_WORD), (match) => match[1]));
  // The first AF line is their count, so that alias 1 lands at index 1.
  const aliases = Array.from(affixes.matchAll(/^AF[ \t]+(\S+)/gm), (match) => match[1]);
  const style = /^FLAG[ \t]+(\S+)/m.exec(affixes)?.[1];
  const oneFlag = style === "long" ? /../gu : style === "num" ? /\d+/g : /./gu;
  return (flags) =>
    (aliases[Number(flags) || -1] ?? flags).match(oneFlag)?.some((flag) => barred.has(flag)) ??
      false;
}

/** A spelling dictionary of Hunspell, MySpell or Ispell: a count, then `otter/SM` on each line. */
export function readHunspell({ name, text, lines, affixes = "" }: Source): Sheet | undefined {
  const hasCount = /^\d+(?:\s+[#/].*|\s*)$/.test(lines[0]?.text ?? "");
  const isNamed = hasCount && /\.dic$/i.test(name);
  if (!isNamed && !text.includes("/")) return undefined;
  const flags = hasCount ? /^[^\s,;/]+\/\S/ : /^[^\s,;/]*\p{Ll}\/[A-Z]+\s*$/u;
  const share = lines.filter(({ text }) => flags.test(text)).length / lines.length;
  const isFlagged = share >= (hasCount ? FLAGGED_SHARE.underCount : FLAGGED_SHARE.alone);
  if (!isNamed && !isFlagged) return undefined;

  // Notes are indented, unless everything is.
  const isIndented = most(lines, ({ text }) => /^\s/.test(text));
  const isFragment = fragmentTest(affixes);
  const rows: SheetRow[] = [];
  const ignored: Line[] = hasCount ? [lines[0]] : [];
  for (const line of lines.slice(ignored.length)) {
    const isNote = !isIndented && /^\s/.test(line.text);
    const [, stem, flags = ""] = ENTRY.exec(line.text.trim()) ?? [];
    if (isNote || !stem || isFragment(flags)) ignored.push(line);
    else rows.push(wordRow(line, stem.replaceAll("\\/", "/").trim()));
  }
  return { rows, ignored };
}
