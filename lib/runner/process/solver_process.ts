import { makeRuleVariables, type Rules } from "../../core/rules.ts";
import { isShortage, ShortageError, writeAllSync } from "../../platform/files.ts";
import { signalGroup, spawnGroup } from "../../platform/process/process_group.ts";
import {
  checkLaunchable,
  LaunchError,
  launchError,
  type Program,
} from "../../platform/process/program.ts";
import { enforceLimits } from "../../platform/process/usage.ts";
import type { Fifos } from "../../platform/scratch.ts";
import { within } from "../../platform/waiting.ts";
import { printable, shorten } from "../../text/text.ts";
import type { UserError } from "../../text/user_error.ts";
import { limitationIn } from "../builtin/limitations.ts";

/** How to start a solver. */
export interface Launch extends Program {
  /** The solver gets these as environment variables. */
  rules: Rules;
  /** Keep the end of its standard error for a fault's message, instead of showing it all. */
  captureStderr?: boolean;
  /** Called with each chunk of captured standard error. */
  onStderr?(bytes: Uint8Array): void;
}

/** How long a solver may take to exit by itself, once its input has ended. */
export const LINGER_MS = 1000;
const SIGTERM_MS = 500;
const STDERR_KEPT = 2000;
const STDERR_LINES = 5;
/** How much of an isolated solver's standard error is passed on. */
const STDERR_SHOWN_MIB = 16;
const STDERR_CUT = `\n(The rest is not shown: it is over ${STDERR_SHOWN_MIB} MiB.)\n`;

function namesError(line: string): boolean {
  return /^(?:\w*Error\b|Exception in thread)/.test(line);
}

function passOn(bytes: Uint8Array): void {
  try {
    writeAllSync(Deno.stderr, bytes);
  } catch { /* Nobody reads it any more. */ }
}

function spawnError(program: string, error: Error): UserError {
  if (!isShortage(error)) {
    return launchError(program, `${error.message}. Check that it runs by itself`);
  }
  const cause = /too many open files/i.test(error.message)
    ? "too many files are open. Run fewer solvers at once, or raise the limit with ulimit -n"
    : `${error.message}. Close other programs`;
  return new ShortageError(launchError(program, cause).message);
}

function spawn(launch: Launch, fifos?: Fifos): Deno.ChildProcess {
  const { command, cwd, env, clearEnv, rawArguments, rules, captureStderr, isolation } = launch;
  checkLaunchable(command[0]);
  const redirect = 'exec <"$1" >"$2"; shift 2; exec "$@"';
  const argv = fifos
    ? ["/bin/sh", "-c", redirect, "sh", fifos.input, fifos.output, ...command]
    : [...command];
  try {
    return spawnGroup(argv, {
      cwd,
      env: { ...env, ...makeRuleVariables(rules) },
      clearEnv,
      windowsRawArguments: rawArguments,
      stdin: fifos ? "null" : "piped",
      stdout: fifos ? "null" : "piped",
      // An isolated solver gets no hold of the terminal, or of a file that it could fill.
      stderr: captureStderr || isolation ? "piped" : "inherit",
    });
  } catch (error) {
    throw spawnError(command[0], error as Error);
  }
}

/** A solver's process and its descendants, none of which outlives this program. */
export class SolverProcess {
  readonly child: Deno.ChildProcess;
  /** Set once the process itself has exited. */
  status: Deno.CommandStatus | undefined;
  readonly #exited: Promise<unknown>;
  readonly #stderrEnded: Promise<void> | undefined;
  readonly #killNow = (): void => this.#signal("SIGKILL");
  readonly #launch: Launch;
  #stderr = "";
  #stderrBytes = 0;
  #signalled = false;
  /** The limit that it was killed for passing. */
  #excess: string | undefined;

  constructor(launch: Launch, fifos?: Fifos) {
    this.child = spawn(launch, fifos);
    this.#exited = this.child.status.then((status) => this.status = status);
    this.#launch = launch;
    if (launch.captureStderr || launch.isolation) this.#stderrEnded = this.#captureStderr();
    enforceLimits(launch, this.child, (excess) => {
      this.#excess = excess;
      this.#killNow();
    });
    addEventListener("unload", this.#killNow);
  }

  /** Whether the process ended without being told to. */
  get exitedByItself(): boolean {
    return this.status !== undefined && !this.#signalled;
  }

  /** How it ended, for a message. */
  get ending(): string {
    if (!this.status || this.#signalled) return "still running, so it was stopped";
    if (this.#excess) return this.#excess;
    const { code, signal } = this.status;
    return `exit status ${code}${signal ? `, killed by ${signal}` : ""}`;
  }

  /** The last lines of its standard error, unless the user has seen them. */
  get stderrTail(): string[] {
    return this.#launch.captureStderr || this.#isStderrCut ? this.#lastLines : [];
  }

  /**
   * Throws a `LaunchError` if it failed through a limitation of its built-in runtime. `error` is
   * what a function's wrapper reported.
   */
  checkRuntime(error?: string): void {
    const language = this.#launch.isolation?.builtin;
    if (!language || !this.exitedByItself) return;
    const last = error ?? this.#lastLines.findLast((line) => /^\w[\w. -]*: /.test(line)) ?? "";
    const cause = limitationIn(last, language);
    if (cause) throw new LaunchError(null, { kind: "computer", cause });
  }

  get #isStderrCut(): boolean {
    return !!this.#launch.isolation && this.#stderrBytes > STDERR_SHOWN_MIB * 2 ** 20;
  }

  get #lastLines(): string[] {
    const lines = this.#stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
    const [earlier, last] = [lines.slice(0, -STDERR_LINES), lines.slice(-STDERR_LINES)];
    // Node.js and Java name the error above its stack, which would fill the last lines.
    const hasStack = lines.some((line) => /^\s+at /.test(line));
    const error = hasStack && !last.some(namesError) ? earlier.filter(namesError).slice(-1) : [];
    return [...error, ...last]
      .map((line) => printable(shorten(line, 160)));
  }

  /** Waits `graceMs` for the process to exit, sends SIGTERM, then kills it and its descendants. */
  async stop(graceMs: number): Promise<void> {
    if (graceMs > 0) await within(graceMs, this.#exited);
    if (!this.status) {
      this.#signalled = true;
      this.#signal("SIGTERM");
      await within(SIGTERM_MS, this.#exited);
    }
    this.#killNow();
    removeEventListener("unload", this.#killNow);
    await within(SIGTERM_MS, Promise.all([this.#exited, this.#stderrEnded]));
  }

  #signal(signal: Deno.Signal): void {
    signalGroup(this.child, signal, this.status !== undefined);
  }

  async #captureStderr(): Promise<void> {
    const { captureStderr, onStderr } = this.#launch;
    const show = captureStderr ? onStderr : passOn;
    const decoder = new TextDecoder();
    for await (const chunk of this.child.stderr) {
      if (!this.#isStderrCut) {
        this.#stderrBytes += chunk.length;
        show?.(chunk);
        if (this.#isStderrCut) show?.(new TextEncoder().encode(STDERR_CUT));
      }
      const text = decoder.decode(chunk.subarray(-STDERR_KEPT), { stream: true });
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    }
  }
}
