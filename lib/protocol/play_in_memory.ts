import type { Rules } from "../rules/rules.ts";
import type { GameRecord } from "../run/run.ts";
import { casingOf } from "../text/casing.ts";
import { Dialogue } from "./dialogue.ts";
import { makeDictionary, type SolverEnd, splitReply } from "./protocol.ts";

/** Tells a solver the lines of one reply, and returns the guess that the last of them asks for. */
export function tell(solver: SolverEnd, reply: string): string | undefined {
  let guess: string | undefined;
  for (const line of splitReply(reply)) guess = solver.hear(line);
  return guess;
}

/** Plays `words` against a solver that has been sent `list`, with no pipes and no clock. */
export function playInMemory(
  solver: SolverEnd,
  list: readonly string[],
  words: readonly string[],
  rules: Rules,
): GameRecord[] {
  const dialogue = new Dialogue({
    dictionary: makeDictionary(list),
    words,
    rules,
    casing: casingOf(list),
  });
  let line: string | undefined = solver.name;
  while (line !== undefined) line = tell(solver, dialogue.answer(line));
  return dialogue.games;
}
