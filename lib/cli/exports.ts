import { appendToFile, replaceFile, statOf } from "../platform/files.ts";
import { type Output, stderr, stdout } from "../platform/terminal/terminal.ts";
import { UserError } from "../text/user_error.ts";
import type { Arguments } from "./arguments.ts";
import { checkOutputs } from "./outputs.ts";

/** The export formats. Each is also the name of the option that takes its path. */
export type ExportFormat = "json" | "csv" | "junit" | "markdown" | "html";

const STDOUT = "-";

/** Where each export that was asked for is to go. */
export type ExportPaths<Format extends ExportFormat> = ReadonlyMap<Format, string>;

/** The paths that the options of these `formats` name. */
export function exportPathsOf<Format extends ExportFormat>(
  args: Arguments,
  formats: readonly Format[],
): ExportPaths<Format> {
  return new Map(
    formats.filter((format) => args.has(format))
      .map((format) => [format, args.text(format)!.replace(/^\/dev\/stdout$/, STDOUT)]),
  );
}

/** The files that a command was asked to write, checked before the work begins. */
export class Exports<Format extends ExportFormat> {
  readonly #paths: Map<Format, string>;

  /**
   * `inputs` are the files that the command reads. `advice` is shown if a file may not be replaced.
   */
  constructor(paths: ExportPaths<Format>, inputs: readonly string[], advice?: string) {
    this.#paths = new Map(paths);
    const outputs = Array.from(paths, ([format, path]) => {
      return { role: `--${format}`, path, advice, appends: format === "markdown" };
    });
    const [first, second] = outputs.filter(({ path }) => path === STDOUT);
    if (second) {
      throw new UserError(
        `${second.role} "-" is also the target of ${first.role}. Name another file.`,
      );
    }
    checkOutputs(outputs.filter(({ path }) => path !== STDOUT), inputs);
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

  /** Writes each export. If one fails, reports it, still writes the others, and returns false. */
  async write(makers: Record<Format, () => string | Promise<string>>): Promise<boolean> {
    let allWritten = true;
    for (const [format, path] of this.#paths) {
      try {
        const text = await makers[format]();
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
