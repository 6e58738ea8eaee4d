import { Dialogue, type Script } from "../core/protocol/dialogue.ts";
import type { DialogueState } from "../core/protocol/fault.ts";
import { LineSplitter } from "../core/protocol/line_splitter.ts";
import { addReport, type Reports } from "../core/protocol/reports.ts";
import { RecentTurns, type TurnListener } from "../core/protocol/transcript.ts";
import { addAnswerTime, type GameRecord, noTimes, type Times } from "../core/run/run.ts";
import type { Progress } from "./progress.ts";

/**
 * Whole milliseconds still add up to the right total, and `performance.now` costs 2.5 µs on Deno 1.
 */
const { now } = Date;

/** How far an exchange got. It is plain data, so that a worker can post it. */
export interface ExchangeReport {
  player: string;
  games: GameRecord[];
  times: Times;
  state: DialogueState;
  /** What was wrong with the solver's bytes, if anything. */
  problem: LineSplitter["problem"];
  reports?: Reports;
}

/**
 * A dialogue that takes bytes and times the answers. Until it is over, the transport calls {@link
 * nextReply} until there is no reply, and then passes more bytes to {@link receive}.
 */
export class Exchange {
  readonly progress: Progress;
  readonly #dialogue: Dialogue;
  readonly #lines = new LineSplitter();
  readonly #recent = new RecentTurns();
  readonly #times: Times = noTimes();
  readonly #listener: TurnListener | undefined;
  readonly #knownAs: string | undefined;
  readonly #acceptsReports: boolean;
  #reports: Reports = {};
  #askedAt = now();
  #inputEnded = false;
  #exhausted = false;
  #gamesTaken = 0;

  /** `knownAs`, if given, replaces the name that the solver sends. */
  constructor(script: Script, progress: Progress, listener?: TurnListener, knownAs?: string) {
    this.#knownAs = knownAs;
    this.#acceptsReports = script.acceptsReports ?? false;
    this.#dialogue = new Dialogue(script);
    this.progress = progress;
    this.#listener = listener;
  }

  /** Whether the last game has ended, or no more can be played. */
  get over(): boolean {
    return this.#dialogue.done || this.#exhausted || this.progress.stopped;
  }

  /** Takes more of the solver's output, or null at its end. */
  receive(chunk: Uint8Array | null): void {
    if (chunk) return this.#lines.push(chunk);
    this.#lines.end();
    this.#inputEnded = true;
  }

  /** Answers the solver's next line, if a whole one has come. */
  nextReply(): string | undefined {
    let said = this.#lines.next();
    while (said !== undefined && this.#takeReport(said)) said = this.#lines.next();
    if (said === undefined) {
      this.#exhausted = this.#inputEnded || this.#lines.problem !== undefined;
      return undefined;
    }
    const line = this.#dialogue.phase === "name" ? this.#knownAs ?? said : said;
    this.#clockAnswer();
    const reply = this.#dialogue.answer(line);
    this.#recent.add(line, reply);
    this.progress.heard(this.#dialogue.games.length);
    this.#listener?.(line, reply);
    return reply;
  }

  /** The games that have ended since this was last called. */
  takeGames(): GameRecord[] {
    const games = this.#dialogue.games.slice(this.#gamesTaken);
    this.#gamesTaken += games.length;
    return games;
  }

  /** Restarts the timing of the solver's answer, after a delay that the solver did not cause. */
  restartClock(): void {
    this.#askedAt = now();
  }

  report(): ExchangeReport {
    const { player, games, phase, word } = this.#dialogue;
    const { problem, unfinished } = this.#lines;
    const state = { phase, word, recent: this.#recent.lines(), unfinished };
    return { player, games, times: this.#times, state, problem, reports: this.#reports };
  }

  #takeReport(line: string): boolean {
    const reports = this.#acceptsReports && addReport(this.#reports, line);
    if (reports) this.#reports = reports;
    return !!reports;
  }

  #clockAnswer(): void {
    const answeredAt = now();
    const took = answeredAt > this.#askedAt ? answeredAt - this.#askedAt : 0;
    this.#askedAt = answeredAt;
    addAnswerTime(this.#times, this.#dialogue.phase, took);
  }
}
