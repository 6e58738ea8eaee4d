/** Something that can be launched. */
export interface Program {
  /** The program and its arguments, which no shell splits. */
  command: readonly string[];
  /** Where it runs, if not in this program's working directory. */
  cwd?: string;
  /** Variables to add to its environment. */
  env?: Record<string, string>;
  /** On Windows, whether the arguments are already quoted as the program wants them. */
  rawArguments?: boolean;
}

/** Why a hand-in cannot be run. The message ends with the fix. */
export class HandInError extends Error {
  override name = "HandInError";

  /** `setup` if nothing could be tried, as without a compiler. `build` if the build failed. */
  constructor(readonly kind: "setup" | "build", message: string) {
    super(message);
  }
}

/** A line for the system's shell, as a program. */
export function shellProgram(line: string, windows: boolean): Program {
  if (!windows) return { command: ["sh", "-c", line] };
  // With /s, cmd drops the outer quotation marks and leaves the others as they were typed.
  return { command: ["cmd", "/d", "/s", "/c", `"${line}"`], rawArguments: true };
}

/** Only cmd runs a batch file. It gets the path in a variable, so that it is never read as code. */
export function batchProgram(path: string): Program {
  const command = ["cmd", "/d", "/q", "/v:off", "/s", "/c", '""%GALLOWS_SCRIPT%""'];
  return { command, env: { GALLOWS_SCRIPT: path }, rawArguments: true };
}
