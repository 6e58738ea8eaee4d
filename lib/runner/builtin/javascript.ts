// Runs a JavaScript or TypeScript program that was written for Node.js or Deno, in this process.
import { Buffer } from "node:buffer";
import { builtinModules, createRequire } from "node:module";
import { posix } from "node:path";
import process from "node:process";
import { StringDecoder } from "node:string_decoder";
import { writeAllSync } from "../../platform/files.ts";
import type { MemoryFiles, RuntimeJob } from "./job.ts";
import { MemoryFs, READ_BYTES } from "./memory_fs.ts";
import { evaluate, ModuleLoader, urlOf } from "./modules.ts";

/** Shows only the program's own frames, in the form in which Node.js shows them. */
function formatStack(error: Error, sites: NodeJS.CallSite[]): string {
  const frames = sites.filter((site) => site.isEval() && !site.getFileName()).flatMap((site) => {
    const file = site.getScriptNameOrSourceURL();
    const place = `${file}:${site.getLineNumber()}:${site.getColumnNumber()}`;
    const name = site.getFunctionName()?.replace(/^eval$/, "");
    return file?.startsWith("file:") ? [`    at ${name ? `${name} (${place})` : place}`] : [];
  });
  return [String(error), ...frames].join("\n");
}

function exitWithError(error: unknown): never {
  process.stderr.write(`${error instanceof Error ? error.stack : error}\n`);
  Deno.exit(1);
}

function define(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/**
 * Standard input for a function's wrapper, which has nothing else to do while it waits. A blocking
 * read costs a fraction of an asynchronous one.
 */
function* readBlocking(): Generator<string> {
  const [bytes, decoder] = [new Uint8Array(READ_BYTES), new StringDecoder("utf8")];
  for (let length; (length = Deno.stdin.readSync(bytes));) {
    yield decoder.write(Buffer.from(bytes.buffer, 0, length));
  }
}

/** Writes to standard output at once, without the cost of a stream. */
function writeOutput(data: string | Uint8Array, ...rest: unknown[]): boolean {
  writeAllSync(Deno.stdout, Buffer.from(data));
  const done = rest.at(-1);
  if (typeof done === "function") queueMicrotask(() => done());
  return true;
}

/** Loads what a program needs, and returns what starts it. */
export function loadJavaScript(job: RuntimeJob, files: MemoryFiles): () => void {
  const { args: [main, ...args], cwd, env } = job;
  const fs = new MemoryFs(files, cwd);
  const require = createRequire(Deno.execPath());
  const nodeFs = fs.forNode();
  const resolve = (...paths: string[]): string => posix.resolve(cwd, ...paths);
  const relative = (from: string, to: string): string => posix.relative(resolve(from), resolve(to));
  /** The modules that would otherwise use the disk, or this system's form of paths. */
  const replaced: Record<string, () => unknown> = {
    "fs": () => nodeFs,
    "fs/promises": () => nodeFs.promises,
    "path": () => ({ ...posix, resolve, relative }),
    "url": () => ({
      ...require("node:url"),
      fileURLToPath: (url: string | URL) => fs.pathOf(url),
      pathToFileURL: (path: string) => urlOf(resolve(path)),
    }),
    "module": () => ({ createRequire: (from: string) => loader.requireFor(fs.pathOf(from)) }),
    "vm": () => ({
      runInThisContext: (code: string, { filename = "/script", lineOffset = 0 } = {}) =>
        evaluate(lineOffset < 0 ? code.replace("\n", " ") : code, filename),
    }),
  };
  const loader: ModuleLoader = new ModuleLoader(fs, (typed) => {
    const name = typed.replace("node:", "");
    return Object.hasOwn(replaced, name)
      ? replaced[name]()
      : builtinModules.includes(name) && require(typed);
  });
  const { setImmediate, clearImmediate } = require("node:timers");
  define(globalThis, { process, Buffer, global: globalThis, setImmediate, clearImmediate });
  define(process, { argv: ["node", resolve(main), ...args], env, cwd: () => cwd });
  define(process.stdout, { write: writeOutput });
  if (job.isWrapper) define(process.stdin, { setEncoding: readBlocking });
  define(Error, { prepareStackTrace: formatStack });
  addEventListener("error", ({ error }) => exitWithError(error));
  addEventListener("unhandledrejection", ({ reason }) => exitWithError(reason));
  return () => {
    const variables = { get: (name: string) => env[name], toObject: () => ({ ...env }) };
    define(Deno, { ...fs.forDeno(), args, env: variables });
    loader.import(resolve(main), "/").catch(exitWithError);
  };
}
