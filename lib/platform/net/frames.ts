// WebSocket frames (RFC 6455), as a server reads and writes them.

/** The kinds of frame. */
export const OPCODE = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 } as const;

/** A whole message or control frame, or the reason why nothing more can be read. */
export type Received =
  | { kind: "message" | "close" | "ping" | "pong"; payload: Uint8Array }
  | { kind: "tooBig" | "invalid" };

const FINAL = 0x80;
const MASKED = 0x80;
/** A first length byte above this says that the length follows, in two bytes or in eight. */
const MAX_SHORT_LENGTH = 125;
const LENGTH_BYTES: Record<number, number | undefined> = { 126: 2, 127: 8 };
const MASK_BYTES = 4;
const CONTROL_KINDS = new Map<number, "close" | "ping" | "pong">([
  [OPCODE.close, "close"],
  [OPCODE.ping, "ping"],
  [OPCODE.pong, "pong"],
]);

const POOL_BYTES = 8192;
let pool = new Uint8Array(POOL_BYTES);

/** Short frames share a buffer, since making one for each costs a quarter of a turn. */
function allocate(length: number): Uint8Array {
  if (length > POOL_BYTES / 8) return new Uint8Array(length);
  if (length > pool.length) pool = new Uint8Array(POOL_BYTES);
  const bytes = pool.subarray(0, length);
  pool = pool.subarray(length);
  return bytes;
}

/** One unfragmented frame. */
export function makeFrame(opcode: number, payload: Uint8Array): Uint8Array {
  const { length } = payload;
  const first = length <= MAX_SHORT_LENGTH ? length : length <= 0xffff ? 126 : 127;
  const start = 2 + (LENGTH_BYTES[first] ?? 0);
  const frame = allocate(start + length);
  frame[0] = FINAL | opcode;
  frame[1] = first;
  for (let at = start - 1, rest = length; at >= 2; at--, rest >>>= 8) frame[at] = rest;
  frame.set(payload, start);
  return frame;
}

const encoder = new TextEncoder();
const SHORT_TEXT = new Uint8Array(1024);

/** A text message as one frame. */
export function makeTextFrame(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, SHORT_TEXT);
  const isShort = read === text.length;
  return makeFrame(OPCODE.text, isShort ? SHORT_TEXT.subarray(0, written) : encoder.encode(text));
}

/** Frames as one array, for one write. */
export function joinFrames(frames: readonly Uint8Array[]): Uint8Array {
  if (frames.length === 1) return frames[0];
  const joined = allocate(frames.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const frame of frames) {
    joined.set(frame, at);
    at += frame.length;
  }
  return joined;
}

const NO_BYTES = new Uint8Array();

/** Collects unmasked bytes. It grows with what arrives, and never with what is only announced. */
class Payload {
  length = 0;
  #bytes = NO_BYTES;

  /** Adds `count` bytes, and returns the array in which the caller must set them. */
  extend(count: number): Uint8Array {
    this.length += count;
    if (this.length <= this.#bytes.length) return this.#bytes;
    const larger = new Uint8Array(Math.max(this.length, 2 * this.#bytes.length));
    larger.set(this.#bytes);
    return this.#bytes = larger;
  }

  /** Returns the bytes, and starts again. */
  take(): Uint8Array {
    const bytes = this.length === this.#bytes.length
      ? this.#bytes
      : this.#bytes.slice(0, this.length);
    this.#bytes = NO_BYTES;
    this.length = 0;
    return bytes;
  }
}

/** Reads a client's frames from bytes that may be split anywhere. */
export class FrameReader {
  readonly #maxBytes: number;
  /** The current frame's header, as far as it has come. */
  #header: number[] = [];
  /** The length of the current frame's payload. Undefined until its header is whole. */
  #length: number | undefined;
  #bytesRead = 0;
  readonly #message = new Payload();
  /** A control frame can come between the fragments of a message. */
  readonly #control = new Payload();
  #isInMessage = false;

  /** A message of over `maxBytes` is refused at the header that would take it past them. */
  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** What `bytes` complete. It must not be called again after `tooBig` or `invalid`. */
  read(bytes: Uint8Array): Received[] {
    const received: Received[] = [];
    for (let at = 0; at < bytes.length;) {
      if (this.#length === undefined) {
        const header = this.#header;
        header.push(bytes[at++]);
        if (header.length === 2 && !this.#mayStart()) return [...received, { kind: "invalid" }];
        if (header.length < 2 + (LENGTH_BYTES[header[1] & ~MASKED] ?? 0) + MASK_BYTES) continue;
        this.#length = header.length === 2 + MASK_BYTES
          ? header[1] & ~MASKED
          : header.slice(2, -MASK_BYTES).reduce((length, byte) => 256 * length + byte);
        if (!this.#controlKind && this.#message.length + this.#length > this.#maxBytes) {
          return [...received, { kind: "tooBig" }];
        }
      } else {
        const count = Math.min(bytes.length - at, this.#length - this.#bytesRead);
        this.#unmask(bytes, at, count);
        at += count;
      }
      if (this.#bytesRead === this.#length) this.#endFrame(received);
    }
    return received;
  }

  /** It includes the reserved bits, so a frame that sets one has no valid opcode. */
  get #opcode(): number {
    return this.#header[0] & ~FINAL;
  }

  get #controlKind(): "close" | "ping" | "pong" | undefined {
    return CONTROL_KINDS.get(this.#opcode);
  }

  /** Whether a frame may start with the header's first two bytes. */
  #mayStart(): boolean {
    const [first, second] = this.#header;
    if (!(second & MASKED)) return false;
    if (this.#controlKind) return !!(first & FINAL) && (second & ~MASKED) <= MAX_SHORT_LENGTH;
    if (this.#isInMessage) return this.#opcode === OPCODE.continuation;
    return this.#opcode === OPCODE.text || this.#opcode === OPCODE.binary;
  }

  #unmask(bytes: Uint8Array, start: number, count: number): void {
    const payload = this.#controlKind ? this.#control : this.#message;
    const offset = payload.length;
    const target = payload.extend(count);
    const maskAt = this.#header.length - MASK_BYTES;
    for (let at = 0; at < count; at++, this.#bytesRead++) {
      target[offset + at] = bytes[start + at] ^ this.#header[maskAt + this.#bytesRead % MASK_BYTES];
    }
  }

  #endFrame(received: Received[]): void {
    const kind = this.#controlKind;
    if (kind) received.push({ kind, payload: this.#control.take() });
    else {
      this.#isInMessage = !(this.#header[0] & FINAL);
      if (!this.#isInMessage) received.push({ kind: "message", payload: this.#message.take() });
    }
    this.#header = [];
    this.#length = undefined;
    this.#bytesRead = 0;
  }
}
