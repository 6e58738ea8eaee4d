import { Game, HIDDEN } from "../rules/game.ts";
import { HIRSIPUUTIN_RULES } from "../rules/rules.ts";
import { type GameRecord, recordGame, scoreOf, type Totals } from "../run/run.ts";
import { normalise, shorten } from "../text/text.ts";
import { MAX_WORD_LETTERS } from "../words/word_list.ts";
import type { DialogueState } from "./fault.ts";
import { parseRefereeLine } from "./protocol.ts";
import { RecentTurns } from "./transcript.ts";

/** Follows a dialogue with a referee elsewhere: whose turn it is, and how the games have gone. */
export class RemoteDialogue {
  readonly games: GameRecord[] = [];
  /** How many games there will be, if the referee has said. */
  planned: number | undefined;
  readonly #recent = new RecentTurns();
  #said: string[] = [];
  #turns = 0;
  #betweenGames = false;
  #score = 0;

  /** Whether the run may be over: the last line ended a game, and no more are known to be due. */
  get mayBeOver(): boolean {
    return this.#betweenGames && this.games.length >= (this.planned ?? 0);
  }

  /** Notes a line from the solver. */
  say(line: string): void {
    if (this.#turns++ > 0) this.#said.push(shorten(normalise(line.trim()), MAX_WORD_LETTERS));
  }

  /** Notes a line from the referee, and says whether it asks for a guess. */
  hear(line: string): boolean {
    // The list ends at the first board, which is all dots.
    if (this.#turns <= 1) return line !== "" && line === HIDDEN.repeat(line.length);
    const heard = parseRefereeLine(line);
    this.#betweenGames = heard.type === "end";
    if (heard.type === "end") {
      const game = new Game(heard.word, HIRSIPUUTIN_RULES);
      for (const guess of this.#said.splice(0)) if (!game.outcome) game.guess(guess);
      this.games.push({ ...recordGame(game), won: heard.won });
      this.#score = heard.score;
    }
    return heard.type === "board";
  }

  /** Keeps a whole turn for the message about a fault. */
  remember(line: string, reply: string): void {
    this.#recent.add(line, reply);
  }

  /** Where the dialogue stands. Only the referee knows the word. */
  state(unfinished: string): DialogueState {
    const phase = this.#turns === 0 ? "name" : this.#turns === 1 ? "list" : "game";
    return { phase, word: null, recent: this.#recent.lines(), unfinished };
  }

  /** The referee's own figures or, after a fault, with the unfinished words as lost. */
  totals(faulted: boolean): Totals {
    const won = this.games.filter((game) => game.won).length;
    if (!faulted) return { won, lost: this.games.length - won, score: this.#score };
    const counted = this.planned ?? this.games.length + 1;
    const points = this.games.reduce((sum, game) => sum + game.points, 0);
    return { won, lost: counted - won, score: scoreOf(points, counted) };
  }
}
