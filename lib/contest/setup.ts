import { type Plan, plannedGames } from "../run/run.ts";
import { findMismatch, type Terms } from "../run/terms.ts";

/** What runs must have in common to share a table. */
export interface Setup {
  terms: Terms;
  /** The words in each attempt. */
  count: number;
  /** In decimal. Null if each attempt draws its own words. */
  seed: string | null;
}

/** The setup that a run was played on. */
export function setupOf(plan: Plan): Setup {
  const { list, dictionary, rules, skipDictionary, seed } = plan;
  return { terms: { list, dictionary, rules, skipDictionary }, count: plannedGames(plan), seed };
}

/** Whether runs on these two may share a table. */
export function sameSetup(a: Setup, b: Setup): boolean {
  return a.count === b.count && a.seed === b.seed && !findMismatch(a.terms, b.terms);
}

/** Text that is the same for two setups just when {@link sameSetup} holds. It must never change. */
export function setupKey({ terms, count, seed }: Setup): string {
  const { maxMisses, wrongWord, lettersOnly, scoring } = terms.rules;
  const lists = [terms.list.sha256, terms.dictionary?.sha256, terms.skipDictionary];
  return [...lists, maxMisses, wrongWord, lettersOnly, scoring, count, seed].join(" ");
}
