import type { Script } from "../../core/protocol/dialogue.ts";
import type { GameRecord } from "../../core/run/run.ts";
import { writeAllSync } from "../../platform/files.ts";
import type { Fifos } from "../../platform/scratch.ts";
import type { Service } from "../../platform/threads.ts";
import { Exchange, type ExchangeReport } from "../exchange.ts";
import { READ_BYTES } from "../link.ts";
import { Progress } from "../progress.ts";

interface FifoInput {
  script: Script;
  fifos: Fifos;
  progress: SharedArrayBuffer;
}

/** Encodes replies into one buffer. Calling an encoder costs more than copying a short line. */
function replyEncoder(): (text: string) => Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(384);
  const views = Array.from({ length: bytes.length + 1 }, (_, length) => bytes.subarray(0, length));
  return (text) => {
    if (3 * text.length > bytes.length) return encoder.encode(text);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 0x80) return views[encoder.encodeInto(text, bytes).written];
      bytes[i] = code;
    }
    return views[text.length];
  };
}

/** Plays an exchange with blocking reads and writes on two named pipes. */
export class FifoPlayer {
  readonly #input: Deno.FsFile;
  readonly #output: Deno.FsFile;
  readonly #exchange: Exchange;
  readonly #buffer = new Uint8Array(READ_BYTES);
  readonly #encode = replyEncoder();
  readonly #pacer = new Pacer();
  #listening = true;

  constructor({ script, fifos, progress }: FifoInput) {
    // Each open blocks until the solver opens its end, so the order must match its redirections.
    this.#input = Deno.openSync(fifos.input, { write: true });
    this.#output = Deno.openSync(fifos.output, { read: true });
    this.#exchange = new Exchange(script, new Progress(progress));
  }

  /** Plays for about `ms`, and returns the games that ended, or null if it is over. */
  playFor(ms: number): GameRecord[] | null {
    const exchange = this.#exchange;
    if (exchange.over) return null;
    const until = Date.now() + ms;
    // It stops after a reply, so the solver thinks while the games are posted.
    while (this.#playTurn() && Date.now() < until);
    return exchange.takeGames();
  }

  /** Plays all that is left. */
  finish(): ExchangeReport {
    while (this.#playTurn());
    // The output stays open, or a solver that still prints would be killed by SIGPIPE.
    this.#input.close();
    return this.#exchange.report();
  }

  /** Frees the last pipe, once the solver has ended. */
  close(): void {
    this.#output.close();
  }

  /** Waits for a line and answers it. Returns false if the exchange is over instead. */
  #playTurn(): boolean {
    const exchange = this.#exchange;
    while (!exchange.over) {
      const reply = exchange.nextReply();
      if (reply !== undefined) {
        this.#write(reply);
        exchange.progress.replied();
        return true;
      }
      if (exchange.over) break;
      this.#pacer.pause();
      const length = this.#output.readSync(this.#buffer);
      exchange.receive(length === null ? null : this.#buffer.subarray(0, length));
    }
    return false;
  }

  #write(reply: string): void {
    try {
      if (this.#listening) writeAllSync(this.#input, this.#encode(reply));
    } catch (error) {
      if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
      this.#listening = false; // Guesses that the solver has already written still count.
    }
  }
}

/** A {@link FifoPlayer} on a thread. */
export const FIFO_SERVICE: Service<FifoInput, FifoPlayer> = {
  name: "fifos",
  start: (input) => new FifoPlayer(input),
};

/** The pauses to choose from, in spins of about 10 ns. */
const PAUSES = [0, 350, 500, 700, 1000];
const TRIAL_TURNS = 100;
const SETTLED_TURNS = 4000;

/**
 * Puts a busy pause of a few microseconds before each blocking read.
 *
 * A read that finds the pipe empty puts its core to sleep, and waking that core costs more than a
 * quick solver's whole answer. After the right pause the answer is already there. The right pause
 * depends on the machine and the solver, and is none when they share a core, so now and then each
 * is timed and the fastest is kept.
 */
class Pacer {
  /** For each pause, a moving average of how long its trials took. */
  readonly #costs = PAUSES.map(() => 0);
  /** Loads from shared memory are a loop that the compiler cannot remove. */
  readonly #cell = new Int32Array(new SharedArrayBuffer(4));
  /** The pause on trial, or `PAUSES.length` while the fastest one is in use. */
  #trial = PAUSES.length;
  #spins = 0;
  #turnsLeft = TRIAL_TURNS;
  #startedAt = 0;

  pause(): void {
    if (--this.#turnsLeft === 0) this.#nextStretch();
    const { load } = Atomics;
    for (let spin = this.#spins; spin > 0; spin--) load(this.#cell, 0);
  }

  #nextStretch(): void {
    const now = performance.now();
    const costs = this.#costs;
    if (this.#trial < PAUSES.length) {
      // The logarithm keeps one long stall from ruling a pause out for many rounds.
      costs[this.#trial] = 0.7 * costs[this.#trial] + Math.log(now - this.#startedAt + 0.001);
    }
    this.#trial = (this.#trial + 1) % (PAUSES.length + 1);
    const settled = this.#trial === PAUSES.length;
    this.#spins = PAUSES[settled ? costs.indexOf(Math.min(...costs)) : this.#trial];
    this.#turnsLeft = settled ? SETTLED_TURNS : TRIAL_TURNS;
    this.#startedAt = now;
  }
}
