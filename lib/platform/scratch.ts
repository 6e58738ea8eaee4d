import { join, resolve } from "@std/path";
import { spawnGroup } from "./process/process_group.ts";
import { WINDOWS } from "./system.ts";

/**
 * Waits for its input to end, as it does however this program dies, and then removes the folder.
 * Whoever is waiting to open a named pipe in it would wait for ever, so each is opened once first.
 * The rename keeps anyone from starting to wait after that.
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

/** Removes a file or a folder with all that is in it, as far as that can be done. */
export function removeQuietly(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch {
    // It is gone already, or Windows still has a file in it open.
  }
}

/**
 * A new path in a private temporary folder. The folder goes when this program ends: on Unix, even
 * if it is killed. Throws the system's error if there is no place for the folder.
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
 * Makes two named pipes, or gives undefined where that cannot be done. Only Linux's will do: macOS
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
