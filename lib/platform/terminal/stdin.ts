/** Standard input, as bytes in UTF-8. */
export interface Stdin {
  /** The next bytes, valid until the next read, or null at the end. */
  read(): Promise<Uint8Array | null>;
  /** For a terminal: whether keys come one by one, unechoed, with Ctrl-C as a byte. */
  setRaw(raw: boolean): void;
}

interface NodeStdin extends AsyncIterable<Uint8Array> {
  setRawMode(raw: boolean): void;
}

/**
 * `Deno.stdin` reads a Windows console in its legacy code page, which garbles ä and ß, while
 * `process.stdin` uses the console's Unicode calls. Terminals go through the latter on every system
 * where it exists (Deno 1 lacks it), so that tests elsewhere cover the path that Windows takes.
 */
export function openStdin(): Stdin {
  const node = Deno.stdin.isTerminal() &&
    (globalThis as { process?: { stdin: NodeStdin } }).process?.stdin;
  if (node) {
    const chunks = node[Symbol.asyncIterator]();
    return {
      read: async () => (await chunks.next()).value ?? null,
      setRaw: (raw) => node.setRawMode(raw),
    };
  }
  const buffer = new Uint8Array(16 * 1024);
  return {
    async read(): Promise<Uint8Array | null> {
      const length = await Deno.stdin.read(buffer);
      return length === null ? null : buffer.subarray(0, length);
    },
    setRaw: (raw) => Deno.stdin.setRaw(raw),
  };
}
