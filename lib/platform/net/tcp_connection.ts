import { delay } from "@std/async/delay";

const SMALL_BUFFER_BYTES = 4096;
/** A read that finds bytes waiting returns at once, so other work gets a turn after this many. */
const MAX_FULL_READS = 16;

/** A TCP connection that holds what it has read. Nothing that the peer does makes a method throw. */
export class TcpConnection {
  heldBytes = 0;
  readonly #tcp: Deno.TcpConn;
  readonly #maxReadBytes: number;
  #buffer = new Uint8Array(SMALL_BUFFER_BYTES);
  #fullReads = 0;
  #isClosed = false;

  /** Reads grow to `maxReadBytes` while the peer keeps filling them. */
  constructor(tcp: Deno.TcpConn, maxReadBytes = SMALL_BUFFER_BYTES) {
    this.#tcp = tcp;
    this.#maxReadBytes = maxReadBytes;
    try {
      tcp.setNoDelay();
    } catch { /* The peer has already gone, as the first read will show. */ }
  }

  /** The bytes that have been read, and not yet consumed. */
  get held(): Uint8Array {
    return this.#buffer.subarray(0, this.heldBytes);
  }

  /** Adds the next bytes to those that are held. False once the connection has ended. */
  async read(): Promise<boolean> {
    const start = this.heldBytes;
    if (start === this.#buffer.length) this.#resize(2 * start);
    const room = this.#buffer.subarray(start, start + this.#maxReadBytes);
    try {
      const count = await this.#tcp.read(room);
      if (count === room.length && ++this.#fullReads % MAX_FULL_READS === 0) await delay(0);
      this.heldBytes += count ?? 0;
      return count !== null;
    } catch {
      return false;
    }
  }

  /** Forgets the first `count` of the held bytes, and fits the buffer to the traffic. */
  consume(count: number): void {
    const [used, size] = [this.heldBytes, this.#buffer.length];
    if (count < used) this.#buffer.copyWithin(0, count, used);
    this.heldBytes -= count;
    if (used === size && size < this.#maxReadBytes) this.#resize(this.#maxReadBytes);
    else if (used < SMALL_BUFFER_BYTES && size > SMALL_BUFFER_BYTES) {
      this.#resize(SMALL_BUFFER_BYTES);
    }
  }

  /** Writes the first `count` of the held bytes to `other`, and says whether it could. */
  async passTo(other: TcpConnection, count: number): Promise<boolean> {
    const isWritten = await other.write(this.#buffer.subarray(0, count));
    this.consume(count);
    return isWritten;
  }

  /** Writes all of `bytes`, and says whether it could. */
  async write(bytes: Uint8Array): Promise<boolean> {
    try {
      let written = await this.#tcp.write(bytes);
      while (written < bytes.length) written += await this.#tcp.write(bytes.subarray(written));
      return true;
    } catch {
      return false;
    }
  }

  /** Tells the peer that nothing more will be written. */
  async closeWrite(): Promise<void> {
    await this.#tcp.closeWrite().catch(() => {});
  }

  /**
   * Reads until the peer closes. Closing with bytes unread would reset the connection, and the
   * peer could then lose the last thing that it was sent.
   */
  async discardInput(): Promise<void> {
    do this.consume(this.heldBytes); while (await this.read());
  }

  /** Ends any read. It ends a write too, except on Deno 1, where the peer has to. */
  close(): void {
    if (!this.#isClosed) this.#tcp.close();
    this.#isClosed = true;
  }

  #resize(size: number): void {
    const { held } = this;
    this.#buffer = new Uint8Array(size);
    this.#buffer.set(held);
  }
}
