import { MAX_LINE_BYTES } from "./protocol.ts";

const NEWLINE = 0x0a;
const decoder = new TextDecoder("utf-8", { fatal: true });

/** Splits a solver's output into lines, in bounded memory. */
export class LineSplitter {
  /** Set when the bytes break the protocol. No line comes after that. */
  problem: "line-too-long" | "bad-encoding" | undefined;
  #chunk: Uint8Array = new Uint8Array(0);
  #start = 0;
  /** The beginning of a line that an earlier chunk left unfinished. */
  #held: Uint8Array = new Uint8Array(0);
  #heldLength = 0;

  /**
   * Supplies the next bytes. They are not copied, so they must not change until {@link next}
   * returns undefined.
   */
  push(chunk: Uint8Array): void {
    this.#chunk = chunk;
    this.#start = 0;
  }

  /** Says that no more bytes will come, so that a last line needs no newline. */
  end(): void {
    if (this.#heldLength > 0) this.push(Uint8Array.of(NEWLINE));
  }

  /** The start of the line that has had no newline yet, or that was refused. */
  get unfinished(): string {
    return new TextDecoder().decode(this.#held.subarray(0, Math.min(this.#heldLength, 400)));
  }

  /** The next whole line, or undefined if more bytes are needed. */
  next(): string | undefined {
    const chunk = this.#chunk;
    const start = this.#start;
    if (start >= chunk.length || this.problem) return undefined;
    // Most lines are one ASCII letter, and a decoder costs more than the rest of such a turn.
    const first = chunk[start];
    if (chunk[start + 1] === NEWLINE && first > NEWLINE && first < 0x80 && this.#heldLength === 0) {
      this.#start += 2;
      return String.fromCharCode(first);
    }
    const newline = chunk.indexOf(NEWLINE, start);
    const end = newline < 0 ? chunk.length : newline;
    this.#start = end + 1;
    this.#hold(chunk.subarray(start, end));
    if (newline < 0 || this.problem) return undefined;
    try {
      const line = decoder.decode(this.#held.subarray(0, this.#heldLength));
      this.#heldLength = 0;
      return line;
    } catch {
      this.problem = "bad-encoding";
    }
  }

  #hold(bytes: Uint8Array): void {
    const needed = Math.min(this.#heldLength + bytes.length, MAX_LINE_BYTES);
    if (needed > this.#held.length) {
      const grown = new Uint8Array(Math.min(2 * needed, MAX_LINE_BYTES));
      grown.set(this.#held);
      this.#held = grown;
    }
    const room = MAX_LINE_BYTES - this.#heldLength;
    if (bytes.length > room) this.problem = "line-too-long";
    this.#held.set(bytes.length > room ? bytes.subarray(0, room) : bytes, this.#heldLength);
    this.#heldLength += Math.min(bytes.length, room);
  }
}
