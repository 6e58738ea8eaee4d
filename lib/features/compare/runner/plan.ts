import { fillUnrevealed, type Measure } from "../../../core/run/comparison.ts";
import {
  checkComparable,
  checkPlayedOn,
  planDraw,
  planReplay,
  type SavedRun,
  wasDrawnAtRandom,
  type WordChoice,
} from "../../../core/run/planning.ts";
import type { Plan } from "../../../core/run/run.ts";
import type { Challenge } from "../../../core/run/terms.ts";
import { type ChallengeRequest, loadChallenge } from "../../../runner/load_challenge.ts";
import { needsListError } from "../../../solver/strategies/line_solver.ts";
import { UserError, type Warn } from "../../../text/user_error.ts";
import type { Entrant } from "./entrants.ts";

/** How many words are played unless `--count` or a saved run says otherwise. */
export const DEFAULT_COUNT = 1000;

/** What the user asked to have played, and how to rank it. */
export interface ComparisonRequest {
  lists: ChallengeRequest;
  words: WordChoice;
  measure: Measure;
  /** Whether a fault loses only its game. */
  keepGoing?: boolean;
}

/** A comparison that is ready to be played. */
export interface ComparisonSetup {
  challenge: Challenge;
  /** What the entrants that are not saved runs play. */
  plan: Plan;
  entrants: readonly Entrant[];
  measure: Measure;
  /** Whether to check runs only for plausibility. It has no effect on a ranking by skill. */
  skipsSkill?: boolean;
  keepGoing?: boolean;
}

function savedRunsOf(entrants: readonly Entrant[]): SavedRun[] {
  return entrants.flatMap((entrant) =>
    entrant.kind === "saved" ? [{ path: entrant.label, run: entrant.run }] : []
  );
}

/** A run that ended in a fault on a server lacks the words that it never reached. */
function withAllWords(entrants: readonly Entrant[], { secrets }: Challenge): Entrant[] {
  const runs = fillUnrevealed(savedRunsOf(entrants).map(({ run }) => run), secrets);
  return entrants.map((entrant) =>
    entrant.kind === "saved" ? { ...entrant, run: runs.shift()! } : entrant
  );
}

function checkSkillIsKnown({ terms, secrets }: Challenge, saved: readonly SavedRun[]): void {
  const handPicked = saved.find(({ run }) => !wasDrawnAtRandom(run, secrets));
  const problem = terms.dictionary
    ? `${terms.dictionary.holdout ? "--holdout" : "--dictionary"}: skill needs secrets that are ` +
      "drawn from the solver's dictionary"
    : terms.skipDictionary
    ? "--skip-dictionary: skill needs a solver that was sent the list"
    : handPicked && `${handPicked.path}: its words were not drawn at random`;
  if (problem) throw new UserError(`--rank skill cannot be used with ${problem}. Rank by score.`);
}

/**
 * Decides the terms and the words. The first saved run sets both, and the others must agree with
 * it. Skill does not depend on the words, so in a ranking by skill the words may differ.
 */
export async function planComparison(
  { lists, words, measure, keepGoing }: ComparisonRequest,
  typed: readonly Entrant[],
  warn: Warn,
): Promise<ComparisonSetup> {
  const challenge = await loadChallenge(lists, warn, savedRunsOf(typed)[0]);
  for (const record of savedRunsOf(typed)) checkPlayedOn(challenge, record);
  const entrants = withAllWords(typed, challenge);
  const saved = savedRunsOf(entrants);
  const builtin = entrants.find(({ kind }) => kind === "builtin");
  if (builtin && challenge.terms.skipDictionary) throw needsListError(builtin.label);
  if (measure === "skill") checkSkillIsKnown(challenge, saved);

  const choosesWords = measure === "skill" && saved.length < entrants.length &&
    (words.count !== undefined || words.seed !== undefined);
  if (saved.length === 0 || choosesWords) {
    const count = words.count ?? Math.min(DEFAULT_COUNT, challenge.secrets.length);
    return { challenge, entrants, measure, keepGoing, plan: planDraw(challenge, words, count) };
  }
  const plan = planReplay(challenge, words, saved[0]);
  if (measure === "score") saved.forEach((record) => checkComparable(record, plan));
  return { challenge, entrants, measure, keepGoing, plan };
}
