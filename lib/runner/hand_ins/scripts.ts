import { basename, dirname, join } from "@std/path";
import { headOf } from "../../platform/files/files.ts";
import { findProgram } from "../../platform/process/find_program.ts";
import { WINDOWS } from "../../platform/system.ts";
import { batchProgram, type Program } from "./program.ts";
import { extensionOf } from "./sources.ts";
import { needTool, TOOLS } from "./tools.ts";

/** The names of a folder's run script, in the order in which this system prefers them. */
export const RUN_SCRIPTS: readonly string[] = [
  ...WINDOWS ? ["run.bat", "run.cmd"] : [],
  "run",
  "run.sh",
];

/** Whether a file is a batch file, on a system that runs those. */
function isBatchFile(path: string): boolean {
  return WINDOWS && ["bat", "cmd"].includes(extensionOf(path));
}

/** Whether a file is for a shell, or names its interpreter. */
export function isScript(path: string): boolean {
  return extensionOf(path) === "sh" || isBatchFile(path) || headOf(path).startsWith("#!");
}

/** The interpreter and its options that a script's #! line names, or else a shell. */
function interpreterOf(path: string): string[] {
  const line = /^#!(.+)/.exec(headOf(path))?.[1].trim().replace(/^\S*\/env\s+(?:-S\s*)?/, "");
  if (!line) return [needTool({ title: "a Unix shell", names: ["bash", "sh"] })];
  const [program, ...options] = line.split(/\s+/);
  // The author's computer may keep the interpreter somewhere else.
  const name = basename(program);
  const tool = name.startsWith("python") ? TOOLS.python : { title: name, names: [name] };
  const isHere = program !== name && findProgram(program);
  return [isHere ? program : needTool(tool), ...options];
}

/** Runs a script in its folder. It need not be executable, which few are after an upload. */
export function scriptProgram(path: string): Program {
  const cwd = dirname(path);
  if (isBatchFile(path)) return { ...batchProgram(path), cwd };
  return { command: [...interpreterOf(path), `./${basename(path)}`], cwd };
}

/** Runs the script `name` in the copy of a hand-in, where it is free to build. */
export function runScriptIn(copy: string, name: string): Program {
  const path = join(copy, name);
  if (headOf(path).includes("\0")) return { command: [path], cwd: copy };
  if (!isBatchFile(path)) {
    // A shell takes the carriage returns of a Windows editor for a part of each command.
    const text = Deno.readTextFileSync(path).replace(/^\ufeff|\r(?=\n)/g, "");
    Deno.removeSync(path); // It may be read-only, or a link to the original.
    Deno.writeTextFileSync(path, text, { mode: 0o755 });
  }
  return scriptProgram(path);
}
