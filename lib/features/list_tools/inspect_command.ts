import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { LIST_OPTIONS } from "../../cli/options.ts";
import { checkEntries } from "../../lists/entry.ts";
import { describeWarning, ListError } from "../../lists/notices.ts";
import { readingOf } from "../../lists/reading.ts";
import { findOddities, sendable } from "../../lists/solver_words.ts";
import { identify, readListText, withAnswers } from "../../lists/store.ts";
import { stdout, warn } from "../../platform/terminal/terminal.ts";
import { makeInspection } from "./inspection.ts";

async function runInspect(
  source: string,
  column: string | undefined,
  showAll: boolean,
): Promise<number> {
  const file = await readListText(source);
  const reading = await withAnswers(
    source,
    column,
    (column) => readingOf(file, source, { column }),
  );
  const { words } = sendable(reading);
  const texts = words.map(({ text }) => text);
  const identity = words.length > 0 ? await identify(source, texts) : undefined;
  stdout.print(makeInspection(reading, identity, showAll));

  // The report lists every skipped line, so only the other warnings are printed.
  checkEntries(reading.entries, [], source);
  const odd = [...reading.warnings, ...findOddities(words.length > 0 ? words : reading.entries)];
  for (const warning of odd) warn(describeWarning(warning, source));
  const unclearClues = reading.columns?.unclearClues;
  if (unclearClues) warn(`for the game, ${new ListError(unclearClues, source).message}`);
  return EXIT.ok;
}

/** `gallows inspect`. */
export const inspect: Command = {
  name: "inspect",
  usage: "[options] FILE",
  description: `Shows what is read from a word list and what is skipped: its form, its entries
with their clues and topics, and the hash that identifies it in run records.`,
  examples: ["gallows inspect vocabulary.csv", "gallows inspect --column Deutsch --all cards.txt"],
  options: [...LIST_OPTIONS, { name: "all", help: "show every row, and in full" }],
  run(args: Arguments): Promise<number> {
    const [source] = positionalsOf(inspect, args, ["FILE"]);
    return runInspect(source, args.text("column"), args.has("all"));
  },
};
