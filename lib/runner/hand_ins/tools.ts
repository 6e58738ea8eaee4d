import {
  type BuiltinLanguage,
  findProgram,
  installerCheckFor,
} from "../../platform/process/program.ts";
import { PYTHON_NAMES } from "../../platform/system.ts";

/** A compiler or an interpreter. */
export interface Tool {
  /** What to install, for a message. */
  title: string;
  /** The names of the suitable programs, best first. */
  names: readonly string[];
  /** The built-in runtime that can take its place. */
  builtin?: BuiltinLanguage;
}

/** What builds and runs hand-ins. */
export const TOOLS = {
  python: { title: "Python 3", names: PYTHON_NAMES, builtin: "Python" },
  javascript: { title: "Node.js or Deno", names: ["node", "deno", "bun"], builtin: "JavaScript" },
  typescript: {
    title: "Deno, or Node.js 22.7 or later",
    names: ["deno", "bun", "tsx", "node"],
    builtin: "JavaScript",
  },
  deno: { title: "Deno", names: ["deno"], builtin: "JavaScript" },
  bun: { title: "Bun", names: ["bun"] },
  c: { title: "a C compiler", names: ["cc", "gcc", "clang"] },
  cpp: { title: "a C++ compiler", names: ["c++", "g++", "clang++"] },
  javac: { title: "a Java Development Kit", names: ["javac"] },
  java: { title: "Java", names: ["java"] },
  rust: { title: "Rust", names: ["rustc"] },
  cargo: { title: "Rust with Cargo", names: ["cargo"] },
  go: { title: "Go", names: ["go"] },
  make: { title: "GNU Make", names: ["gmake", "make", "mingw32-make"] },
} satisfies Record<string, Tool>;

/**
 * The options with which the installed Node.js runs TypeScript, or undefined if it is too old. From
 * 22.7 to 25, an option enables enums and similar syntax. Later versions only strip types, by
 * default.
 */
export function nodeTypeScriptOptions(): string[] | undefined {
  const probe = ["--eval", "process.exit(process.features.typescript ? 0 : 1)"];
  const transform = "--experimental-transform-types";
  if (succeeds("node", [transform, "--version"])) return [transform, "--no-warnings"];
  return succeeds("node", probe) ? ["--no-warnings"] : undefined;
}

function succeeds(program: string, args: string[]): boolean {
  try {
    return new Deno.Command(program, { args }).outputSync().success;
  } catch {
    return false; // It could not even be started.
  }
}

/** Whether a program is on PATH, and is more than a placeholder. */
export function isInstalled(name: string): boolean {
  const path = findProgram(name);
  // Without Node.js, Deno adds a `node` shim to its own PATH. The user's shell does not have it.
  if (path === undefined || path.includes("node_compat_bin")) return false;
  const [check, ...args] = installerCheckFor(path) ?? [];
  return check === undefined || succeeds(check, args);
}

/** The name of the best installed program for `tool`, if there is one. */
export function findTool(tool: Tool): string | undefined {
  const name = tool.names.find(isInstalled);
  const isTooOld = tool === TOOLS.typescript && name === "node" && !nodeTypeScriptOptions();
  return isTooOld ? undefined : name;
}

/** Says that `tool` is missing, and what was looked for. */
export function describeMissing({ title, names }: Tool): string {
  return `it needs ${title}, which is not on PATH (looked for ${names.join(", ")}). Install it`;
}

/** Like {@link findTool}, but throws a {@link HandInError} if the tool is missing. */
export function needTool(tool: Tool): string {
  const name = findTool(tool);
  if (name) return name;
  throw new HandInError("computer", describeMissing(tool));
}

/** Why a hand-in cannot be run. The message ends with the fix. */
export class HandInError extends Error {
  override name = "HandInError";

  /**
   * `empty` if it has no solver. `computer` if this computer cannot run it, as without a compiler.
   * `setup` if nothing could be tried for another reason. `build` if the build failed.
   */
  constructor(readonly kind: "empty" | "computer" | "setup" | "build", message: string) {
    super(message);
  }
}
