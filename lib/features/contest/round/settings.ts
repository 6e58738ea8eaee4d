import { type Plan, plannedGames } from "../../../core/run/run.ts";
import {
  type Challenge,
  findMismatch,
  type Terms,
  type Timeouts,
} from "../../../core/run/terms.ts";
import { counted } from "../../../text/text.ts";
import type { AttemptSummary } from "./attempt_summary.ts";

/** What the players on a server play: the lists, rules, words and time limits. */
export interface Contest extends Challenge {
  /** The words in each attempt, at least one. */
  count: number;
  /** Without a seed, each attempt draws its own words. */
  seed: bigint | undefined;
  timeouts: Timeouts;
}

/** What runs must have in common to be ranked together. */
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

/** Whether runs on these two setups may be ranked together. */
export function sameSetup(a: Setup, b: Setup): boolean {
  return a.count === b.count && a.seed === b.seed && !findMismatch(a.terms, b.terms);
}

/**
 * A key that is equal for two setups exactly when {@link sameSetup} holds. It must never change,
 * since its hash names a stored folder.
 */
export function setupKey({ terms, count, seed }: Setup): string {
  const { maxMisses, wrongWord, lettersOnly, scoring } = terms.rules;
  const lists = [terms.list.sha256, terms.dictionary?.sha256, terms.skipDictionary];
  return [...lists, maxMisses, wrongWord, lettersOnly, scoring, count, seed].join(" ");
}

/** Which of a player's finished runs counts: the best score, the last, or the best skill. */
export const RANK_BY = ["best", "last", "skill"] as const;
export type RankBy = typeof RANK_BY[number];

/** The players file without its tokens. */
export interface ClassList {
  /** The headings of the columns other than the name. */
  columns: readonly string[];
  players: readonly { name: string; details: readonly string[] }[];
}

/** When entry closes. */
export interface Deadline {
  /** As the organiser gave it, such as `14:30` or `45m`. */
  typed: string;
  /** In milliseconds since 1970. */
  time: number;
}

/** The organiser's settings. The standings depend only on these, the runs and the actions. */
export interface Settings extends Setup {
  round: string | null;
  ranking: RankBy;
  /** How many times each player may start. */
  attempts: number | null;
  deadline: Deadline | null;
  /** Without a class list, anyone may play under any name. */
  classList: ClassList | null;
}

/** Defaults for runs with no stored settings, as in a folder that release 1.0 wrote. */
export function defaultSettings(setup: Setup, round: string | null): Settings {
  return { ...setup, round, ranking: "best", attempts: null, deadline: null, classList: null };
}

/** Whether an attempt counts. With a class list, attempts made without a token do not. */
export function countsUnder(
  { classList }: Pick<Settings, "classList">,
  { unverified }: AttemptSummary,
): boolean {
  return !(classList && unverified);
}

/** With fewer words than this, luck dominates a score, and rare blunders dominate a skill. */
const ENOUGH_WORDS = 100;

/** A player can try every shorter seed, dates among them, against the first words that they see. */
const SAFE_SEED_DIGITS = 12;

/** Seeds that a player would try: short ones, repeats and runs along the keyboard. */
function isGuessable(seed: string): boolean {
  const digits = seed.replace("-", "");
  return digits.length < SAFE_SEED_DIGITS ||
    /^(?:(\d{1,4})\1+|\d0+)$/.test(digits) ||
    ["12345678901234567890", "9876543210", "3141592653589793"].some((run) => run.includes(digits));
}

/** Warnings about settings that make a contest unfair or easy to cheat in. */
export function weaknessesOf(settings: Settings): string[] {
  const { terms, count, seed, attempts, classList } = settings;
  return [
    seed !== null && (attempts !== 1 || !classList) &&
    "with a fixed --seed, a player can learn the words and try again. Leave out --seed, or add " +
      "--players FILE and --attempts 1.",
    seed !== null && isGuessable(seed) &&
    "this --seed is easy to guess (gallows init tells everyone to use --seed 1), and whoever " +
      "guesses it has the words. Leave it out, or use 15 or more random digits.",
    count < ENOUGH_WORDS &&
    `with ${counted(count, "word")} per attempt, luck decides the ranking. Use ` +
      (terms.list.size < ENOUGH_WORDS ? "a longer list." : `--count ${ENOUGH_WORDS} or more.`),
    attempts !== null && !classList &&
    "without --players, --attempts is counted by name, and anyone can take a new name.",
  ].filter((warning) => warning !== false);
}

/** A message with the number of attempts that do not count because they had no token, if any. */
export function describeUnverified(
  settings: Settings,
  attempts: readonly AttemptSummary[],
): string[] {
  const count = attempts.filter((attempt) => !countsUnder(settings, attempt)).length;
  if (count === 0) return [];
  return [
    `left out: ${counted(count, "attempt")} made without a token, when anyone could use any name`,
  ];
}
