import type { Tally } from "../internal/tally.ts";

/** A floor is a cost that no play can beat. These come from a tally alone, with no search. */
export interface Floors {
  /** By letter: a floor for the position last estimated, if that letter is guessed next. */
  readonly ofLetter: Int32Array;
  /** Fills `ofLetter` for the tally's letters. */
  estimate(tally: Tally, lives: number, found: number): void;
}

/**
 * Sets `reach[n]`, for each `n` below `lives`, to the most candidates that `n` guesses can hit: the
 * sum for the `n` commonest letters. A word guessed whole hits one.
 */
export function fillReach(reach: Int32Array, tally: Tally, lives: number): void {
  const { letters, letterCount, having } = tally;
  const last = lives - 1;
  if (last === 0) return;
  for (let rank = 1; rank <= last; rank++) reach[rank] = 1;
  for (let i = 0; i < letterCount; i++) {
    const words = having[letters[i]];
    if (words <= reach[last]) continue;
    let rank = last;
    for (; rank > 1 && reach[rank - 1] < words; rank--) reach[rank] = reach[rank - 1];
    reach[rank] = words;
  }
  for (let rank = 2; rank <= last; rank++) reach[rank] += reach[rank - 1];
}
