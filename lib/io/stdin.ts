import { UserError } from "../game/user_error.ts";
import { LineSplitter } from "../referee/line_splitter.ts";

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

/** The lines of standard input. Blocking reads cost a tenth of what a stream's do. */
export function* readLinesSync(): Generator<string> {
  const buffer = new Uint8Array(16 * 1024);
  const lines = new LineSplitter();
  for (let length: number | null = 0; length !== null;) {
    length = Deno.stdin.readSync(buffer);
    if (length === null) lines.end();
    else lines.push(buffer.subarray(0, length));
    for (let line; (line = lines.next()) !== undefined;) yield line;
    if (lines.problem) {
      throw new UserError("the input is not short lines of UTF-8. Connect a referee.");
    }
  }
}
