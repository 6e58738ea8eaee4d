import { readLinesSync } from "../io/stdin.ts";
import { stdout } from "../io/terminal.ts";
import { BUILTINS, findBuiltin } from "../solver/builtins.ts";
import { LineSolver } from "../solver/line_solver.ts";
import { type Command, EXIT, helpColumns, positionalsOf } from "./command.ts";
import type { Arguments } from "./options.ts";

const STRONGEST = BUILTINS.at(-1)!.name;

/** `gallows solve`. */
export const solve: Command = {
  name: "solve",
  usage: "[NAME]",
  summary: "be a built-in solver on standard input and output",
  description: `Plays as a solver on standard input and output, for any referee that speaks the
protocol and sends the word list. NAME is one of these (${STRONGEST} by default):
${helpColumns(BUILTINS.map(({ name, summary }) => [name, summary]))}`,
  examples: ["python3 hirsipuutin.py sanat.txt --count 1000 gallows solve"],
  options: [],
  run(args: Arguments): number {
    const [name = STRONGEST] = positionalsOf(solve, args, [], 1);
    const solver = new LineSolver(findBuiltin(name));
    stdout.write(`${solver.name}\n`);
    for (const line of readLinesSync()) {
      const guess = solver.hear(line.trimEnd());
      if (guess !== undefined) stdout.print(guess);
      if (stdout.closed) break;
    }
    return EXIT.ok;
  },
};
