// Reads the lengths of a client's WebSocket frames (RFC 6455), and nothing of their content.

/** Why a frame must not be passed on. */
export type FrameFault = "tooBig" | "unmasked";

const FINAL = 0x80;
const CONTROL = 0x08;
const MASKED = 0x80;
const MASK_BYTES = 4;

/** Finds where whole frames end, and adds up the fragments of each message. */
export class FrameMeter {
  /** Set at the header of the first frame that is refused. */
  fault: FrameFault | undefined;
  readonly #maxBytes: number;
  #messageBytes = 0;

  /** A message of over `maxBytes` is refused at the header that would take it past them. */
  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** How many of the first `bytes` are whole frames. The next call must start where they end. */
  measure(bytes: Uint8Array): number {
    let start = 0;
    while (start + 2 <= bytes.length) {
      const first = bytes[start];
      let length = bytes[start + 1] & ~MASKED;
      const maskAt = start + 2 + (length === 127 ? 8 : length === 126 ? 2 : 0);
      if (maskAt > bytes.length) break;
      if (length >= 126) length = 0;
      for (let at = start + 2; at < maskAt; at++) length = 256 * length + bytes[at];
      // A control frame can come between the fragments of a message, and is no part of it.
      const total = first & CONTROL ? length : this.#messageBytes + length;
      if (total > this.#maxBytes) this.fault = "tooBig";
      else if (!(bytes[start + 1] & MASKED)) this.fault = "unmasked";
      const end = maskAt + MASK_BYTES + length;
      if (this.fault || end > bytes.length) break;
      if (!(first & CONTROL)) this.#messageBytes = first & FINAL ? 0 : total;
      start = end;
    }
    return start;
  }
}
