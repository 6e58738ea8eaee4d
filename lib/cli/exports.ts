import { appendToFile, replaceFile, statOf } from "../platform/files.ts";
import { type Output, stderr, stdout } from "../platform/terminal/terminal.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments } from "./arguments.ts";
import { type FileKind } from "./file_kinds.ts";
import { checkOutputs, isAppended, type OutputFile, outputOf } from "./outputs.ts";

/** The export formats. Each is also the name of the option that takes its path. */
export type ExportFormat = "json" | "csv" | "junit" | "markdown" | "html";

const STDOUT = "-";

/** The file that each export that was asked for is to go to. */
export type ExportFiles<Format extends ExportFormat> = ReadonlyMap<Format, OutputFile>;

/** The files that the options of these formats name. `kinds` says what is written for each. */
export function exportFilesOf<Format extends ExportFormat>(
  args: Arguments,
  kinds: Record<Format, FileKind>,
): ExportFiles<Format> {
  const files = new Map<Format, OutputFile>();
  for (const format of Object.keys(kinds) as Format[]) {
    const file = outputOf(args, format, kinds[format]);
    if (file) files.set(format, file.path === "/dev/stdout" ? { ...file, path: STDOUT } : file);
  }
  return files;
}

/** The paths of those files. */
export function pathsOf(files: ExportFiles<ExportFormat>): string[] {
  return Array.from(files.values(), ({ path }) => path);
}

/** The files that a command was asked to write, checked before the work begins. */
export class Exports<Format extends ExportFormat> {
  readonly #files: Map<Format, OutputFile>;

  /**
   * `inputs` are the files that the command reads. `advice` is shown if a file may not be replaced.
   */
  constructor(files: ExportFiles<Format>, inputs: readonly string[], advice?: string) {
    this.#files = new Map(files);
    const outputs = Array.from(files.values(), (file) => ({ ...file, advice }));
    const [first, second] = outputs.filter(({ path }) => path === STDOUT);
    if (second) {
      throw new UserError(
        `${second.role} "-" is also the target of ${first.role}. Name another file.`,
      );
    }
    checkOutputs(outputs.filter(({ path }) => path !== STDOUT), inputs);
  }

  get any(): boolean {
    return this.#files.size > 0;
  }

  /** Where the usual output goes: an export to `-` has standard output to itself. */
  get console(): Output {
    return pathsOf(this.#files).includes(STDOUT) ? stderr : stdout;
  }

  /** Drops the exports that would replace a file, and returns their paths. */
  keepExisting(): string[] {
    const kept = [...this.#files].filter(([, file]) =>
      !isAppended(file) && statOf(file.path)?.isFile
    );
    for (const [format] of kept) this.#files.delete(format);
    return kept.map(([, { path }]) => path);
  }

  /** Writes each export. If one fails, reports it, still writes the others, and returns false. */
  async write(makers: Record<Format, () => string | Promise<string>>): Promise<boolean> {
    let allWritten = true;
    for (const [format, file] of this.#files) {
      const { path } = file;
      try {
        const text = await makers[format]();
        if (path === STDOUT) stdout.write(text);
        else if (isAppended(file)) appendToFile(path, text);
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
