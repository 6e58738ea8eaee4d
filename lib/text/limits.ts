// Size limits for word lists. Within them, time and memory are linear in the size of the file.

/** Words, numbers and empty cells in one file. */
export const MAX_ITEMS = 5_000_000;
/** Characters on one line of a typed list or a table. */
export const MAX_LINE_LENGTH = 5_000_000;
/** The nesting depth of brackets or tags. */
export const MAX_NESTING = 50;
/** The unpacked size of a workbook. */
export const MAX_WORKBOOK_MIB = 64;

const [SPACE, LINE_END, CELL_END] = [1, 2, 3];
const KINDS = new Uint8Array(0x3001);
for (
  const [kind, characters] of [
    [SPACE, " \v\u00a0\u2002\u2003\u2009\u202f\u3000"],
    [LINE_END, "\r\n\f\u0085\u2028\u2029"],
    [CELL_END, "\t,;|<"],
  ] as const
) for (const character of characters) KINDS[character.charCodeAt(0)] = kind;

/** Whether `text` has over {@link MAX_ITEMS}. Blank lines and empty rows do not count. */
export function hasTooManyItems(text: string): boolean {
  if (text.length <= MAX_ITEMS) return false;
  let [items, emptyCells, isBlank, inWord] = [0, 0, true, false];
  for (let at = 0; at < text.length && items + (isBlank ? 0 : emptyCells) <= MAX_ITEMS; at++) {
    const code = text.charCodeAt(at);
    const kind = code < KINDS.length ? KINDS[code] : 0;
    if (kind === 0 && !inWord) items++;
    if (kind === CELL_END && !inWord) emptyCells++;
    if (kind === LINE_END) {
      if (!isBlank) items += emptyCells;
      emptyCells = 0;
    }
    inWord = kind === 0;
    isBlank = kind === LINE_END || isBlank && !inWord;
  }
  return items + (isBlank ? 0 : emptyCells) > MAX_ITEMS;
}
