// The parts of Node's `fs` and of `Deno` that solvers use, on files in memory.
import { Buffer } from "node:buffer";
import realFs from "node:fs";
import { posix } from "node:path";
import process from "node:process";
import { Readable } from "node:stream";
import { writeAllSync } from "../../platform/files.ts";
import type { MemoryFiles } from "./job.ts";

type PathLike = string | number | URL;
type Encoding = NodeJS.BufferEncoding;
type EncodingOption = Encoding | { encoding?: Encoding } | undefined;

const DESCRIPTORS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const [STDIN, STDOUT, STDERR] = DESCRIPTORS;
/** How much of standard input is read at a time. */
export const READ_BYTES = 2 ** 16;

function readWholeInput(): Buffer {
  const [chunk, chunks]: [Buffer, Buffer[]] = [Buffer.alloc(READ_BYTES), []];
  for (let length; (length = Deno.stdin.readSync(chunk));) {
    chunks.push(Buffer.from(chunk.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}

function promised(work: (...args: never[]) => unknown): (...args: never[]) => Promise<unknown> {
  return (...args) => Promise.resolve().then(() => work(...args));
}

/** What a program sees of the files. What it writes is gone when it ends. */
export class MemoryFs {
  readonly #files: MemoryFiles;
  readonly #cwd: string;
  /** The path that each file descriptor stands for. */
  readonly #opened = [...DESCRIPTORS];

  constructor(files: MemoryFiles, cwd: string) {
    this.#files = files;
    this.#cwd = cwd;
  }

  /** The absolute path for a path, a file URL or a file descriptor. */
  pathOf(path: PathLike): string {
    if (typeof path === "number") return this.#opened[path];
    const isUrl = path instanceof URL || path.startsWith("file:");
    return isUrl ? decodeURIComponent(new URL(path).pathname) : posix.resolve(this.#cwd, path);
  }

  isFile(path: PathLike): boolean {
    return this.#files.has(this.pathOf(path));
  }

  read(path: PathLike, options?: EncodingOption): Buffer | string {
    const whole = this.pathOf(path);
    const bytes = whole === STDIN ? readWholeInput() : this.#files.get(whole);
    if (!bytes) {
      const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
      throw Object.assign(error, { code: "ENOENT" });
    }
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes);
  }

  #write(path: PathLike, data: string | Uint8Array, appends: boolean): number {
    const [whole, bytes] = [this.pathOf(path), Buffer.from(data)];
    const before = appends && this.#files.get(whole) || new Uint8Array();
    if (whole === STDOUT) writeAllSync(Deno.stdout, bytes);
    else if (whole === STDERR) writeAllSync(Deno.stderr, bytes);
    else this.#files.set(whole, Buffer.concat([before, bytes]));
    return bytes.length;
  }

  #namesIn(folder: PathLike): string[] {
    const start = posix.join(this.pathOf(folder), "/");
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))].sort();
  }

  /** Node's `fs`. What is not replaced here fails, as the process has no permission for it. */
  forNode(): { promises: object } {
    const operations: Record<string, (path: PathLike, ...rest: never[]) => unknown> = {
      readFile: (path, options) => this.read(path, options),
      writeFile: (path, data) => void this.#write(path, data, false),
      appendFile: (path, data) => void this.#write(path, data, true),
      readdir: (path) => this.#namesIn(path),
      mkdir: () => undefined,
      unlink: (path) => void this.#files.delete(this.pathOf(path)),
      realpath: (path) => this.pathOf(path),
      stat: (path) => {
        const isFolder = this.#namesIn(path).length > 0;
        const size = isFolder ? 0 : this.read(path).length;
        return { size, isFile: () => !isFolder, isDirectory: () => isFolder };
      },
    };
    const fs: Record<string, unknown> = { ...realFs };
    const promises: Record<string, unknown> = { ...realFs.promises };
    for (const [name, operation] of Object.entries(operations)) {
      fs[`${name}Sync`] = operation;
      promises[name] = promised(operation);
      fs[name] = (...args: never[]): void => {
        const done: (error: unknown, result?: unknown) => void = args.pop()!;
        promised(operation)(...args).then((result) => done(null, result), done);
      };
    }
    return Object.assign(fs, {
      promises,
      existsSync: (path: PathLike) => this.isFile(path) || this.#namesIn(path).length > 0,
      openSync: (path: PathLike) => this.#opened.push(this.pathOf(path)) - 1,
      closeSync: () => undefined,
      readSync: (file: number, bytes: Uint8Array, start = 0, length = Infinity) => {
        if (this.pathOf(file) !== STDIN) {
          throw new Error("Requires read access to a part of a file");
        }
        return Deno.stdin.readSync(bytes.subarray(start, start + length)) ?? 0;
      },
      writeSync: (file: number, data: string | Uint8Array, start = 0, length = Infinity) => {
        const part = typeof data === "string" ? data : data.subarray(start, start + length);
        return this.#write(file, part, true);
      },
      createReadStream: (path: PathLike, options?: { encoding?: Encoding; fd?: number }) =>
        this.pathOf(options?.fd ?? path) === STDIN
          ? process.stdin
          : Readable.from([this.read(path, options)]),
    });
  }

  /** The same for `Deno`. */
  forDeno(): object {
    const readTextFileSync = (path: PathLike): string => this.read(path, "utf8") as string;
    const readFileSync = (path: PathLike): Uint8Array => new Uint8Array(this.read(path) as Buffer);
    const writeTextFileSync = (path: PathLike, text: string, options?: Deno.WriteFileOptions) =>
      void this.#write(path, text, !!options?.append);
    return {
      cwd: () => this.#cwd,
      readFileSync,
      readTextFileSync,
      writeTextFileSync,
      readFile: promised(readFileSync),
      readTextFile: promised(readTextFileSync),
      writeTextFile: promised(writeTextFileSync),
    };
  }
}
