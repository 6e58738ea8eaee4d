import { resolve } from "@std/path";
import { checkWritable, replaceFile, statOf } from "../../platform/files/files.ts";
import { stdout } from "../../platform/terminal/terminal.ts";
import { counted, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import { splitList } from "../inputs/challenge.ts";
import { COLUMN_OPTION, openWordList } from "../inputs/word_list.ts";
import type { Arguments } from "../options/arguments.ts";

const DEFAULT_HOLDOUT = 0.1;

/** `gallows split`. */
export const split: Command = {
  name: "split",
  usage: "[options] WORDS DICTIONARY SECRETS",
  summary: "write the two halves that --holdout makes",
  description: `Splits WORDS as --holdout does, for those who train a model offline: the words
to learn from go to the file DICTIONARY, and the held-out ones to SECRETS. A
word's half depends only on the word and the share. It never overwrites a file.`,
  examples: ["gallows split words.txt train.txt test.txt --holdout 0.2"],
  options: [
    { name: "holdout", value: "FRACTION", help: `the share of secrets (${DEFAULT_HOLDOUT})` },
    COLUMN_OPTION,
  ],
  async run(args: Arguments): Promise<number> {
    const [source, ...paths] = positionalsOf(split, args, ["WORDS", "DICTIONARY", "SECRETS"]);
    const fraction = args.fraction("holdout") ?? DEFAULT_HOLDOUT;
    const taken = paths.find((path) => statOf(path)?.isFile);
    if (taken) throw new UserError(`${quote(taken, 200)} exists already. Name a new file.`);
    if (resolve(paths[0]) === resolve(paths[1])) {
      throw new UserError(
        `DICTIONARY and SECRETS are both ${quote(paths[0], 200)}. Name two files.`,
      );
    }
    for (const path of paths) checkWritable(path, "replace");
    const { dictionary, secrets } = splitList(await openWordList(source, args), fraction);
    await replaceFile(paths[0], `${dictionary.join("\n")}\n`);
    await replaceFile(paths[1], `${secrets.join("\n")}\n`);
    stdout.print(
      `Wrote ${counted(dictionary.length, "word")} to ${paths[0]}, and ` +
        `${counted(secrets.length, "secret")} to ${paths[1]}.`,
    );
    return EXIT.ok;
  },
};
