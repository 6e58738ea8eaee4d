// Decides which words a solver plays, and whether a saved run was played on the same terms.
import { counted, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { describeRules, HIRSIPUUTIN_RULES, sameRules } from "../rules.ts";
import { checkCount, drawWords, namedWords } from "../word_list.ts";
import { type Plan, plannedGames, type Run } from "./run.ts";
import {
  type Challenge,
  findMismatch,
  type Mismatch,
  secretsName,
  secretsOf,
  type Terms,
} from "./terms.ts";

/** Which words the user asked for. */
export interface WordChoice {
  /** 0 is all of them. */
  count?: number;
  seed?: bigint;
  shuffle: boolean;
  /** Words to play by name, in place of a count. */
  named: readonly string[];
  /** Gives a seed, if one is needed and none was chosen. */
  newSeed(): bigint;
}

/** Draws `count` of `words` at random. */
export function planDraw(
  challenge: Challenge,
  choice: WordChoice,
  count: number,
  words: readonly string[] = challenge.secrets,
): Plan {
  checkCount(secretsOf(challenge), count);
  const seed = choice.seed ?? choice.newSeed();
  return { ...challenge.terms, seed: seed.toString(), words: drawWords(words, count, seed) };
}

/** The words that were chosen. Without a choice, that is one word, as in Hirsipuutin. */
export function planSelection(challenge: Challenge, choice: WordChoice): Plan {
  const isNamed = choice.named.length > 0;
  const count = isNamed ? 0 : choice.count ?? 1;
  const words = isNamed ? namedWords(secretsOf(challenge), choice.named) : challenge.secrets;
  if (count === 0 && !choice.shuffle) {
    return { ...challenge.terms, seed: null, drawnByServer: false, words };
  }
  return planDraw(challenge, choice, count, words);
}

/** The words of a saved run, in its order. The options that pick words must agree with it. */
export function planReplay(
  { terms, secrets }: Challenge,
  { count, seed, shuffle }: WordChoice,
  { run: saved, path }: SavedRun,
): Plan {
  const clash = count !== undefined && (count || terms.list.size) !== saved.words.length
    ? "--count"
    : seed !== undefined && String(seed) !== saved.seed
    ? "--seed"
    : shuffle && saved.seed === null && "--shuffle";
  if (clash) {
    throw new UserError(`${path} decides the words (${describePlan(saved)}). Leave out ${clash}.`);
  }
  const plan = { ...terms, seed: saved.seed, words: saved.words };
  return saved.seed === null ? { ...plan, drawnByServer: wasDrawnAtRandom(saved, secrets) } : plan;
}

function sameOrder(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((word, at) => word === b[at]);
}

/** Whether a run's words were drawn uniformly at random, without replacement. */
export function wasDrawnAtRandom(run: Run, secrets: readonly string[]): boolean {
  const { words, seed, command, drawnByServer } = run;
  if (drawnByServer !== undefined) return drawnByServer;
  // A server's record may lack `drawnByServer`. Such a record has no command, and its words are
  // never in the list's order.
  if (seed === null) return command.length === 0 && !sameOrder(words, secrets);
  // `--word` with `--shuffle` has a seed too, but not one that picks those words from the list.
  return words.length <= secrets.length &&
    sameOrder(words, drawWords(secrets, words.length, BigInt(seed)));
}

/** A run record, and its path as the user typed it. */
export interface SavedRun {
  path: string;
  run: Run;
}

const FIXES: Record<Mismatch["kind"], string> = {
  list: "Give that list, or record the run again.",
  dictionary: "Give the same --dictionary or --holdout, or record the run again.",
  rules: "Give the same rules, or record the run again.",
  skipDictionary: "Use the same setting, or record the run again.",
  words: "Record it with the same --count and --seed.",
};

/** Refuses a saved run that was played on other terms than `wanted`, or other words. */
export function checkComparable({ path, run }: SavedRun, wanted: Terms | Plan): void {
  const mismatch = findMismatch(run, wanted);
  if (!mismatch) return;
  throw new UserError(`${path} was played ${mismatch.reason}. ${FIXES[mismatch.kind]}`);
}

/** Refuses a saved run that was not played on this challenge. */
export function checkPlayedOn({ terms, secrets }: Challenge, saved: SavedRun): void {
  checkComparable(saved, terms);
  const listed = new Set(secrets);
  const stray = saved.run.words.find((word) => !listed.has(word));
  if (stray === undefined) return;
  throw new UserError(
    `${saved.path} has ${quote(stray)}, which ${terms.list.name} does not. Record the run again.`,
  );
}

/** A plan's dictionary and rules, each in a few words, unless they are the usual ones. */
export function unusualTerms({ dictionary, rules }: Terms): string[] {
  return [
    ...dictionary && !dictionary.holdout ? [`dictionary ${dictionary.name}`] : [],
    ...sameRules(rules, HIRSIPUUTIN_RULES) ? [] : [describeRules(rules)],
  ];
}

/** What was played, such as `1,000 words from fi, seed 7`. */
export function describePlan(plan: Plan): string {
  const words = `${counted(plannedGames(plan), "word")} from ${secretsName(plan)}`;
  return [words, ...plan.seed ? [`seed ${plan.seed}`] : [], ...unusualTerms(plan)].join(", ");
}
