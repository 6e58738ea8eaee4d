import { normalise } from "../../text/casing.ts";
import { shorten } from "../../text/text.ts";
import { Game, HIDDEN } from "../game.ts";
import type { Rules } from "../rules.ts";
import { type GameRecord, MAX_NAME_LETTERS, type Phase, recordGame } from "../run/run.ts";
import { MAX_WORD_LETTERS } from "../word_list.ts";
import { parseRefereeLine } from "./protocol.ts";

/** Follows a dialogue with a referee elsewhere: whose turn it is, and how the games have gone. */
export class RemoteDialogue {
  player = "";
  phase: Phase = "name";
  /** The word list, as far as it has come. */
  readonly dictionary: string[] = [];
  /** Whether the first board has come, and so all of the list. */
  started = false;
  readonly games: GameRecord[] = [];
  /** The referee's own figure, after the last finished game. */
  score = 0;
  /** Whether the referee's last line ended a game. */
  betweenGames = false;
  readonly #rules: Rules;
  #guesses: string[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Notes a line from the solver. */
  say(line: string): void {
    if (this.phase === "name") {
      this.player = shorten(line.trim(), MAX_NAME_LETTERS);
      this.phase = "list";
    } else this.phase = "game";
  }

  /** Notes a line from the referee, and says whether it asks for a guess. */
  hear(line: string): boolean {
    if (this.phase !== "game") return this.#hearList(line);
    const heard = parseRefereeLine(line);
    this.betweenGames = heard.type === "end";
    if (heard.type === "result") {
      // The guess as the referee read it: only it knows the list's casing, in which I may be ı.
      const echoed = line.replace(/^\S+ \S+ ?/, "");
      this.#guesses.push(shorten(normalise(echoed), MAX_WORD_LETTERS));
    } else if (heard.type === "end") {
      // Only now is the word known, so that the game can be played again for its record.
      const game = new Game(heard.word, this.#rules);
      for (const guess of this.#guesses.splice(0)) if (!game.outcome) game.guess(guess);
      this.games.push(recordGame(game));
      this.score = heard.score;
    }
    return heard.type === "board";
  }

  /** The list ends at the first board, which is all dots. */
  #hearList(line: string): boolean {
    if (line === "") return false;
    this.started = line === HIDDEN.repeat(line.length);
    if (!this.started) this.dictionary.push(line);
    return this.started;
  }
}
