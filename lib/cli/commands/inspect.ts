import { stdout, warn } from "../../platform/terminal/terminal.ts";
import { makeInspection } from "../../report/inspection.ts";
import { loadReading } from "../../storage/game_lists.ts";
import { identify } from "../../storage/word_lists.ts";
import { checkEntries } from "../../words/entry.ts";
import { describeWarning } from "../../words/notices.ts";
import { findOddities, sendable } from "../../words/word_list.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import { COLUMN_OPTION } from "../options.ts";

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
  summary: "show how a word list is read",
  description: `Shows what is read from a word list and what is skipped: its form, its entries
with their clues and topics, and the hash by which run records know it.`,
  examples: ["gallows inspect vocabulary.csv", "gallows inspect --column Deutsch --all cards.txt"],
  options: [COLUMN_OPTION, { name: "all", help: "show every row, and in full" }],
  run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(inspect, args, ["FILE"]);
    return runInspect(source, args.text("column"), args.has("all"));
  },
};
