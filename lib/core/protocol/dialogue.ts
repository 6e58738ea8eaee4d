import { type Casing, casingOf, normalise } from "../../text/casing.ts";
import { shorten } from "../../text/text.ts";
import { Game } from "../game.ts";
import type { Rules } from "../rules.ts";
import { type GameRecord, MAX_NAME_LETTERS, type Phase, recordGame, scoreOf } from "../run/run.ts";
import { MAX_WORD_LETTERS } from "../word_list.ts";
import {
  type InProcessSolver,
  makeDictionary,
  makeEndLine,
  makeResultLine,
  splitReply,
} from "./protocol.ts";

/** What the referee needs for one run. */
export interface Script {
  /** The list as `makeDictionary` writes it, or nothing when it is skipped. */
  dictionary: string;
  /** At least one. */
  words: readonly string[];
  rules: Rules;
  /** How upper-case guesses are converted to lower case. */
  casing?: Casing;
  /** Whether the solver runs on this machine, where a function's wrapper may send reports. */
  acceptsReports?: boolean;
}

/** The referee's side of the protocol. Each line from the solver decides the whole reply. */
export class Dialogue {
  player = "";
  phase: Phase = "name";
  readonly games: GameRecord[] = [];
  readonly #script: Script;
  #game: Game;
  #points = 0;

  constructor(script: Script) {
    this.#script = script;
    this.#game = new Game(script.words[0], script.rules);
  }

  /** Whether the last game is over. */
  get done(): boolean {
    return this.games.length === this.#script.words.length;
  }

  /** The word being played, if one is. */
  get word(): string | null {
    return this.phase === "name" || this.done ? null : this.#game.word;
  }

  /** Takes the solver's next line and returns the reply: lines that each end in a newline. */
  answer(line: string): string {
    if (this.phase === "name") {
      this.player = shorten(line.trim(), MAX_NAME_LETTERS);
      this.phase = "list";
      return `${this.#script.dictionary}${this.#game.pattern}\n`;
    }
    this.phase = "game";
    const game = this.#game;
    const guess = normalise(line.trim(), this.#script.casing);
    // Truncating keeps records small. A guess longer than any word is a miss either way.
    const result = makeResultLine(game, game.guess(shorten(guess, MAX_WORD_LETTERS)), guess);
    if (!game.outcome) return `${result}${game.pattern}\n`;

    const played = this.games.push(recordGame(game));
    this.#points += game.points;
    const ending = result + makeEndLine(game, scoreOf(this.#points, played));
    if (this.done) return ending;
    this.#game = new Game(this.#script.words[played], this.#script.rules);
    return `${ending}${this.#game.pattern}\n`;
  }
}

/** Passes the lines of one reply to a solver. Returns its guess if the last line asks for one. */
export function deliverReply(solver: InProcessSolver, reply: string): string | undefined {
  let guess: string | undefined;
  for (const line of splitReply(reply)) guess = solver.hear(line);
  return guess;
}

/** Plays `words` against a solver that has been sent `list`, with no pipes and no clock. */
export function playInMemory(
  solver: InProcessSolver,
  list: readonly string[],
  words: readonly string[],
  rules: Rules,
): GameRecord[] {
  const dialogue = new Dialogue({
    dictionary: makeDictionary(list),
    words,
    rules,
    casing: casingOf(list),
  });
  let line: string | undefined = solver.name;
  while (line !== undefined) line = deliverReply(solver, dialogue.answer(line));
  return dialogue.games;
}
