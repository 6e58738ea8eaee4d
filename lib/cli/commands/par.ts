import { delay } from "@std/async/delay";
import { catchInterrupts } from "../../platform/interrupt.ts";
import { stderr } from "../../platform/terminal.ts";
import { makeParJson, makeParText, parTotals } from "../../report/par.ts";
import type { Rules } from "../../rules/rules.ts";
import { approachPar } from "../../solver/search/par.ts";
import type { LengthPar } from "../../solver/search/par_result.ts";
import type { WordList } from "../../words/word_list.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import { Exports } from "../exports.ts";
import type { Arguments } from "../options.ts";
import { progressLine } from "../progress_line.ts";
import { rulesOf } from "../rule_options.ts";
import { openWordList } from "../word_list.ts";

const DEFAULT_SECONDS = 10;

/** Searches until par is proven, the time is up or the user interrupts. A log gets few lines. */
async function searchFor(
  seconds: number,
  list: WordList,
  rules: Rules,
  signal: AbortSignal,
): Promise<LengthPar[]> {
  const start = performance.now();
  let shownAt = 0;
  let lengths: LengthPar[] = [];
  for (lengths of approachPar(list.words, rules)) {
    await delay(0); // Lets a signal in.
    const elapsed = performance.now() - start;
    if (signal.aborted || (seconds > 0 && elapsed > 1000 * seconds)) break;
    if (elapsed - shownAt < (stderr.canRedraw ? 100 : 5000)) continue;
    shownAt = elapsed;
    const proven = lengths.filter(({ proven }) => proven).length;
    const line = `${progressLine(proven, lengths.length, "lengths proven")}, ` +
      `${parTotals(lengths).score} so far, ${Math.round(elapsed / 1000)} s`;
    if (stderr.canRedraw) stderr.status(line);
    else stderr.print(line);
  }
  stderr.status("");
  return lengths;
}

/** `gallows par`. */
export const par: Command = {
  name: "par",
  usage: "[options] WORDS",
  summary: "find the best possible score on a list",
  description: `Par is the best mean score of a solver that knows the list, remembers nothing
between games and never repeats a guess. A duplicated word counts once. Each
word length is either proven, or only the best found in the time.`,
  examples: ["gallows par fi", "gallows par words.txt --time 60 --json par.json"],
  options: [
    { name: "time", value: "S", help: `seconds to search (${DEFAULT_SECONDS}; 0: until proven)` },
    { name: "json", value: "FILE", help: "write the figures (- is stdout)" },
  ],
  async run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(par, args, ["WORDS"]);
    const seconds = args.seconds("time") ?? DEFAULT_SECONDS;
    const exports = new Exports(args, ["json"], [source]);
    const list = await openWordList(source);
    const signal = catchInterrupts();
    const lengths = await searchFor(seconds, list, rulesOf(args), signal);
    const written = await exports.write({ json: () => makeParJson(list.identity, lengths) });
    exports.console.print(makeParText(lengths));
    if (signal.aborted) return EXIT.interrupted;
    return written ? EXIT.ok : EXIT.usage;
  },
};
