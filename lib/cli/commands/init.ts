import { createFile } from "../../platform/files.ts";
import { WINDOWS } from "../../platform/system.ts";
import { stdout } from "../../platform/terminal.ts";
import { shellLine } from "../../text/shell.ts";
import { nearest } from "../../text/nearest.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options.ts";
import c from "../starters/solver.c" with { type: "text" };
import python from "../starters/solver.py" with { type: "text" };
import typescript from "../starters/solver.ts" with { type: "text" };

interface Starter {
  file: string;
  source: string;
  improve: string;
  /** The command that runs the solver in `file`, and before it any that builds it. */
  commands(file: string): string[][];
}

const STARTERS = new Map<string, Starter>([
  ["python", {
    file: "solver.py",
    source: python,
    improve: "choose_guess",
    commands: (file) => [[WINDOWS ? "python" : "python3", file]],
  }],
  ["typescript", {
    file: "solver.ts",
    source: typescript,
    improve: "chooseGuess",
    commands: (file) => [["deno", "run", file]],
  }],
  ["c", {
    file: "solver.c",
    source: c,
    improve: "choose_guess",
    commands(file): string[][] {
      const program = file.endsWith(".c") ? file.slice(0, -2) : `${file}.out`;
      return [["cc", "-O2", "-o", program, file], [
        program.includes("/") ? program : `./${program}`,
      ]];
    },
  }],
]);

const NAMES = [...STARTERS.keys()];

/** `gallows init`. */
export const init: Command = {
  name: "init",
  usage: `${NAMES.join("|")} [FILE]`,
  summary: "write a starter solver",
  description: `Writes a short solver with one function to improve, and prints the command that
scores it. It never overwrites a file.`,
  examples: ["gallows init python", "gallows init c second.c"],
  options: [],
  run(args: Arguments): number {
    const [language, named] = positionalsOf(init, args, ["the language"], 1);
    const starter = STARTERS.get(language.toLowerCase());
    if (!starter) {
      const close = nearest(language, NAMES);
      const advice = close ? `Did you mean ${close}?` : `Choose one of: ${NAMES.join(", ")}.`;
      throw new UserError(`there is no starter for ${quote(language)}. ${advice}`);
    }
    const file = named ?? starter.file;
    if (!createFile(file, starter.source)) {
      throw new UserError(
        `${quote(file)} exists already. Name another: gallows init ${language} FILE`,
      );
    }
    const commands = starter.commands(file);
    const score = [
      "gallows",
      "en",
      "--count",
      "1000",
      "--seed",
      "1",
      "--review",
      ...commands.pop()!,
    ];
    stdout.print(`Wrote ${file}. The function to improve is ${starter.improve}. Score it with:\n`);
    stdout.print(`  ${[...commands, score].map(shellLine).join(" && ")}`);
    return EXIT.ok;
  },
};
