import { delay } from "@std/async/delay";

const READ_BYTES = 4096;
/** A read that finds bytes waiting returns at once, so other work gets a turn after this many. */
const MAX_FULL_READS = 16;
/** All connections can share the buffer for bytes that nobody looks at. */
const DISCARDED = new Uint8Array(64 * 1024);

/** A client's TCP connection. Nothing that the client does makes a method throw. */
export class ClientConnection {
  readonly from: Deno.NetAddr;
  readonly #tcp: Deno.TcpConn;
  readonly #buffer = new Uint8Array(READ_BYTES);
  #unread: Uint8Array | undefined;
  #fullReads = 0;
  #isClosed = false;

  constructor(tcp: Deno.TcpConn) {
    this.from = tcp.remoteAddr;
    this.#tcp = tcp;
    try {
      tcp.setNoDelay();
    } catch { /* The client has already gone, as the first read will show. */ }
  }

  /** The next bytes, which the following read overwrites. Null once the connection has ended. */
  async read(): Promise<Uint8Array | null> {
    const unread = this.#unread;
    this.#unread = undefined;
    if (unread) return unread;
    try {
      const count = await this.#tcp.read(this.#buffer);
      if (count === READ_BYTES && ++this.#fullReads % MAX_FULL_READS === 0) await delay(0);
      return count === null ? null : this.#buffer.subarray(0, count);
    } catch {
      return null;
    }
  }

  /** Puts back the end of the latest read, for the next one. */
  unread(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#unread = bytes;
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

  /** Tells the client that nothing more will be written. */
  async closeWrite(): Promise<void> {
    await this.#tcp.closeWrite().catch(() => {});
  }

  /**
   * Reads until the client closes. Closing with bytes unread would reset the connection, and the
   * client could then lose the last thing that it was sent.
   */
  async discardInput(): Promise<void> {
    while (await this.#tcp.read(DISCARDED).catch(() => null) !== null);
  }

  /** Ends any read. It ends a write too, except on Deno 1, where the client has to. */
  close(): void {
    if (!this.#isClosed) this.#tcp.close();
    this.#isClosed = true;
  }
}
