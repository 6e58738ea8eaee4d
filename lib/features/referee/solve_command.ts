import type { Arguments } from "../../cli/arguments.ts";
import { type Command, EXIT, helpColumns, positionalsOf } from "../../cli/command.ts";
import { LineSplitter } from "../../core/protocol/line_splitter.ts";
import { parseRuleVariables } from "../../core/rules.ts";
import { stdout } from "../../platform/terminal/terminal.ts";
import { BUILTINS, findBuiltin } from "../../solver/strategies/builtins.ts";
import { LineSolver } from "../../solver/strategies/line_solver.ts";
import { UserError } from "../../text/user_error.ts";

const STRONGEST = BUILTINS.at(-1)!.name;

/** The lines of standard input. Blocking reads cost a tenth of what a stream's do. */
function* readLinesSync(): Generator<string> {
  const buffer = new Uint8Array(16 * 1024);
  const lines = new LineSplitter();
  for (let length: number | null = 0; length !== null;) {
    length = Deno.stdin.readSync(buffer);
    if (length === null) lines.end();
    else lines.push(buffer.subarray(0, length));
    for (let line; (line = lines.next()) !== undefined;) yield line;
    if (lines.problem) {
      throw new UserError("the input has a line that is too long or not UTF-8. Connect a referee.");
    }
  }
}

/** `gallows solve`. */
export const solve: Command = {
  name: "solve",
  usage: "[NAME]",
  description: `Plays as a solver on standard input and output, for any referee that speaks the
protocol and sends the word list. NAME is one of these (${STRONGEST} by default):
${helpColumns(BUILTINS.map(({ name, summary }) => [name, summary]))}`,
  examples: ["python3 hirsipuutin.py sanat.txt --count 1000 gallows solve"],
  options: [],
  run(args: Arguments): number {
    const [name = STRONGEST] = positionalsOf(solve, args, [], 1);
    const solver = new LineSolver(findBuiltin(name), parseRuleVariables(Deno.env.get));
    stdout.write(`${solver.name}\n`);
    for (const line of readLinesSync()) {
      const guess = solver.hear(line.trimEnd());
      if (guess !== undefined) stdout.print(guess);
      if (stdout.closed) break;
    }
    return EXIT.ok;
  },
};
