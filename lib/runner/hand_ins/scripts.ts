// Hand-ins that need no build: shell scripts, Python, JavaScript and TypeScript.
import { basename, dirname, join } from "@std/path";
import { extensionOf, headOf, statOf, stemOf } from "../../platform/files.ts";
import { batchProgram, findProgram, type Program } from "../../platform/process/program.ts";
import { BATCH_EXTENSIONS } from "../../platform/system.ts";
import type { Build } from "./build.ts";
import { codeOf, type Project, type SourceFile } from "./sources.ts";
import { needTool, nodeTypeScriptOptions, type Tool, TOOLS } from "./tools.ts";

/** The names of a folder's run script, in the order in which this system prefers them. */
export const RUN_SCRIPTS: readonly string[] = [
  ...BATCH_EXTENSIONS.map((extension) => `run.${extension}`),
  "run",
  "run.sh",
];

/** Whether a file is a batch file, on a system that runs those. */
function isBatchFile(path: string): boolean {
  return BATCH_EXTENSIONS.includes(extensionOf(path));
}

/** Whether a file is a shell script, a batch file, or has a #! line. */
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

/** Runs a script in its folder. It need not be executable, since uploads usually lose that bit. */
export function scriptProgram(path: string): Program {
  const cwd = dirname(path);
  if (isBatchFile(path)) return { ...batchProgram(path), cwd };
  return { command: [...interpreterOf(path), `./${basename(path)}`], cwd };
}

/** Runs the script `name` in the copy of a hand-in, where it may write build output. */
export function runScriptIn(copy: string, name: string): Program {
  const path = join(copy, name);
  if (headOf(path).includes("\0")) return { command: [path], cwd: copy };
  if (!isBatchFile(path)) {
    // A shell would read a Windows editor's carriage returns as part of each command.
    const text = Deno.readTextFileSync(path).replace(/^\ufeff|\r(?=\n)/g, "");
    Deno.removeSync(path); // It may be read-only, or a link to the original.
    Deno.writeTextFileSync(path, text, { mode: 0o755 });
  }
  return scriptProgram(path);
}

/**
 * Without these, Python would use the system's encoding, leave caches in the hand-in, and iterate
 * over sets in a different order each time, so that the same file could get different marks.
 */
export const PYTHON_SETTINGS = {
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0",
};

/** Runs a script, or with `-m` a module that imports from its own package. */
export function pythonProgram({ folder, main }: Project, build: Build): Program {
  const python = build.interpreter(TOOLS.python);
  const names = [stemOf(main.path)];
  let root = dirname(join(folder, main.path));
  for (; statOf(join(root, "__init__.py")) && root !== dirname(root); root = dirname(root)) {
    names.unshift(basename(root));
  }
  const imported = Array.from(main.text.matchAll(/^\s*(?:from|import)\s+(\.|\w+)/gm), (m) => m[1]);
  const isModule = names.length > 1 && imported.some((name) => name === "." || name === names[0]);
  // In a project's src folder, say, a file imports its neighbours as src.name.
  const project = imported.includes(basename(root)) && { PYTHONPATH: dirname(root) };
  return isModule
    ? { command: [python, "-m", names.join(".")], env: { ...PYTHON_SETTINGS, PYTHONPATH: root } }
    : { command: [python, main.path], env: { ...PYTHON_SETTINGS, ...project } };
}

/** With these, Deno also runs what was written for Node.js, and leaves no lock file. */
const DENO_OPTIONS = [
  "--quiet",
  "--allow-all",
  "--no-lock",
  "--unstable-sloppy-imports",
  "--unstable-bare-node-builtins",
];

/**
 * The command, less the file name, for the runtime that these sources need, or else for `usual`.
 */
export function scriptRuntime(usual: Tool, sources: readonly SourceFile[], build: Build): Program {
  const code = sources.map(codeOf).join("\n");
  const forDeno = /\bDeno\.\w|from\s*["'](?:jsr|npm|https):/.test(code);
  const runtime = build.interpreter(
    forDeno ? TOOLS.deno : /\bBun\.\w/.test(code) ? TOOLS.bun : usual,
  );
  if (runtime === "deno") {
    const commonJs = /\brequire\(|\bmodule\.exports\b/.test(code) ? ["--unstable-detect-cjs"] : [];
    // Deno colours its errors even in a pipe, and they are kept as text.
    return { command: ["deno", "run", ...DENO_OPTIONS, ...commonJs], env: { NO_COLOR: "1" } };
  }
  const hasTypes = runtime === "node" && usual === TOOLS.typescript;
  return { command: [runtime, ...hasTypes ? nodeTypeScriptOptions()! : []] };
}

/** Runs JavaScript or TypeScript. */
export function runScript(usual: Tool): (project: Project, build: Build) => Program {
  return ({ main, helpers }, build) => {
    const runtime = scriptRuntime(usual, [main, ...helpers], build);
    return { ...runtime, command: [...runtime.command, main.path] };
  };
}
