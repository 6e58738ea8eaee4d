import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { LIST_OPTIONS } from "../../cli/options.ts";
import { checkOutputs, FORCE_OPTION, type OutputFile } from "../../cli/outputs.ts";
import { splitList } from "../../core/word_list.ts";
import { makeWordFile } from "../../lists/solver_words.ts";
import { loadWordList } from "../../lists/store.ts";
import { replaceFile } from "../../platform/files.ts";
import { stdout, warn } from "../../platform/terminal/terminal.ts";
import { counted } from "../../text/text.ts";

const DEFAULT_HOLDOUT = 0.1;

/** `gallows split`. */
export const split: Command = {
  name: "split",
  usage: "[options] WORDS DICTIONARY SECRETS",
  description: `Splits WORDS as --holdout does, for those who train a model offline: the words
to learn from go to the file DICTIONARY, and the held-out ones to SECRETS. A
word's part depends only on the word and the share.`,
  examples: ["gallows split words.txt train.txt test.txt --holdout 0.2"],
  options: [
    { name: "holdout", value: "FRACTION", help: `the share of secrets (${DEFAULT_HOLDOUT})` },
    ...LIST_OPTIONS,
    { ...FORCE_OPTION, help: "replace DICTIONARY and SECRETS if they exist" },
  ],
  async run(args: Arguments): Promise<number> {
    const [source, ...paths] = positionalsOf(split, args, ["WORDS", "DICTIONARY", "SECRETS"]);
    const fraction = args.fraction("holdout") ?? DEFAULT_HOLDOUT;
    const roles = ["DICTIONARY", "SECRETS"];
    const outputs = paths.map((path, at): OutputFile => {
      return { role: roles[at], path, force: args.has("force"), advice: "Name a new file." };
    });
    checkOutputs(outputs, [source]);
    const list = await loadWordList(source, args.text("column"), warn);
    const { dictionary, secrets } = splitList(list, fraction);
    await replaceFile(paths[0], makeWordFile(dictionary, paths[0]));
    await replaceFile(paths[1], makeWordFile(secrets, paths[1]));
    stdout.print(
      `Wrote ${counted(dictionary.length, "word")} to ${paths[0]}, and ` +
        `${counted(secrets.length, "secret")} to ${paths[1]}.`,
    );
    return EXIT.ok;
  },
};
