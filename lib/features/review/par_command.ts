import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { exportFilesOf, Exports } from "../../cli/exports.ts";
import {
  challengeRequestOf,
  LIST_OPTIONS,
  listFilesOf,
  RULE_OPTIONS,
  UNSEEN_OPTIONS,
} from "../../cli/options.ts";
import { FORCE_OPTION } from "../../cli/outputs.ts";
import { progressLine } from "../../cli/progress_line.ts";
import type { Challenge } from "../../core/run/terms.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, warn } from "../../platform/terminal/terminal.ts";
import { loadChallenge } from "../../runner/load_challenge.ts";
import type { LengthPar } from "../../solver/search/par.ts";
import { UserError } from "../../text/user_error.ts";
import { makeParJson, makeParText, parTotals } from "./report/par.ts";
import { ParFinder } from "./threads/par_finder.ts";

const DEFAULT_SECONDS = 10;
/** The first rough figures may take this long, even if --time is shorter. */
const SECONDS_FOR_ESTIMATE = 1;
const CLOCK_MS = 20;

function showProgress(lengths: readonly LengthPar[], seconds: number): void {
  const proven = lengths.filter(({ proven }) => proven).length;
  const line = `${progressLine(proven, lengths.length, "lengths proven")}, ` +
    `${parTotals(lengths).score} so far, ${Math.round(seconds)} s`;
  if (stderr.canRedraw) stderr.status(line);
  else stderr.print(line);
}

/**
 * Searches until par is proven, the time is up or the user interrupts. Progress is printed less
 * often if standard error is not a terminal.
 */
async function searchFor(
  seconds: number,
  { secrets, terms }: Challenge,
  interrupt: AbortSignal,
): Promise<LengthPar[]> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const timeUp = new AbortController();
  const signal = AbortSignal.any([interrupt, timeUp.signal]);
  const finder = new ParFinder(secrets, terms.rules, { signal });
  let limit = Math.max(seconds, SECONDS_FOR_ESTIMATE);
  const clock = setInterval(() => elapsed() >= limit && timeUp.abort(), CLOCK_MS);
  let progress: ReturnType<typeof setInterval> | undefined;
  try {
    await finder.estimate();
    limit = seconds;
    const progressMs = stderr.canRedraw ? 100 : 5000;
    progress = setInterval(() => showProgress(finder.lengths, elapsed()), progressMs);
    if (elapsed() < limit) await finder.prove();
    return finder.lengths;
  } finally {
    clearInterval(clock);
    clearInterval(progress);
    finder.close();
    stderr.status("");
  }
}

function refuseUnseen({ terms }: Challenge): void {
  if (!terms.dictionary) return;
  const option = terms.dictionary.holdout ? "--holdout" : "--dictionary";
  throw new UserError(
    `par has no answer with ${option}. Par is the best play of a solver that knows which words ` +
      "can come. For unseen words, the best play depends on odds that no list gives. Leave " +
      `${option} out, or play builtin:unseen for a score to beat.`,
  );
}

/** `gallows par`. */
export const par: Command = {
  name: "par",
  usage: "[options] WORDS",
  description: `Par is the best mean score of a solver that knows the list, remembers nothing
between games and never repeats a guess. A duplicated word counts once. The
score for each word length is either proven optimal, or the best found within
the time limit. Unseen words have no par.`,
  examples: [
    "gallows par fi",
    "gallows par en --rules classic",
    "gallows par words.txt --time 60 --json par.json",
  ],
  options: [
    { name: "time", value: "S", help: `seconds to search (${DEFAULT_SECONDS}; 0: until proven)` },
    { name: "json", value: "FILE", help: "write the figures as JSON (-: standard output)" },
    FORCE_OPTION,
    ...LIST_OPTIONS,
    ...RULE_OPTIONS,
    ...UNSEEN_OPTIONS,
  ],
  async run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(par, args, ["WORDS"]);
    const seconds = (args.seconds("time") ?? DEFAULT_SECONDS) || Infinity;
    const lists = challengeRequestOf(source, args);
    const exports = new Exports(
      exportFilesOf(args, { json: "JSON par report" }),
      listFilesOf(lists),
    );
    const challenge = await loadChallenge(lists, warn);
    refuseUnseen(challenge);
    const { terms } = challenge;
    const signal = catchInterrupts();
    const lengths = await searchFor(seconds, challenge, signal);
    const written = await exports.write({ json: () => makeParJson(lengths, terms) });
    exports.console.print(makeParText(lengths, terms.rules));
    if (signal.aborted) return EXIT.interrupted;
    return written ? EXIT.ok : EXIT.usage;
  },
};
