// What a user could do next, after a run on this machine.
import { describeReplay } from "../../../cli/replay_command.ts";
import { isComplete, type Run } from "../../../core/run/run.ts";
import { SHELL } from "../../../platform/system.ts";
import { functionIn, NOTEBOOK_CLASS } from "../../../runner/functions/reference.ts";
import { quoteArgument } from "../../../text/shell.ts";
import type { LocalOptions } from "./options.ts";

/** A hint for a user who gave no `--count`, and so played only one word. */
export function adviseOnCount(run: Run, { words }: LocalOptions): string | undefined {
  const wasChosen = words.count !== undefined || words.named.length > 0 || run.words.length > 1;
  if (wasChosen || run.command.length === 0 || !isComplete(run)) return undefined;
  return "That was one word. For a more reliable score, add --count 1000.";
}

/** How to look into a run that was cut short, and how to finish it. */
export function adviseOnShortfall(run: Run, options: LocalOptions): string[] {
  const { command, fault, games, words } = run;
  const advice: string[] = [];
  if (command.length === 0) return advice;
  const isReplay = options.verbosity > 0 && words.length === 1;
  const replay = !isReplay && describeReplay(run, options.lists);
  if (replay) advice.push(replay);
  if (run.timeLimitReached) advice.push("To give it more time, raise --time-limit.");
  if (games.length === 0) return advice;
  const called = functionIn(command[0])?.name;
  if (replay && called && called !== NOTEBOOK_CLASS && fault?.kind === "exited") {
    advice.push(
      "If the replay works, the solver keeps state from earlier games. Reset it in new_game().",
    );
  }
  if (fault && !run.timeLimitReached && !options.keepGoing) {
    advice.push("To lose only the games that fail, add --keep-going.");
  }
  const record = options.exportFiles.get("json")?.path ?? "-";
  if (record !== "-") {
    advice.push(`To finish this run, add --resume ${quoteArgument(record, SHELL)}`);
  }
  return advice;
}
