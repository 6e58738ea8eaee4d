import { normalise } from "../../text/casing.ts";
import { shorten } from "../../text/text.ts";
import { Game, HIDDEN } from "../game.ts";
import type { Rules } from "../rules.ts";
import { type GameRecord, MAX_NAME_LETTERS, type Phase, recordGame } from "../run/run.ts";
import { MAX_WORD_LETTERS } from "../word_list.ts";
import { parseRefereeLine } from "./protocol.ts";

/** Tracks a dialogue with a remote referee: whose turn it is, and the results of the games. */
export class RemoteDialogue {
  player = "";
  phase: Phase = "name";
  /** The part of the word list that has been received. */
  readonly dictionary: string[] = [];
  /** Whether the first board has arrived, which means that the list is complete. */
  started = false;
  readonly games: GameRecord[] = [];
  /** The score that the referee reported after the last finished game. */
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
      // Use the guess that the referee echoed: only the referee knows whether I becomes i or ı.
      const echoed = line.replace(/^\S+ \S+ ?/, "");
      this.#guesses.push(shorten(normalise(echoed), MAX_WORD_LETTERS));
    } else if (heard.type === "end") {
      // The word is known only now, so the game is replayed to make its record.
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
