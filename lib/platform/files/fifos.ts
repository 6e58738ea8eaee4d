import { WINDOWS } from "../system.ts";
import { scratchPath } from "./scratch.ts";

/** Named pipes to use in place of a program's standard input and output. */
export interface Fifos {
  input: string;
  output: string;
}

/** Makes two named pipes, or gives undefined where that cannot be done. */
export function makeFifos(): Fifos | undefined {
  if (WINDOWS) return undefined;
  try {
    const [input, output] = [scratchPath(), scratchPath()];
    new Deno.Command("mkfifo", { args: [input, output] }).outputSync();
    Deno.openSync(output, { read: true, write: true }).close();
    return { input, output };
  } catch {
    return undefined; // There is no temporary folder that can hold pipes.
  }
}
