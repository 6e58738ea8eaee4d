import { freshSeed } from "../../platform/fresh_seed.ts";
import { stderr } from "../../platform/terminal/terminal.ts";
import { describePlan } from "../../report/summary.ts";
import { wasDrawnAtRandom } from "../../run/random_draw.ts";
import type { Plan } from "../../run/run.ts";
import { type Challenge, secretsOf } from "../../run/terms.ts";
import { UserError } from "../../text/user_error.ts";
import { checkCount, drawWords, namedWords } from "../../words/selection.ts";
import type { Arguments } from "../options/arguments.ts";
import type { SavedRun } from "./saved_run.ts";

/** Draws `count` of `words` with `--seed`, or else with a fresh seed that the user is told. */
export function planDraw(
  challenge: Challenge,
  args: Arguments,
  count: number,
  words: readonly string[] = challenge.secrets,
): Plan {
  checkCount(secretsOf(challenge), count);
  const seed = args.bigInteger("seed") ?? freshSeed();
  if (!args.has("seed")) stderr.print(`Seed: ${seed} (--seed ${seed} plays these words again)`);
  return { ...challenge.terms, seed: seed.toString(), words: drawWords(words, count, seed) };
}

/** The words that `--count`, `--seed`, `--shuffle` and `--word` ask for. */
export function planSelection(challenge: Challenge, args: Arguments): Plan {
  args.exclude("word", ["count"], "it plays just the words that it names");
  const named = args.has("word");
  const count = named ? 0 : args.integer("count", 0) ?? 1;
  const words = named ? namedWords(secretsOf(challenge), args.all("word")) : challenge.secrets;
  args.bigInteger("seed"); // A seed that is not needed is still checked.
  if (count === 0 && !args.has("shuffle")) {
    return { ...challenge.terms, seed: null, drawnByServer: false, words };
  }
  return planDraw(challenge, args, count, words);
}

/** The words of a saved run, in its order. The options that pick words must agree with it. */
export function planReplay(
  { terms, secrets }: Challenge,
  args: Arguments,
  { run: saved, path }: SavedRun,
): Plan {
  const count = args.integer("count", 0);
  const seed = args.bigInteger("seed");
  const clash = count !== undefined && (count || terms.list.size) !== saved.words.length
    ? "--count"
    : seed !== undefined && String(seed) !== saved.seed
    ? "--seed"
    : args.has("shuffle") && saved.seed === null && "--shuffle";
  if (clash) {
    throw new UserError(`${path} decides the words (${describePlan(saved)}). Leave out ${clash}.`);
  }
  const plan = { ...terms, seed: saved.seed, words: saved.words };
  return saved.seed === null ? { ...plan, drawnByServer: wasDrawnAtRandom(saved, secrets) } : plan;
}
