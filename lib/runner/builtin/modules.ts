// Loads JavaScript and TypeScript modules from memory. The runtime's own loader would need the disk,
// so Sucrase strips the types and turns each module into a function.
import { posix } from "node:path";
import { transform } from "sucrase";
import type { MemoryFs } from "./memory_fs.ts";

/** What may be left out of the end of a module's path. */
const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];
/** Stands in for the author's own `require`, to tell it from the calls that Sucrase writes. */
const OWN_REQUIRE = "r\u01ddquire";
/** Deno 1 intercepts each use of a global, so code gets these as local names. */
const COMMON_GLOBALS = "Array, Map, Math, Number, Object, Promise, RegExp, Set, String";
const PARAMETERS = "exports, require, module, __filename, __dirname, $import, $meta";

interface LoadedModule {
  exports: unknown;
  /** Resolves when a module that awaits at its top level has run. */
  running?: Promise<void>;
}

/** The file URL of a path in memory. */
export function urlOf(path: string): URL {
  return new URL(`file://${path.split("/").map(encodeURIComponent).join("/")}`);
}

/** Runs code so that stack traces name it `path`. */
export function evaluate(code: string, path: string): unknown {
  return (0, eval)(
    `{ const { ${COMMON_GLOBALS} } = globalThis; ${code}\n}\n//# sourceURL=${urlOf(path)}`,
  );
}

/** A module as the body of a function, with every line where it was. */
function bodyOf(source: string, path: string): string {
  const stripping = /\.[cm]?ts$/.test(path) ? ["typescript" as const] : [];
  const { code } = transform(
    source.replace(/^\ufeff?#!/, "//").replaceAll("require", OWN_REQUIRE),
    { transforms: ["imports", ...stripping], disableESTransforms: true },
  );
  const isModule = /^\s*(?:import|export)\b(?!\s*\()/m.test(source);
  return code.replace(/^"use strict";/, isModule ? "$&" : "")
    .replaceAll("() => _interopRequireWildcard(require(", "async $&")
    .replace(/\brequire\(/g, () => "await $import(")
    .replace(/\bimport\.meta\b/g, () => "$meta")
    .replaceAll(OWN_REQUIRE, "require");
}

/** A module's code. The inner function lets it declare a `require` or `__dirname` of its own. */
function compile(source: string, path: string): (...given: unknown[]) => Promise<void> | undefined {
  const wrap = (kind: string, body: string): never =>
    evaluate(`(function (${PARAMETERS}) { return (${kind} () => {${body}\n})(); })`, path) as never;
  try {
    const body = bodyOf(source, path);
    try {
      return wrap("", body);
    } catch {
      return wrap("async", body);
    }
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const mistake = new SyntaxError(message);
    mistake.stack = `${mistake}\n    at ${urlOf(path)}${loc ? `:${loc.line}` : ""}`;
    throw mistake;
  }
}

/** A program's modules. Each runs once. */
export class ModuleLoader {
  readonly #fs: MemoryFs;
  readonly #builtin: (name: string) => unknown;
  readonly #loaded = new Map<string, LoadedModule>();
  #main: LoadedModule | undefined;

  /** `builtin` gives the module for a name such as `node:fs`, or nothing if it is not Node's. */
  constructor(fs: MemoryFs, builtin: (name: string) => unknown) {
    this.#fs = fs;
    this.#builtin = builtin;
  }

  /** Runs a module if it is new, and waits for it. `parent` is the path of the one that asks. */
  async import(name: string, parent: string): Promise<unknown> {
    const module = this.#load(name, parent);
    const { running } = module;
    // Of two modules that import each other, the second must not wait for the first.
    module.running = undefined;
    await running;
    return module.exports;
  }

  /** The `require` of the module at `parent`. */
  requireFor(parent: string): (name: string) => unknown {
    const require = (name: string): unknown => this.#load(name, parent).exports;
    return Object.assign(require, { main: this.#main });
  }

  #load(name: string, parent: string): LoadedModule {
    const isOwn = /^(?:\.|\/|file:)/.test(name);
    const exports = isOwn ? undefined : this.#builtin(name);
    if (exports) return { exports };
    const start = this.#fs.pathOf(name.startsWith(".") ? posix.join(parent, "..", name) : name);
    // TypeScript imports a module by the name that it would be compiled to.
    const paths = [...ENDINGS.map((ending) => start + ending), start.replace(/js$/, "ts")];
    const path = isOwn && paths.find((path) => this.#fs.isFile(path));
    if (path) return this.#loaded.get(path) ?? this.#run(path);
    const error = new Error(`Cannot find ${isOwn ? "module" : "package"} '${name}'`);
    throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
  }

  #run(path: string): LoadedModule {
    const source = this.#fs.read(path, "utf8") as string;
    const isData = path.endsWith(".json");
    const module: LoadedModule = { exports: isData ? JSON.parse(source) : {} };
    this.#loaded.set(path, module);
    if (isData) return module;
    this.#main ??= module;
    const dirname = posix.dirname(path);
    const meta = { url: urlOf(path).href, filename: path, dirname, main: module === this.#main };
    const importModule = (name: string | URL): Promise<unknown> => this.import(String(name), path);
    const given = [
      module.exports,
      this.requireFor(path),
      module,
      path,
      dirname,
      importModule,
      meta,
    ];
    module.running = compile(source, path).apply(module.exports, given);
    return module;
  }
}
