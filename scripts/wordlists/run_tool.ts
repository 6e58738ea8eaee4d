/** A problem with the machine or the inputs. Its message says what to fix. */
export class BuildError extends Error {}

/** How to run an external program. */
export interface ToolOptions {
  /** What to install when the program is missing. */
  provider: string;
  /** Text for the program's standard input. */
  input?: string;
  cwd?: string;
}

/** Runs a program to its end and returns its standard output. */
export async function runTool(name: string, args: string[], options: ToolOptions): Promise<string> {
  const child = spawn(name, args, options);
  // Reading starts before writing, or a full output pipe would stall both processes.
  const [result] = await Promise.all([child.output(), feed(child, options.input ?? "")]);
  const decoder = new TextDecoder();
  if (!result.success) {
    const reason = decoder.decode(result.stderr).trim();
    throw new BuildError(
      `Cannot run "${[name, ...args].join(" ")}", which needs ${options.provider}:\n${reason}`,
    );
  }
  return decoder.decode(result.stdout);
}

function spawn(name: string, args: string[], { provider, cwd }: ToolOptions): Deno.ChildProcess {
  try {
    return new Deno.Command(name, {
      args,
      cwd,
      // voikkospell takes the encoding of its input from the locale.
      env: { LC_ALL: "C.UTF-8" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new BuildError(`Cannot find ${name}. Install ${provider}.`);
  }
}

async function feed(child: Deno.ChildProcess, input: string): Promise<void> {
  try {
    await new Blob([input]).stream().pipeTo(child.stdin);
  } catch (error) {
    // A program that quits early explains itself through its exit status.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

/** Runs a script's checks, and sets the exit code by whether they could run and passed. */
export async function runScript(check: () => Promise<boolean>): Promise<void> {
  try {
    Deno.exitCode = await check() ? 0 : 1;
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    console.error(error.message);
    Deno.exitCode = 1;
  }
}
