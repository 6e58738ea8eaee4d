import { dirname, join } from "@std/path";
import { extensionOf, statOf, stemOf } from "../../platform/files.ts";
import type { Program } from "../../platform/process/program.ts";
import type { Build } from "./build.ts";
import { buildJava, JAVA_MAIN, javaProgram } from "./java.ts";
import { pythonProgram, runScript } from "./scripts.ts";
import { codeOf, type Project, type SourceFile } from "./sources.ts";
import { needTool, type Tool, TOOLS } from "./tools.ts";

/** How to run the programs of one language. */
export interface SourceLanguage {
  extensions: readonly string[];
  /** Whether a program could start in this file. `imported` has the names that others import. */
  isProgram(source: SourceFile, imported: ReadonlySet<string>): boolean;
  /** Builds the project if need be, and returns the command that runs it in its folder. */
  prepare(project: Project, build: Build): Program | Promise<Program>;
}

function codeHas(pattern: RegExp): SourceLanguage["isProgram"] {
  return (source) => pattern.test(codeOf(source));
}

/** A script is an entry point if it has a main guard, or if no other file imports it. */
function isScriptProgram({ path, text }: SourceFile, imported: ReadonlySet<string>): boolean {
  if (/__name__\s*==|require\.main|import\.meta\.main/.test(text)) return true;
  return stemOf(path) !== "__init__" && !imported.has(stemOf(path));
}

/** `command` gives the compiler's command line, which must write the program to `output`. */
function compileWith(
  command: (project: Project, output: string) => string[],
): SourceLanguage["prepare"] {
  return async (project, build) => {
    await build.run({ command: command(project, build.executable), cwd: project.folder });
    return { command: [build.executable] };
  };
}

function compileC(tool: Tool, options: readonly string[]): SourceLanguage["prepare"] {
  return compileWith(({ main, helpers, includes }, output) => {
    const all = [main, ...helpers];
    const included = all.flatMap(({ text }) => text.match(/^\s*#\s*include\s*".*"/gm) ?? []);
    const isIncluded = (path: string): boolean =>
      included.some((line) => line.replace('"', "/").endsWith(`/${path.split("/").at(-1)}"`));
    const files = all.map(({ path }) => path).filter((path) => !isIncluded(path));
    const folders = includes.map((folder) => `-I${folder}`);
    const compiler = [needTool(tool), "-O2", "-w", "-pthread", ...folders];
    return [...compiler, "-o", output, ...options, ...files, "-lm"];
  });
}

function goCommand({ folder, main, helpers }: Project, output: string): string[] {
  const home = dirname(main.path);
  const files = [main, ...helpers].map(({ path }) => path).filter((path) => dirname(path) === home);
  const vcs = statOf(join(folder, "go.mod")) ? ["-buildvcs=false"] : [];
  return [needTool(TOOLS.go), "build", ...vcs, "-o", output, ...files];
}

const C_MAIN = /(?<![\w.>:])main\s*\([^;{]*\{/;

const LANGUAGES: readonly SourceLanguage[] = [
  { extensions: ["py"], isProgram: isScriptProgram, prepare: pythonProgram },
  {
    extensions: ["js", "mjs", "cjs"],
    isProgram: isScriptProgram,
    prepare: runScript(TOOLS.javascript),
  },
  {
    extensions: ["ts", "mts", "cts"],
    isProgram: isScriptProgram,
    prepare: runScript(TOOLS.typescript),
  },
  { extensions: ["c"], isProgram: codeHas(C_MAIN), prepare: compileC(TOOLS.c, ["-xc"]) },
  {
    extensions: ["cpp", "cc", "cxx", "c++"],
    isProgram: codeHas(C_MAIN),
    prepare: compileC(TOOLS.cpp, ["-xc++", "-std=gnu++2a"]),
  },
  { extensions: ["java"], isProgram: codeHas(JAVA_MAIN), prepare: buildJava },
  {
    extensions: ["jar"],
    isProgram: () => false, // Beside source files, a jar is a library or their build output.
    prepare: ({ main }) => javaProgram(["-jar", main.path]),
  },
  {
    extensions: ["rs"],
    isProgram: codeHas(/\bfn\s+main\s*\(/),
    prepare: compileWith(({ main }, output) => {
      const options = ["-O", "--edition=2021", "--crate-name=solver", "-Awarnings"];
      return [needTool(TOOLS.rust), ...options, "-o", output, main.path];
    }),
  },
  { extensions: ["go"], isProgram: codeHas(/\bfunc\s+main\s*\(/), prepare: compileWith(goCommand) },
];

/** The language that a file's extension names, if it is one of those known. */
export function languageOf(path: string): SourceLanguage | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));
}
