import type { Subprotocol } from "../../protocol/greeting.ts";

/** In `gallows.batched.v1`, a reply of up to this many bytes is one message. */
const MAX_WHOLE_REPLY_BYTES = 1024 * 1024;
/**
 * A piece ends with the line that reaches this many characters. Deno keeps a buffer the size of a
 * socket's largest message for as long as the socket is open.
 */
const PIECE_LENGTH = 32 * 1024;

const encoder = new TextEncoder();

/** `text` in parts of whole lines, each as short as can be while it has `length` characters. */
export function* splitAtLines(text: string, length: number): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf("\n", start + length - 1) + 1 || text.length;
    yield text.slice(start, end);
  }
}

/** The word list as messages. All players share one copy of it. */
export class ListMessages {
  /** As `makeDictionary` writes it, or nothing when it is skipped. */
  readonly text: string;
  readonly #bytes: number;

  constructor(text: string) {
    this.text = text;
    this.#bytes = encoder.encode(text).length;
  }

  /** The reply to a player's name: the list, then the first `board`. */
  *firstReply(board: string, protocol: Subprotocol | undefined): Generator<string> {
    const fits = this.#bytes + board.length <= MAX_WHOLE_REPLY_BYTES;
    if (protocol === "gallows.batched.v1" && fits) return yield this.text + board;
    yield* splitAtLines(this.text, protocol ? PIECE_LENGTH : 1);
    yield board;
  }
}
