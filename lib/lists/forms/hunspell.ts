import { type Line, most } from "../../text/table.ts";
import { type ListSource, type Sheet, type SheetRow, wordRow } from "./form.ts";

/** The stem, then perhaps `/FLAGS`, then perhaps fields such as `po:noun`. */
const ENTRY = /^((?:\\\/|[^/\t]){1,1000}?)(?:\/(\S*)(?:\s.*)?|\t.*|(?<!\s)\s+\w\w:.*)?$/;
/** Real dictionaries flag a third of their stems or more. Other lists have a rare "and/or". */
const FLAGGED_SHARE = { underCount: 0.1, alone: 0.3 };
/** An affix that leaves a stem as it is. Captured: its flag, what it swaps, and the flags it adds. */
const EMPTY_AFFIX = /^[SP]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:\/(\S+))?(?!\S)/gm;

/** Returns a test for the flags that, in this `.aff` file, mark a stem as not a word by itself. */
function fragmentTest(affixes: string): (flags: string) => boolean {
  const valuesOf = (keys: string): string[] =>
    Array.from(
      affixes.matchAll(new RegExp(`^(?:${keys})[ \\t]+(\\S+)`, "gm")),
      (match) => match[1],
    );
  const [style] = valuesOf("FLAG");
  const oneFlag = style === "long" ? /../gu : style === "num" ? /\d+/g : /./gu;
  // The first AF line is their count, so that alias 1 lands at index 1.
  const aliases = valuesOf("AF");
  const hasAny = (flags: string, wanted: readonly string[]): boolean =>
    (aliases[Number(flags) || -1] ?? flags).match(oneFlag)?.some((flag) => wanted.includes(flag)) ??
      false;

  const barred = valuesOf("ONLYINCOMPOUND|FORBIDDENWORD");
  const needsAffix = valuesOf("NEEDAFFIX|PSEUDOROOT");
  // The French dictionary says that most of its words need an affix, and gives them an empty one.
  const emptyAffixes = [...affixes.matchAll(EMPTY_AFFIX)]
    .filter(([, , , added = ""]) => !hasAny(added, [...barred, ...needsAffix]))
    .map(([, flag]) => flag);
  return (flags) =>
    hasAny(flags, barred) || hasAny(flags, needsAffix) && !hasAny(flags, emptyAffixes);
}

/** A spelling dictionary of Hunspell, MySpell or Ispell: a count, then `otter/SM` on each line. */
export function readHunspell({ name, text, lines, affixes = "" }: ListSource): Sheet | undefined {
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
