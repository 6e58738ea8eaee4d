import { BOUNDARY } from "../alphabet.ts";
import type { LetterModel } from "./letter_model.ts";
import { BLANK, type Slots } from "../slots.ts";

/**
 * By position, then by the symbol there: how well the rest of the board can follow, from 0 to 1,
 * going by pairs of symbols alone. A symbol that cannot stand there has 0. The last position is
 * the boundary after the word.
 */
export function outlookOf(model: LetterModel, { shown, untried }: Slots): Float64Array[] {
  const { symbols, symbol, firstChild, chance, backoff } = model;
  const table = new Float64Array((shown.length + 1) * symbols);
  const rows = Array.from(
    { length: shown.length + 1 },
    (_, at) => table.subarray(at * symbols, (at + 1) * symbols),
  );
  rows[shown.length][BOUNDARY] = 1;
  for (let at = shown.length - 1; at >= 0; at--) {
    const [row, next] = [rows[at], rows[at + 1]];
    if (shown[at] !== BLANK) {
      row[shown[at]] = 1;
      continue;
    }
    let afterAnything = 0;
    for (let second = 0; second < symbols; second++) {
      afterAnything += chance[1 + second] * next[second];
    }
    let best = 0;
    for (let first = 0; first < symbols; first++) {
      if (!untried[first]) continue;
      const rest = backoff[1 + first];
      let sum = rest * afterAnything;
      for (let pair = firstChild[1 + first]; pair < firstChild[2 + first]; pair++) {
        sum += (chance[pair] - rest * chance[1 + symbol[pair]]) * next[symbol[pair]];
      }
      row[first] = sum;
      best = Math.max(best, sum);
    }
    for (let first = 0; first < symbols; first++) row[first] /= best;
  }
  return rows;
}
