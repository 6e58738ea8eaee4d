import { delay } from "@std/async/delay";
import { deliverReply } from "../core/protocol/dialogue.ts";
import type { InProcessSolver } from "../core/protocol/protocol.ts";
import { writeToChild } from "../platform/process/process_group.ts";
import type { Exchange } from "./exchange.ts";

/** How much is read at a time. */
export const READ_BYTES = 64 * 1024;

/** A two-way connection to a solver. */
export interface Link {
  /** The solver's next bytes, valid until the next read, or null at the end of its output. */
  read(): Promise<Uint8Array | null>;
  /**
   * Sends whole lines. A closed pipe is not an error: the solver may have sent its guesses ahead.
   */
  write(text: string): Promise<void> | void;
}

const encoder = new TextEncoder();

/** Plays an exchange over a link until it is over. */
export async function playExchange(exchange: Exchange, link: Link): Promise<void> {
  while (!exchange.over) {
    const reply = exchange.nextReply();
    if (reply !== undefined) {
      await link.write(reply);
      exchange.progress.replied();
    } else if (!exchange.over) exchange.receive(await link.read());
  }
}

/** The pipes of a child process. */
export interface PipeLink extends Link {
  /** Closes the process's input, without waiting for it to read. */
  close(): void;
  /** Frees both pipes, once the process has been stopped. */
  release(): void;
}

/** A link over the pipes of a child process. */
export function pipeLink(child: Deno.ChildProcess): PipeLink {
  const writer = child.stdin.getWriter();
  const reader = child.stdout.getReader({ mode: "byob" });
  let buffer = new ArrayBuffer(READ_BYTES);
  return {
    async read(): Promise<Uint8Array | null> {
      const { value, done } = await reader.read(new Uint8Array(buffer));
      if (done) return null;
      buffer = value.buffer;
      return value;
    },
    write: (text: string): Promise<void> =>
      writeToChild(writer, encoder.encode(text)).catch(() => {}),
    close: (): void => void writer.close().catch(() => {}),
    release(): void {
      writer.close().catch(() => {});
      reader.cancel().catch(() => {});
    },
  };
}

/** A solver inside this program. */
export function memoryLink(solver: InProcessSolver): Link {
  let unread = `${solver.name}\n`;
  let wake: (() => void) | undefined;
  let pausedAt = performance.now();
  return {
    async read(): Promise<Uint8Array> {
      if (unread === "") await new Promise<void>((resolve) => wake = resolve);
      // Yield to the event loop now and then, or signals and timers would never be handled.
      if (performance.now() - pausedAt > 50) {
        await delay(0);
        pausedAt = performance.now();
      }
      const bytes = encoder.encode(unread);
      unread = "";
      return bytes;
    },
    write(text: string): void {
      const guess = deliverReply(solver, text);
      if (guess === undefined) return;
      unread += `${guess}\n`;
      wake?.();
      wake = undefined;
    },
  };
}
