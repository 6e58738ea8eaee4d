import { basename, dirname, join, resolve } from "@std/path";
import {
  appendToFile,
  checkWritable,
  headOf,
  replaceFile,
  statOf,
} from "../platform/files/files.ts";
import { isInterpreter } from "../platform/process/find_program.ts";
import { type Output, stderr, stdout } from "../platform/terminal/terminal.ts";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments } from "./options/arguments.ts";

/** Each is also the name of the option that takes its path. */
export type ExportFormat = "json" | "csv" | "junit" | "markdown" | "html";

const STDOUT = "-";

/** The same for any two paths to one file, whether or not it exists yet. */
export function canonical(path: string): string {
  if (statOf(path)?.isFile) return Deno.realPathSync(path);
  const folder = dirname(path);
  return statOf(folder) ? join(Deno.realPathSync(folder), basename(path)) : resolve(path);
}

/** `--csv submissions/*`, with the file's name forgotten, must not cost anyone their program. */
function isProgram(path: string): boolean {
  const head = headOf(path);
  const isSource = /\.(?:py|[cm]?[jt]s|c|cc|cpp|rs|go|java|rb|sh)$/i.test(path);
  return head !== "" && (isSource || head.startsWith("#!") || head.includes("\0\0"));
}

/** The files that a command was asked to write, checked before the work begins. */
export class Exports<Format extends ExportFormat> {
  readonly #paths = new Map<Format, string>();

  /** No export may take the place of another, or of one of the `inputs`. */
  constructor(args: Arguments, formats: readonly Format[], inputs: readonly string[]) {
    const taken = new Map<string, string>();
    for (const format of formats) {
      const path = args.text(format)?.replace(/^\/dev\/stdout$/, STDOUT);
      if (path === undefined) continue;
      if (path !== STDOUT) checkWritable(path, format === "markdown" ? "append" : "replace");
      const key = path === STDOUT ? path : canonical(path);
      const isInput = inputs.some((input) => statOf(input)?.isFile && canonical(input) === key);
      const user = isInput ? "this command's input" : taken.get(key) ??
        (path !== STDOUT && (isProgram(key) || isInterpreter(path)) && "a program");
      if (user) {
        throw new UserError(`--${format} ${quote(path, 200)} is also ${user}. Name another file.`);
      }
      taken.set(key, `the target of --${format}`);
      this.#paths.set(format, path);
    }
  }

  get any(): boolean {
    return this.#paths.size > 0;
  }

  /** Where the usual output goes: an export to `-` has standard output to itself. */
  get console(): Output {
    return [...this.#paths.values()].includes(STDOUT) ? stderr : stdout;
  }

  /** Drops the exports that would replace a file, and returns their paths. */
  keepExisting(): string[] {
    const kept = [...this.#paths].filter(([format, path]) =>
      format !== "markdown" && statOf(path)?.isFile
    );
    for (const [format] of kept) this.#paths.delete(format);
    return kept.map(([, path]) => path);
  }

  /** Writes each export. A failure is reported, spares the others, and makes this return false. */
  async write(makers: Record<Format, () => string>): Promise<boolean> {
    let allWritten = true;
    for (const [format, path] of this.#paths) {
      try {
        const text = makers[format]();
        if (path === STDOUT) stdout.write(text);
        else if (format === "markdown") appendToFile(path, text);
        else await replaceFile(path, text);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        stderr.print(`gallows: ${error.message}`);
        allWritten = false;
      }
    }
    return allWritten;
  }
}
