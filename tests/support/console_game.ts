// Plays the console game in memory.
import { makeSetup, unpackEntries } from "../../lib/features/game/logic/setup.ts";
import { initialState } from "../../lib/features/game/logic/state.ts";
import { step } from "../../lib/features/game/terminal/input.ts";
import { drawState } from "../../lib/features/game/terminal/screens.ts";
import { CATALOGUES } from "../../lib/features/game/texts/languages.ts";
import { casingOf } from "../../lib/text/casing.ts";

/** Each of `lines` is a word, which a clue and a topic may follow after tabs. */
export function setupOf(lines, code = "de", seed = 1n) {
  const entries = unpackEntries(lines.join("\n"));
  const casing = casingOf(entries.map(({ text }) => text));
  return makeSetup(CATALOGUES[code], { entries, casing }, seed);
}

export function after(lines, setup = setupOf(["beispiel"]), start = initialState()) {
  return lines.reduce((state, line) => step(state, line, setup), start);
}

export function screenOf(state, setup, display = {}) {
  const view = drawState(state, setup, { columns: 80, rows: Infinity, colour: false, ...display });
  return [...view.lines, view.prompt].join("\n");
}

export function screenAfter(lines, setup = setupOf(["beispiel"]), display = {}) {
  return screenOf(after(lines, setup), setup, display);
}
