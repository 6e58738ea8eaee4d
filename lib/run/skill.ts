import type { Estimate } from "./statistics.ts";
import type { Terms } from "./terms.ts";

/** A run's score with the luck taken out, and whether that luck was more than chance gives. */
export interface SkillResult {
  /** On the score's scale. Null if it cannot be estimated. */
  skill: Estimate | null;
  /** If there is no skill, why not. It completes "There is no skill estimate, as …". */
  whyNone: string | null;
  /** The score less the skill. */
  luck: number | null;
  /** Whether the solver did better than it could have without knowing the words. */
  implausible: boolean;
  /** If it is implausible, the figures that say so, as whole sentences. */
  evidence: string | null;
  /** If it was asked for: each game's points less its luck. */
  byGame?: number[];
}

/** The result for a run whose skill cannot be estimated. */
export function noSkill(whyNone: string): SkillResult {
  return { skill: null, whyNone, luck: null, implausible: false, evidence: null };
}

/** Why no run on these terms has a skill estimate, if none has. */
export function whyNoSkill({ dictionary, skipDictionary }: Terms): string | undefined {
  if (dictionary) return "the secrets are not drawn from the solver's dictionary";
  return skipDictionary ? "the solver is not sent the list" : undefined;
}
