// Gives every player a unique name, and finds details that distinguish namesakes on their slips.
import { MAX_NAME_LETTERS } from "../../../core/run/run.ts";
import { normalise } from "../../../text/casing.ts";
import { printable, shorten } from "../../../text/text.ts";
import { isSecretKind, kindOfHeading } from "./headings.ts";
import type { ListedPlayer } from "./players.ts";

const NUMBER = / \(\d+\)$/;
/** Leaves room for a namesake's number. */
const NAME_LETTERS = MAX_NAME_LETTERS - 10;

/**
 * The name as the server will read it. If the player already has a token, the name's spacing is
 * left as it is, since results may be stored under it.
 */
export function listedName({ name, token }: ListedPlayer): string {
  const composed = printable(name.normalize("NFC"));
  return token
    ? shorten(composed, MAX_NAME_LETTERS)
    : shorten(composed.replace(/\s+/g, " "), NAME_LETTERS);
}

/**
 * Each player's name, with a number added to duplicates. Players with a token keep theirs first.
 */
export function uniqueNames(players: readonly ListedPlayer[]): Map<ListedPlayer, string> {
  const names = new Map<ListedPlayer, string>();
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  for (const player of players.toSorted((a, b) => Number(!a.token) - Number(!b.token))) {
    let name = listedName(player);
    const base = shorten(name, NAME_LETTERS);
    while (taken.has(name)) {
      const number = (lastNumbers.get(base) ?? 1) + 1;
      lastNumbers.set(base, number);
      name = `${base} (${number})`;
    }
    names.set(player, name);
    taken.add(name);
  }
  return names;
}

/** A detail for each namesake, by name, from the shortest column in which they all differ. */
export function distinguishingDetails(
  players: readonly ListedPlayer[],
  columns: readonly string[],
): Map<string, string> {
  const shown = [...columns.keys()].filter((at) => !isSecretKind(kindOfHeading(columns[at])));
  const groups = Map.groupBy(players, ({ name }) => normalise(name.replace(NUMBER, "")));
  const found = [...groups.values()].filter((group) => group.length > 1).flatMap((group) => {
    // An empty cell or a row number does not identify anyone.
    const distinguishes = (cells: string[]): boolean =>
      new Set(cells).size === group.length && !cells.some((cell) => /^\d{0,3}$/.test(cell));
    const [cells = []] = shown.map((at) => group.map(({ details }) => details[at]))
      .filter(distinguishes).sort((a, b) => a.join().length - b.join().length);
    return cells.map((cell, at) => [group[at].name, cell] as const);
  });
  return new Map(found);
}
