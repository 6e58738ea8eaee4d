import { freshSeed } from "../platform/fresh_seed.ts";
import { stderr } from "../platform/terminal.ts";
import { describePlan } from "../report/summary.ts";
import { REFEREE_RULES } from "../rules/rules.ts";
import type { Plan, Run } from "../run/run.ts";
import { UserError } from "../text/user_error.ts";
import { checkCount, drawWords, namedWords } from "../words/selection.ts";
import type { WordList } from "../words/word_list.ts";
import type { Arguments } from "./options.ts";

function planOf(list: WordList, args: Arguments, words: readonly string[], seed?: bigint): Plan {
  return {
    list: list.identity,
    seed: seed?.toString() ?? null,
    rules: REFEREE_RULES,
    skipDictionary: args.has("skip-dictionary"),
    words,
  };
}

/** Draws `count` of `words` with `--seed`, or else with a fresh seed that the user is told. */
export function planDraw(list: WordList, args: Arguments, count: number, words = list.words): Plan {
  checkCount(list, count);
  const seed = args.bigInteger("seed") ?? freshSeed();
  if (!args.has("seed")) stderr.print(`Seed: ${seed} (--seed ${seed} plays these words again)`);
  return planOf(list, args, drawWords(words, count, seed), seed);
}

/** The words that `--count`, `--seed`, `--shuffle` and `--word` ask for. */
export function planSelection(list: WordList, args: Arguments): Plan {
  args.exclude("word", ["count"], "it plays just the words that it names");
  const named = args.has("word");
  const count = named ? 0 : args.integer("count", 0) ?? 1;
  const words = named ? namedWords(list, args.all("word")) : list.words;
  args.bigInteger("seed"); // A seed that is not needed is still checked.
  const inOrder = count === 0 && !args.has("shuffle");
  return inOrder ? planOf(list, args, words) : planDraw(list, args, count, words);
}

/** The words of a saved run, in its order. The options that pick words must agree with it. */
export function planReplay(list: WordList, args: Arguments, saved: Run, path: string): Plan {
  const count = args.integer("count", 0);
  const seed = args.bigInteger("seed");
  const clash = count !== undefined && (count || list.words.length) !== saved.words.length
    ? "--count"
    : seed !== undefined && String(seed) !== saved.seed
    ? "--seed"
    : args.has("shuffle") && saved.seed === null && "--shuffle";
  if (clash) {
    throw new UserError(`${path} decides the words (${describePlan(saved)}). Leave out ${clash}.`);
  }
  return { ...planOf(list, args, saved.words), seed: saved.seed };
}
