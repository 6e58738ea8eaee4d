import type { LengthPar } from "../game/analysis.ts";
import { REFEREE_RULES } from "../game/rules.ts";
import { loadWordList } from "../io/load_word_list.ts";
import { stderr } from "../io/terminal.ts";
import { makeParJson, makeParText, parTotals } from "../report/par.ts";
import { findPar } from "../solver/par.ts";
import { type Command, EXIT, positionalsOf } from "./command.ts";
import { Exports } from "./exports.ts";
import type { Arguments } from "./options.ts";
import { progressLine } from "./progress.ts";

const DEFAULT_SECONDS = 10;

/** Shows progress (in a log, only now and then), and says when the time is up. */
function timekeeper(seconds: number): (soFar: readonly LengthPar[]) => boolean {
  const start = performance.now();
  const everyMs = stderr.canRedraw ? 100 : 5000;
  let shownAt = 0;
  return (soFar) => {
    const elapsed = performance.now() - start;
    if (elapsed - shownAt >= everyMs) {
      shownAt = elapsed;
      const proven = soFar.filter(({ proven }) => proven).length;
      const line = `${progressLine(proven, soFar.length, "lengths proven")}, ` +
        `${parTotals(soFar).score} so far, ${Math.round(elapsed / 1000)} s`;
      if (stderr.canRedraw) stderr.status(line);
      else stderr.print(line);
    }
    return seconds > 0 && elapsed > 1000 * seconds;
  };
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
    const list = await loadWordList(source);
    const lengths = findPar(list.words, REFEREE_RULES, timekeeper(seconds));
    stderr.status("");
    const written = await exports.write({ json: () => makeParJson(list.identity, lengths) });
    exports.console.print(makeParText(lengths));
    return written ? EXIT.ok : EXIT.usage;
  },
};
