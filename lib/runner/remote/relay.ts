import { within } from "../../platform/waiting.ts";
import { LineSplitter } from "../../protocol/line_splitter.ts";
import { parseGreeting, splitReply } from "../../protocol/protocol.ts";
import { RemoteDialogue } from "../../protocol/remote_dialogue.ts";
import { quote } from "../../text/text.ts";
import type { ExchangeReport } from "../exchange.ts";
import type { Link } from "../link.ts";
import { Progress } from "../progress.ts";
import { Watchdog } from "../watchdog.ts";
import type { Connection } from "./dial.ts";

/** How long a server may keep silent when it owes a reply. */
const SERVER_SILENCE_SECONDS = 120;
/** Close codes of a run that ended well: normal, and no code given. */
const CLEAN_CLOSES = [1000, 1005];

/**
 * Carries lines between a solver and a server. It passes a line on only when the server has asked
 * for one, so a solver that writes ahead or floods is held back just as a pipe would hold it.
 */
export class Relay {
  readonly dialogue: RemoteDialogue = new RemoteDialogue();
  readonly progress: Progress = new Progress();
  /** Whether it is the server's turn. */
  awaitingServer = false;
  readonly #connection: Connection;
  readonly #lines = new LineSplitter();
  readonly #decoder = new TextDecoder();
  #serverSilent = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Whether the server has played every game and closed. */
  get complete(): boolean {
    const { dialogue } = this;
    const code = this.#connection.inbox.closing?.code ?? 0;
    return dialogue.mayBeOver && (dialogue.planned !== undefined || CLEAN_CLOSES.includes(code));
  }

  /** Why the server's side ended, if it has. */
  get serverEnding(): string | undefined {
    const { closing, overflowed } = this.#connection.inbox;
    if (closing?.reason) return `The server ended the run: ${quote(closing.reason, 200)}`;
    if (closing) return "The connection to the server was lost.";
    if (overflowed) return "The server sent far more than the protocol has.";
    return this.#serverSilent ? "The server stopped answering." : undefined;
  }

  /** Resolves when either side has nothing more to say. */
  async run(link: Link): Promise<void> {
    const { inbox } = this.#connection;
    const turns = this.#playTurns(link);
    const watchdog = new Watchdog(this.progress, {
      timeouts: { startup: SERVER_SILENCE_SECONDS, answer: SERVER_SILENCE_SECONDS },
      isPaused: () => !this.awaitingServer,
      tickMs: 1000,
    });
    // A solver that is thinking, or stuck, must not hide that the server has gone.
    this.#serverSilent = !!await Promise.race([turns, inbox.ended, watchdog.expired]);
    watchdog.stop();
    await within(this.awaitingServer || this.progress.writing ? 1000 : 0, turns);
  }

  /** How the solver's side was left. */
  report(): Pick<ExchangeReport, "state" | "problem"> {
    return { state: this.dialogue.state(this.#lines.unfinished), problem: this.#lines.problem };
  }

  async #playTurns(link: Link): Promise<void> {
    const { socket, inbox } = this.#connection;
    const greeting = socket.protocol && await inbox.read();
    if (greeting) this.dialogue.planned = parseGreeting(this.#decoder.decode(greeting).trim());
    for (let prompted = true; prompted;) {
      const line = await this.#nextLine(link);
      if (line === undefined || this.progress.stopped || socket.readyState !== WebSocket.OPEN) {
        return;
      }
      this.dialogue.say(line);
      socket.send(`${line}\n`);
      this.awaitingServer = true;
      let reply: string;
      [reply, prompted] = await this.#nextReply();
      this.awaitingServer = false;
      this.dialogue.remember(line, reply);
      this.progress.heard(this.dialogue.games.length);
      if (reply !== "") await link.write(reply);
      this.progress.replied();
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

  /** The lines up to the next request for a guess, and whether there was one. */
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
