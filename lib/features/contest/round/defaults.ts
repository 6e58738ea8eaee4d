// The count and the ranking of a contest whose organiser has not chosen them.
import { whyNoSkill } from "../../../core/run/statistics.ts";
import type { RankBy, Setup } from "./settings.ts";

/** Hirsipuutin's default, which is also that of a contest without a class list. */
export const OPEN_COUNT = 1;
/** The default number of words with a class list. */
export const CLASS_COUNT = 200;

/** The number of words in an attempt of a new contest. */
export function defaultCount({ terms }: Pick<Setup, "terms">, hasClassList: boolean): number {
  return hasClassList ? Math.min(CLASS_COUNT, terms.list.size) : OPEN_COUNT;
}

/** A new contest's ranking. When each attempt draws its own words, a score is largely luck. */
export function defaultRanking({ terms, seed }: Setup, hasClassList: boolean): RankBy {
  return hasClassList && seed === null && !whyNoSkill(terms) ? "skill" : "best";
}
