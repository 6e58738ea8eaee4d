import { dirname, join } from "@std/path";
import type { Bubblewrap, Confinement } from "../../platform/bubblewrap.ts";
import { fileError, ShortageError } from "../../platform/files.ts";
import { signalGroup, spawnGroup } from "../../platform/process/process_group.ts";
import type { BuiltinLanguage, Program } from "../../platform/process/program.ts";
import { enforceLimits } from "../../platform/process/usage.ts";
import type { Sandbox } from "../../platform/sandbox.ts";
import { removeQuietly, scratchPath } from "../../platform/scratch.ts";
import { HAS_LINKS, PROGRAM_EXTENSION } from "../../platform/system.ts";
import { aborted, within } from "../../platform/waiting.ts";
import { printable, shorten } from "../../text/text.ts";
import { findTool, HandInError, isInstalled, needTool, type Tool } from "./tools.ts";

/** The values of `--runtime`. */
export const RUNTIME_CHOICES = ["builtin", "system"] as const;

/** The memory that a confined solver may use by default. */
export const MEMORY_MIB = 2048;

/** What solvers run in. */
export interface Runtimes {
  /** What runs Python and JavaScript. By default, the system's interpreter if it has one. */
  runtime?: typeof RUNTIME_CHOICES[number];
  /** What the build and the solver run in, if anything. */
  sandbox?: Sandbox;
  /** For each process in the sandbox or in a built-in runtime. */
  memoryMib?: number;
  /** Called for each solver that a built-in runtime is to run. */
  onBuiltin?(language: BuiltinLanguage): void;
}

/** What limits a build. */
export interface BuildLimits extends Runtimes {
  /** The time limit for all steps together. 0 is no limit. */
  seconds: number;
  signal: AbortSignal;
  /** In a sandbox, the hand-in's own folder, which is a copy. */
  home?: string;
  /** Which of a folder's programs to prepare: the path in it of the file where that starts. */
  start?: string;
}

/** How to read a step's outcome. */
export interface StepOptions {
  /** Whether the build goes on even if this step fails. */
  mayFail?: boolean;
  /** Whether its standard output is data, which is of no use in a message. */
  reportsOnStdout?: boolean;
}

/** With a language after it, this stands for an interpreter until the program is confined. */
const BUILTIN = "\0builtin ";
const OUTPUT_KEPT = 1_000_000;
const LINES_SHOWN = 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A descendant that left the process group may hold the pipes open for ever. */
const DRAIN_MS = 1000;

async function readStart(stream: ReadableStream<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of stream) {
    if (text.length < OUTPUT_KEPT) text += decoder.decode(chunk, { stream: true });
  }
  return text;
}

/** The part of a build's output that starts at its first error, indented. */
function excerpt(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "");
  const firstError = lines.findIndex((line) => /\berror\b/i.test(line));
  // The line before names the function, or gives the cause of a linker's error.
  const start = Math.max(0, Math.min(firstError - 1, lines.length - LINES_SHOWN));
  const shown = lines.slice(start, start + LINES_SHOWN).map((line) => shorten(line, 200));
  const more = lines.length - start - shown.length;
  if (more > 0) shown.push(`(and ${more} more)`);
  return shown.map((line) => `\n  ${printable(line)}`).join("");
}

/** One hand-in's build: a temporary folder, made when first needed, and steps with a time limit. */
export class Build {
  readonly #limits: BuildLimits;
  readonly #started = performance.now();
  #folder: string | undefined;

  constructor(limits: BuildLimits) {
    this.#limits = limits;
  }

  /** The temporary folder. It is removed when this program ends, if not before. */
  get folder(): string {
    try {
      if (this.#folder === undefined) Deno.mkdirSync(this.#folder = scratchPath());
      return this.#folder;
    } catch (error) {
      throw new ShortageError(fileError("build in", "the temporary folder", error).message);
    }
  }

  get start(): string | undefined {
    return this.#limits.start;
  }

  /** Where a compiler should put the program. */
  get executable(): string {
    return join(this.folder, `solver${PROGRAM_EXTENSION}`);
  }

  readonly remove = (): void => {
    if (this.#folder) removeQuietly(this.#folder);
  };

  /** Whether a built-in runtime takes the place of `tool`. `typed` is a name that the user gave. */
  usesBuiltin(tool: Tool, typed?: string): boolean {
    const { runtime, sandbox } = this.#limits;
    if (!tool.builtin || runtime === "system") return false;
    if (runtime === "builtin" || sandbox?.whyNoBubblewrap) return true;
    return !(typed && isInstalled(typed)) && !findTool(tool);
  }

  /** The first word of a command that needs `tool`. For a built-in runtime, it is a placeholder. */
  interpreter(tool: Tool, typed?: string): string {
    return this.usesBuiltin(tool, typed) ? BUILTIN + tool.builtin : typed ?? needTool(tool);
  }

  /** The solver in its sandbox or its built-in runtime, if any. `own` is its file or folder. */
  async confine(program: Program, own: string): Promise<Program> {
    const { sandbox, home, onBuiltin } = this.#limits;
    if (!program.command[0]?.startsWith(BUILTIN)) {
      return await this.#bubblewrap?.confineSolver(program, this.#confinement) ?? program;
    }
    const language = program.command[0].slice(BUILTIN.length) as BuiltinLanguage;
    onBuiltin?.(language);
    const { builtinProgram } = await import("../builtin/builtin_program.ts");
    const { memoryMib } = this.#confinement;
    return await builtinProgram(
      sandbox ? { cwd: home, ...program } : program,
      { language, own: sandbox ? home! : own, scratch: this.folder, memoryMib },
    );
  }

  /** Undefined if there is no sandbox. */
  get #bubblewrap(): Bubblewrap | undefined {
    const { sandbox } = this.#limits;
    if (!sandbox?.whyNoBubblewrap) return sandbox?.bubblewrap;
    throw new HandInError(
      "computer",
      "only Python, JavaScript and TypeScript can be isolated without bubblewrap, and " +
        sandbox.whyNoBubblewrap,
    );
  }

  get #confinement(): Confinement {
    const { home, memoryMib = MEMORY_MIB } = this.#limits;
    return { folders: [home!, this.folder], memoryMib };
  }

  /** Runs one step, and returns its standard output. If it fails, so does the build. */
  async run(step: Program, { mayFail, reportsOnStdout }: StepOptions = {}): Promise<string> {
    // Temporary files that a killed compiler leaves behind are then removed with the folder.
    const plain = { ...step, env: { NO_COLOR: "1", TMPDIR: this.folder, ...step.env } };
    const program: Program = await this.#bubblewrap?.confineBuild(plain, this.#confinement) ??
      plain;
    const { command, ...options } = program;
    const child = spawnGroup(command, {
      ...options,
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    });
    const kill = (): void => signalGroup(child, "SIGKILL", false);
    addEventListener("unload", kill);
    let excess: string | undefined;
    enforceLimits(program, child, (found) => {
      excess = found;
      kill();
    });
    const reading = Promise.all([readStart(child.stdout), readStart(child.stderr)]);
    const status = await within(
      this.#msLeft,
      Promise.race([child.status, aborted(this.#limits.signal)]),
    );
    signalGroup(child, "SIGKILL", status !== undefined);
    removeEventListener("unload", kill);
    const [stdout, stderr] = await within(DRAIN_MS, reading) ?? ["", ""];
    excess ??= await program.isolation?.findExcess(child.pid);
    if (excess) throw new HandInError("build", `${excess}.`);
    // This program reads the sources again, so a link that the build made must not expose a secret.
    this.#limits.sandbox?.removeEscapingLinks([this.#limits.home!, this.folder]);
    if (status && (status.success || mayFail)) return stdout;
    const output = excerpt(reportsOnStdout ? stderr : `${stdout}\n${stderr}`);
    if (!status) throw this.#stopped(output);
    const ending = `${step.command[0]} ended with exit status ${status.code}`;
    throw new HandInError("build", `${ending}.${output}`);
  }

  /** Copies a folder into the temporary one, for a build that writes among its sources. */
  async copy(folder: string): Promise<string> {
    const copy = join(this.folder, "hand-in");
    await this.#copyTree(folder, copy);
    return copy;
  }

  async #copyTree(from: string, to: string): Promise<void> {
    await Deno.mkdir(to);
    for (const { name, isDirectory, isFile, isSymlink } of [...Deno.readDirSync(from)]) {
      if (this.#limits.signal.aborted || this.#msLeft <= 0) throw this.#stopped();
      const [source, target] = [join(from, name), join(to, name)];
      if (name === ".git" || source === dirname(this.folder)) continue;
      if (isDirectory) await this.#copyTree(source, target);
      else if (isFile) await Deno.copyFile(source, target);
      else if (isSymlink && HAS_LINKS) await Deno.symlink(await Deno.readLink(source), target);
    }
  }

  get #msLeft(): number {
    const limit = Math.min(1000 * this.#limits.seconds || Infinity, LONGEST_TIMER_MS);
    return limit - (performance.now() - this.#started);
  }

  #stopped(output = ""): HandInError {
    const { seconds, signal } = this.#limits;
    const cause = signal.aborted
      ? "it was interrupted"
      : `it took over ${seconds} s. If it only needs more time, raise --build-timeout`;
    return new HandInError("build", `${cause}.${output}`);
  }
}
