import { checkLaunchable, launchError } from "../../platform/find_program.ts";
import { signalGroup, spawnGroup } from "../../platform/process_group.ts";
import { WINDOWS } from "../../platform/system.ts";
import { within } from "../../platform/waiting.ts";
import type { Rules } from "../../rules/rules.ts";
import { makeRuleVariables } from "../../rules/variables.ts";
import { printable, shorten } from "../../text/text.ts";

/** How to start a solver. */
export interface Launch {
  /** The program and its arguments, which no shell splits. */
  command: readonly string[];
  /** It finds these in its environment. */
  rules: Rules;
  /** Keep the end of its standard error for a fault's message, instead of showing it all. */
  captureStderr?: boolean;
}

/** Named pipes to use in place of the solver's standard input and output. */
export interface Fifos {
  input: string;
  output: string;
}

/** How long a solver may take to exit by itself, once its input has ended. */
export const LINGER_MS = 1000;
const SIGTERM_MS = 500;
const STDERR_KEPT = 2000;

function spawn({ command, rules, captureStderr }: Launch, fifos?: Fifos): Deno.ChildProcess {
  if (!WINDOWS) checkLaunchable(command[0]);
  const redirect = 'exec <"$1" >"$2"; shift 2; exec "$@"';
  const argv = fifos
    ? ["/bin/sh", "-c", redirect, "sh", fifos.input, fifos.output, ...command]
    : [...command];
  try {
    return spawnGroup(argv, {
      env: makeRuleVariables(rules),
      stdin: fifos ? "null" : "piped",
      stdout: fifos ? "null" : "piped",
      stderr: captureStderr ? "piped" : "inherit",
    });
  } catch (error) {
    throw launchError(command[0], `${(error as Error).message}. Check that it runs by itself`);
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
  #stderr = "";
  #signalled = false;

  constructor(launch: Launch, fifos?: Fifos) {
    this.child = spawn(launch, fifos);
    this.#exited = this.child.status.then((status) => this.status = status);
    if (launch.captureStderr) this.#stderrEnded = this.#captureStderr();
    addEventListener("unload", this.#killNow);
  }

  /** Whether the process ended without being told to. */
  get exitedByItself(): boolean {
    return this.status !== undefined && !this.#signalled;
  }

  /** How it ended, for a message. */
  get ending(): string {
    if (!this.status || this.#signalled) return "still running, so it was stopped";
    const { code, signal } = this.status;
    return `exit status ${code}${signal ? `, killed by ${signal}` : ""}`;
  }

  /** The last lines of its captured standard error. */
  get stderrTail(): string[] {
    return this.#stderr.split(/\r?\n/).filter((line) => line.trim() !== "").slice(-5)
      .map((line) => printable(shorten(line, 160)));
  }

  /** Gives it `graceMs` to exit, then asks it to, then kills it and all that it started. */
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
    const decoder = new TextDecoder();
    for await (const chunk of this.child.stderr) {
      const text = decoder.decode(chunk.subarray(-STDERR_KEPT), { stream: true });
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    }
  }
}
