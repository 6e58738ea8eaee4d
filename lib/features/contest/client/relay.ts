import { classifyFault } from "../../../core/protocol/fault.ts";
import { LineSplitter } from "../../../core/protocol/line_splitter.ts";
import { splitReply } from "../../../core/protocol/protocol.ts";
import { RemoteDialogue } from "../../../core/protocol/remote_dialogue.ts";
import { RecentTurns, type TurnListener } from "../../../core/protocol/transcript.ts";
import { CLOSE } from "../../../core/protocol/websocket.ts";
import type { Rules } from "../../../core/rules.ts";
import { addAnswerTime, type Fault, noTimes } from "../../../core/run/run.ts";
import { within } from "../../../platform/waiting.ts";
import type { ExchangeReport } from "../../../runner/exchange.ts";
import type { Link } from "../../../runner/link.ts";
import type { Progress } from "../../../runner/progress.ts";
import { Watchdog } from "../../../runner/watchdog.ts";
import { quote } from "../../../text/text.ts";
import type { Connection } from "./dial.ts";

/** How long to wait for the server's reply. */
const SERVER_SILENCE_SECONDS = 120;

export interface RelayOptions {
  rules: Rules;
  progress: Progress;
  /** A name to send instead of the solver's own. */
  name?: string;
  listener?: TurnListener;
}

/**
 * Carries lines between a solver and a server. It passes a line on only when the server has asked
 * for one, so a solver that writes ahead or floods is held back just as a pipe would hold it.
 */
export class Relay {
  readonly dialogue: RemoteDialogue;
  /** Whether it is the server's turn. */
  awaitingServer = false;
  readonly #connection: Connection;
  readonly #options: RelayOptions;
  readonly #lines = new LineSplitter();
  readonly #recent = new RecentTurns();
  /** The solver's answer times, excluding network and server time. */
  readonly #times = noTimes();
  readonly #decoder = new TextDecoder();
  #serverSilent = false;

  constructor(connection: Connection, options: RelayOptions) {
    this.#connection = connection;
    this.#options = options;
    this.dialogue = new RemoteDialogue(options.rules);
  }

  /** Whether every game has been played. A server with no greeting signals this only by closing. */
  get complete(): boolean {
    const { greeting, inbox } = this.#connection;
    if (greeting) return this.dialogue.games.length >= greeting.games;
    const code = inbox.closing?.code;
    return this.dialogue.betweenGames && (code === CLOSE.normal || code === CLOSE.noCode);
  }

  /** Relays turns until the solver or the server ends the dialogue. */
  async run(link: Link): Promise<void> {
    const { progress } = this.#options;
    const turns = this.#playTurns(link);
    const watchdog = new Watchdog(progress, {
      timeouts: { startup: SERVER_SILENCE_SECONDS, answer: SERVER_SILENCE_SECONDS },
      isPaused: () => !this.awaitingServer,
      tickMs: 1000,
    });
    // A solver that is thinking, or stuck, must not hide that the server has gone.
    const ends = [turns, this.#connection.inbox.ended, watchdog.expired];
    this.#serverSilent = !!await Promise.race(ends).finally(() => watchdog.stop());
    await within(this.awaitingServer || progress.writing ? 1000 : 0, turns);
  }

  /** The final state of the dialogue. The current word is null, since only the server knows it. */
  report(): ExchangeReport {
    const { player, games, phase } = this.dialogue;
    const { problem, unfinished } = this.#lines;
    const state = { phase, word: null, recent: this.#recent.lines(), unfinished };
    return { player, games, times: this.#times, state, problem };
  }

  /** The fault to report if the server closed, overflowed or timed out. */
  serverFault(): Fault | undefined {
    const { closing, overflowed } = this.#connection.inbox;
    const { writing } = this.#options.progress;
    const ending = closing?.reason
      ? `The server ended the run: ${quote(closing.reason, 200)}`
      : closing
      ? "The connection to the server was lost."
      : overflowed
      ? "The server sent far more data than the protocol allows."
      : this.#serverSilent && "The server stopped answering.";
    if (!ending) return undefined;
    // The policy close code means a refusal in reply to the name, and a timeout at any other time.
    const refused = this.dialogue.phase === "list" && !this.dialogue.started;
    const timedOut = closing?.code === CLOSE.policy && !refused;
    const expiry = timedOut ? { kind: writing ? "not-reading" : "timeout" } as const : undefined;
    return {
      kind: classifyFault({ expiry, overSocket: true }),
      phase: this.dialogue.phase,
      word: null,
      message: ending + (writing ? "\nThe solver was not reading its input. Read every line." : ""),
    };
  }

  async #playTurns(link: Link): Promise<void> {
    const { socket } = this.#connection;
    const { progress, name, listener } = this.#options;
    const { dialogue } = this;
    for (let prompted = true, askedAt = Date.now(); prompted;) {
      const said = await this.#nextLine(link);
      if (said === undefined || progress.stopped || socket.readyState !== WebSocket.OPEN) return;
      const line = dialogue.phase === "name" ? name ?? said : said;
      addAnswerTime(this.#times, dialogue.phase, Math.max(0, Date.now() - askedAt));
      dialogue.say(line);
      socket.send(`${line}\n`);
      this.awaitingServer = true;
      let reply: string;
      [reply, prompted] = await this.#nextReply();
      this.awaitingServer = false;
      this.#recent.add(line, reply);
      progress.heard(dialogue.games.length);
      listener?.(line, reply);
      askedAt = Date.now();
      if (reply !== "") await link.write(reply);
      progress.replied();
    }
  }

  async #nextLine(link: Link): Promise<string | undefined> {
    for (let ended = false;;) {
      const line = this.#lines.next();
      if (line !== undefined || ended || this.#lines.problem) return line;
      const chunk = await link.read();
      ended = chunk === null;
      if (chunk) this.#lines.push(chunk);
      else this.#lines.end();
    }
  }

  /**
   * Reads the server's lines up to its next request for a guess. The flag is false if none came.
   */
  async #nextReply(): Promise<[string, boolean]> {
    let [reply, prompted] = ["", false];
    while (!prompted) {
      const message = await this.#connection.inbox.read();
      if (!message) break;
      for (const line of splitReply(this.#decoder.decode(message))) {
        reply += `${line}\n`;
        prompted = this.dialogue.hear(line);
      }
    }
    return [reply, prompted];
  }
}
