import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, positionalsOf } from "../../cli/command.ts";
import { RULE_OPTIONS, rulesOf } from "../../cli/options.ts";
import { createFile, extensionOf } from "../../platform/files.ts";
import { SHELL } from "../../platform/system.ts";
import { stdout, warn } from "../../platform/terminal/terminal.ts";
import { describeMissing, findTool } from "../../runner/hand_ins/tools.ts";
import {
  CLASSIC_STARTERS,
  FUNCTION_STARTERS,
  type Starter,
  STARTERS,
} from "../../runner/starters/starters.ts";
import { commandLine } from "../../text/shell.ts";
import { quote } from "../../text/text.ts";
import { nearest, UserError } from "../../text/user_error.ts";

const NAMES = [...STARTERS.keys()];

function findFunctionStarter(language: string): Starter {
  const starter = FUNCTION_STARTERS.get(language);
  if (starter) return starter;
  const names = [...FUNCTION_STARTERS.keys()].join(" or ");
  throw new UserError(
    `--function has no starter for ${language}. Leave it out, or choose ${names}.`,
  );
}

/** Finds a starter by its language's name or file extension. */
function findStarter({ language: typed, isClassic, isFunction }: InitOptions): Starter {
  const wanted = typed.toLowerCase().replace("c++", "cpp");
  for (const [name, starter] of STARTERS) {
    if (![name, extensionOf(starter.file)].includes(wanted)) continue;
    if (isFunction) return findFunctionStarter(name);
    return (isClassic && CLASSIC_STARTERS.get(name)) || starter;
  }
  const close = nearest(typed, NAMES);
  const advice = close ? `Did you mean ${close}?` : `Choose one of: ${NAMES.join(", ")}.`;
  throw new UserError(`there is no starter for ${quote(typed)}. ${advice}`);
}

interface InitOptions {
  language: string;
  /** The file's name, if the user chose one. */
  named?: string;
  isClassic: boolean;
  isFunction: boolean;
  /** The rule options as they were given, to repeat in the suggested command. */
  ruleArguments: string[];
}

function readOptions(args: Arguments): InitOptions {
  const [language, named] = positionalsOf(init, args, ["the language"], 1);
  rulesOf(args); // Validates the rule options, which are only echoed.
  const ruleArguments = RULE_OPTIONS.filter(({ name }) => args.has(name))
    .flatMap(({ name, value }) => value ? [`--${name}`, args.text(name)!] : [`--${name}`]);
  return {
    language,
    named,
    isClassic: args.text("rules")?.toLowerCase() === "classic",
    isFunction: args.has("function"),
    ruleArguments,
  };
}

function runInit(options: InitOptions): number {
  const { language, named, isClassic, isFunction, ruleArguments } = options;
  const starter = findStarter(options);
  const program = findTool(starter.tool);
  const interpreter = starter.commands?.[program ?? ""] ?? [];

  // Gallows knows how to build or run a file by its extension.
  const extension = extensionOf(starter.file);
  const needsExtension = named && interpreter.length === 0 && extensionOf(named) !== extension;
  const file = needsExtension ? `${named}.${extension}` : named ?? starter.file;
  if (!createFile(file, starter.source)) {
    throw new UserError(
      `${quote(file)} exists already. Name another: gallows init ${language} FILE`,
    );
  }

  // The classic challenges test on words that the solver has not seen.
  const terms = ["en", ...ruleArguments, ...isClassic ? ["--holdout", "0.2"] : []];
  const path = file.startsWith("-") ? `./${file}` : file;
  const solver = isFunction ? [`${path}:${starter.improve}`] : [...interpreter, path];
  const score = ["gallows", ...terms, "--count", "1000", "--seed", "1", "--review", ...solver];
  if (!program && !starter.tool.builtin) {
    warn(`${file} cannot run yet: ${describeMissing(starter.tool)}.`);
  }
  stdout.print(`Wrote ${file}. The function to improve is ${starter.improve}. Score it with:\n`);
  stdout.print(`  ${commandLine(score, SHELL)}`);
  return EXIT.ok;
}

/** `gallows init`. */
export const init: Command = {
  name: "init",
  usage: "[options] LANGUAGE [FILE]",
  description: `Writes a short solver with one function to improve, and prints the command that
scores it. It never overwrites a file. LANGUAGE is one of:
  ${NAMES.join(", ")}
With --rules classic, the Python starter has guess(word, guessed_letters).`,
  examples: [
    "gallows init python --function",
    "gallows init c second.c",
    "gallows init python --rules classic",
  ],
  options: [
    { name: "function", help: "write only a function, in Python or JavaScript" },
    ...RULE_OPTIONS,
  ],
  run: (args) => runInit(readOptions(args)),
};
