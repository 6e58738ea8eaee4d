import { printable } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { writeAllSync } from "../files.ts";

const encoder = new TextEncoder();

/** Standard output or standard error. */
export class Output {
  /** Set once nobody reads any more, as under `| head`. What is written after that is dropped. */
  closed = false;
  /** Whether anything has been written. */
  used = false;
  readonly #stream: typeof Deno.stdout;
  #statusShown = false;

  constructor(stream: typeof Deno.stdout) {
    this.#stream = stream;
  }

  get isTerminal(): boolean {
    return this.#stream.isTerminal();
  }

  /** Whether this is a terminal that understands cursor movement and clearing. */
  get canRedraw(): boolean {
    return this.isTerminal && Deno.env.get("TERM") !== "dumb";
  }

  /** Whether colour is both possible and wanted (`NO_COLOR` is unset). */
  get hasColour(): boolean {
    return this.canRedraw && !Deno.noColor;
  }

  /** The terminal's width, or 80 if there is none or it has no size. */
  get columns(): number {
    return (this.isTerminal && Deno.consoleSize().columns) || 80;
  }

  /** The terminal's height, or no limit if there is none or it has no size. */
  get rows(): number {
    return (this.isTerminal && Deno.consoleSize().rows) || Infinity;
  }

  /** Writes `text` as it is. Users' text in it must already be printable. */
  write(text: string): void {
    if (this.closed) return;
    this.used = true;
    const erase = this.#statusShown ? "\r\x1b[K" : "";
    this.#statusShown = false;
    try {
      writeAllSync(this.#stream, encoder.encode(erase + text));
    } catch (error) {
      this.closed = true;
      // There is nowhere to report that standard error fails.
      if (error instanceof Deno.errors.BrokenPipe || this.#stream === Deno.stderr) return;
      throw new UserError(`cannot write to standard output: ${(error as Error).message}.`);
    }
  }

  /** Writes one or more lines, with any control characters in them escaped. */
  print(text: string): void {
    this.write(`${text.split("\n").map(printable).join("\n")}\n`);
  }

  /** On a terminal, shows a line that the next write or status replaces. Empty text removes it. */
  status(text: string): void {
    if (!this.canRedraw) return;
    this.write(text && `${[...text].slice(0, this.columns - 1).join("")}\r`);
    this.#statusShown = text !== "";
  }
}

/** For results. */
export const stdout: Output = new Output(Deno.stdout);

/** For everything else. */
export const stderr: Output = new Output(Deno.stderr);

/** Prints a warning on standard error. */
export function warn(message: string): void {
  stderr.print(`gallows: warning: ${message}`);
}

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
