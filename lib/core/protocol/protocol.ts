import type { Game } from "../game.ts";

/** The most bytes that a solver's line may have. */
export const MAX_LINE_BYTES = 64 * 1024;

/** Where a server listens unless told otherwise. */
export const DEFAULT_PORT = 8090;

/** A line from the referee, once the list has been sent. */
export type RefereeLine =
  | { type: "board"; pattern: string }
  | { type: "result"; hit: boolean }
  | { type: "end"; won: boolean; score: number; word: string };

/** The solver's side of the protocol, for a solver that runs inside this program. */
export interface InProcessSolver {
  /** Its first line. */
  readonly name: string;
  /** Takes one line from the referee, and returns a guess if that line asks for one. */
  hear(line: string): string | undefined;
}

/** The list as it is sent: a word on each line, then an empty line. */
export function makeDictionary(words: readonly string[]): string {
  return `${words.join("\n")}\n\n`;
}

/** The `HIT` or `MISS` line that answers a guess. */
export function makeResultLine(game: Game, hit: boolean, guess: string): string {
  return `${hit ? "HIT" : "MISS"} ${game.hits}/${game.misses} ${guess}\n`;
}

/** The `WIN` or `LOSE` line that ends a game, with the run's score so far. */
export function makeEndLine(game: Game, score: number): string {
  const verdict = game.outcome === "won" ? "WIN" : "LOSE";
  return `${verdict} ${game.hits}/${game.misses}/${score} ${game.word}\n`;
}

/**
 * Parses a referee's line. Boards are in lower case, so they never look like HIT, WIN and so on.
 */
export function parseRefereeLine(line: string): RefereeLine {
  if (line.startsWith("HIT ")) return { type: "result", hit: true };
  if (line.startsWith("MISS ")) return { type: "result", hit: false };
  const end = /^(WIN|LOSE) \d+\/\d+\/(-?\d+) (.*)$/.exec(line);
  if (!end) return { type: "board", pattern: line };
  return { type: "end", won: end[1] === "WIN", score: Number(end[2]), word: end[3] };
}

/** The lines of a reply, without their newlines. */
export function splitReply(reply: string): string[] {
  return reply.split("\n").slice(0, -1);
}
