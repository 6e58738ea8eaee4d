// Plays the console game in memory.
import { LANGUAGES } from "../../lib/play/languages.ts";
import { makeSetup } from "../../lib/play/setup.ts";
import { initialState, step } from "../../lib/play/state.ts";

export function setupOf(words, code = "de") {
  return makeSetup(LANGUAGES.get(code), { identity: { name: "list" }, words }, 1n);
}

export function after(lines, setup = setupOf(["beispiel"])) {
  return lines.reduce((state, line) => step(state, line, setup), initialState());
}
