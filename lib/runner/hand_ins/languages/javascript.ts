import type { Project } from "./languages.ts";
import type { Program } from "../program.ts";
import { codeOf } from "../sources.ts";
import { needTool, type Tool, TOOLS } from "../tools.ts";

/** With these, Deno also runs what was written for Node.js, and leaves no lock file. */
const DENO_OPTIONS = [
  "--quiet",
  "--allow-all",
  "--no-lock",
  "--unstable-sloppy-imports",
  "--unstable-bare-node-builtins",
];

/** Runs JavaScript or TypeScript with the runtime that its code asks for, or else the `usual`. */
export function runScript(usual: Tool): (project: Project) => Program {
  return ({ main, helpers }) => {
    const code = [main, ...helpers].map(codeOf).join("\n");
    const forDeno = /\bDeno\.\w|from\s*["'](?:jsr|npm|https):/.test(code);
    const runtime = needTool(forDeno ? TOOLS.deno : /\bBun\.\w/.test(code) ? TOOLS.bun : usual);
    if (runtime === "deno") {
      const commonJs = /\brequire\(/.test(code) ? ["--unstable-detect-cjs"] : [];
      // Deno colours its errors even in a pipe, and they are kept as text.
      const env = { NO_COLOR: "1" };
      return { command: ["deno", "run", ...DENO_OPTIONS, ...commonJs, main.path], env };
    }
    const hasTypes = runtime === "node" && usual === TOOLS.typescript;
    const options = hasTypes ? ["--experimental-transform-types", "--no-warnings"] : [];
    return { command: [runtime, ...options, main.path] };
  };
}
