// Reviews runs in memory, with no threads.
import { playInMemory } from "../../lib/core/protocol/dialogue.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { joinOutcomes, shareWords } from "../../lib/core/run/run.ts";
import { noSkill } from "../../lib/core/run/statistics.ts";
import { makeReview } from "../../lib/features/review/judging/review.ts";
import { SearchedParts } from "../../lib/features/review/threads/review_parts.ts";
import { findBuiltin } from "../../lib/solver/strategies/builtins.ts";
import { LineSolver } from "../../lib/solver/strategies/line_solver.ts";
import { runOf, seeded } from "./runs.ts";

export const UNJUDGED = { skill: noSkill("it is a test"), replayCommand: () => undefined };

export async function reviewOf(list, run, changes = {}) {
  const maker = new SearchedParts({ terms: run, secrets: list, dictionary: list }, 0);
  const { parts, remembers } = await maker.partsOf({ run, onProgress() {} });
  maker.close();
  return makeReview(run, parts, { ...UNJUDGED, remembers, ...changes });
}

/** A built-in solver's run on the whole of `list`, shuffled. */
export function runBy(name, list, { rules = HIRSIPUUTIN_RULES, jobs = 1, seed = 15 } = {}) {
  const words = seeded(seed).random.sample(list, list.length);
  const { games } = joinOutcomes(
    shareWords(words, jobs).map((share) =>
      runOf(playInMemory(new LineSolver(findBuiltin(name), rules), list, share, rules))
    ),
  );
  return runOf(games, { rules, jobs });
}
