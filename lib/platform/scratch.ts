import { join, resolve } from "@std/path";
import { spawnGroup } from "./process/process_group.ts";
import { WINDOWS } from "./system.ts";

/**
 * A shell script that removes the folder when its input ends, which happens however this program
 * dies. A process that is blocked opening a named pipe in the folder would wait for ever, so the
 * script first opens each pipe once. Renaming the folder keeps any new process from blocking.
 */
const REMOVE_AFTER_DEATH = `read -r _; mv "$1" "$1.gone" || exit
for pipe in "$1.gone"/*; do [ -p "$pipe" ] && : <>"$pipe"; done; rm -rf "$1.gone"`;

let root: string | undefined;
/** Held so that its input stays open for as long as this program lives. */
let _remover: Deno.ChildProcess | undefined;

function makeRoot(): string {
  if (WINDOWS) return Deno.makeTempDirSync({ prefix: "gallows-" });
  const path = resolve(Deno.env.get("TMPDIR") || "/tmp", `gallows-${crypto.randomUUID()}`);
  const command = ["/bin/sh", "-c", REMOVE_AFTER_DEATH, "sh", path];
  _remover = spawnGroup(command, { stdin: "piped", stdout: "null", stderr: "null" });
  Deno.mkdirSync(path, { mode: 0o700 });
  return path;
}

/** Removes a file or a folder recursively, and ignores errors. */
export function removeQuietly(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch {
    // It is gone already, or Windows still has a file in it open.
  }
}

/**
 * A new path in a private temporary folder. The folder is removed when this program ends: on Unix,
 * even if it is killed. Throws the system's error if the folder cannot be created.
 */
export function scratchPath(): string {
  if (root === undefined) {
    const made = root = Deno.realPathSync(makeRoot());
    addEventListener("unload", () => removeQuietly(made));
  }
  return join(root, crypto.randomUUID().slice(0, 8));
}

/** Named pipes to use in place of a program's standard input and output. */
export interface Fifos {
  input: string;
  output: string;
}

/**
 * Makes two named pipes, or returns undefined if that fails. They are used only on Linux: macOS
 * does not wake a reader such as Node.js for a write that is larger than the pipe.
 */
export function makeFifos(): Fifos | undefined {
  if (Deno.build.os !== "linux") return undefined;
  try {
    const [input, output] = [scratchPath(), scratchPath()];
    new Deno.Command("mkfifo", { args: [input, output] }).outputSync();
    Deno.openSync(output, { read: true, write: true }).close();
    return { input, output };
  } catch {
    return undefined; // There is no temporary folder that can hold pipes.
  }
}
