import { printable, shorten } from "../../text/text.ts";
import { splitReply } from "./protocol.ts";

/** Called with each line from the solver and the reply to it. */
export type TurnListener = (line: string, reply: string) => void;

const TURNS_KEPT = 3;
const LINES_SHOWN = 8;

/**
 * The `-v` log of one turn. The word list, which ends at an empty line, is shown only with `-vv`.
 */
export function makeTurnLog(line: string, reply: string, verbosity: number): string {
  const sent = splitReply(reply);
  const shown = verbosity >= 2 ? sent : sent.slice(sent.indexOf("") + 1);
  return [`< ${line.trim()}`, ...shown.map((line) => `> ${line}`)].join("\n");
}

/** Remembers the last turns, for the message about a fault. */
export class RecentTurns {
  readonly #lines: string[] = [];
  readonly #replies: string[] = [];
  #count = 0;

  add(line: string, reply: string): void {
    const slot = this.#count++ % TURNS_KEPT;
    this.#lines[slot] = line;
    this.#replies[slot] = reply;
  }

  /** The last lines, oldest first, short and printable, marked as in the `-v` log. */
  lines(): string[] {
    const lines: string[] = [];
    for (let turn = Math.max(0, this.#count - TURNS_KEPT); turn < this.#count; turn++) {
      const slot = turn % TURNS_KEPT;
      const log = makeTurnLog(this.#lines[slot], this.#replies[slot], 1).split("\n");
      if (this.#replies[slot].includes("\n\n")) log.splice(1, 0, "> (the word list)");
      lines.push(...log);
    }
    return lines.slice(-LINES_SHOWN).map((line) => printable(shorten(line, 70)));
  }
}
