import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { COLUMN_OPTION } from "../../cli/options.ts";
import { checkEntries } from "../../lists/entry.ts";
import { describeWarning } from "../../lists/notices.ts";
import { findOddities, sendable } from "../../lists/solver_words.ts";
import { identify } from "../../lists/store.ts";
import { stdout, warn } from "../../platform/terminal/terminal.ts";
import { loadReading } from "../game/store.ts";
import { makeInspection } from "./inspection.ts";

async function runInspect(
  source: string,
  column: string | undefined,
  showAll: boolean,
): Promise<number> {
  const reading = await loadReading(source, column);
  const { words } = sendable(reading);
  const texts = words.map(({ text }) => text);
  const identity = words.length > 0 ? await identify(source, texts) : undefined;
  stdout.print(makeInspection(reading, identity, showAll));

  // The report has every skip, so only the other warnings are left to give.
  checkEntries(reading.entries, [], source);
  const odd = [...reading.warnings, ...findOddities(words.length > 0 ? words : reading.entries)];
  for (const warning of odd) warn(describeWarning(warning, source));
  return EXIT.ok;
}

/** `gallows inspect`. */
export const inspect: Command = {
  name: "inspect",
  usage: "[options] FILE",
  description: `Shows what is read from a word list and what is skipped: its form, its entries
with their clues and topics, and the hash by which run records know it.`,
  examples: ["gallows inspect vocabulary.csv", "gallows inspect --column Deutsch --all cards.txt"],
  options: [COLUMN_OPTION, { name: "all", help: "show every row, and in full" }],
  run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(inspect, args, ["FILE"]);
    return runInspect(source, args.text("column"), args.has("all"));
  },
};
