// Runs a function as a solver program: run_function.mjs FILE NAME.
import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const HERE = new URL(".", import.meta.url).href;
const { checkExports, FunctionSolver, SolverError } = await import(`${HERE}function_solver.mjs`);

/** A script that exports nothing has its functions taken from its top level. */
function runScript(path, source, name) {
  const found = [name, "start", "newGame", "new_game"]
    .map((key) => `${key}: typeof ${key} === "function" && ${key}`);
  const body = `${source.replace(/^\ufeff?#!.*/, "")}\nreturn { ${found} };`;
  const code = `(async (require, __filename, __dirname) => {\n${body}\n})`;
  const script = runInThisContext(code, { filename: path, lineOffset: -1 });
  return script(createRequire(path), path, dirname(path));
}

async function load(path, name) {
  const source = readFileSync(path, "utf8");
  const isModule = /^\s*(?:import|export)\b|\bimport[.(]|\b(?:module\.exports|exports\.)/m
    .test(source);
  if (!isModule && path.endsWith("js")) return runScript(path, source, name);
  const module = await import(pathToFileURL(path).href);
  const usual = module.default;
  const namespace = { ...usual, ...usual?.name === name && { [name]: usual }, ...module };
  if (namespace[name]) checkExports(source, namespace);
  return namespace;
}

/** The error, with a stack of the author's own lines. */
function describeError(error) {
  if (error instanceof SolverError) return error.message;
  const isOurs = (line) =>
    /^\s+at /.test(line) && (line.includes(HERE) || /\b(?:node|ext):/.test(line));
  return String(error?.stack ?? error).split("\n").filter((line) => !isOurs(line)).join("\n");
}

async function play(path, name) {
  // What the author's code prints goes to standard error, so that it is never read as a guess.
  const say = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  globalThis.console = new Console(process.stderr);

  const lives = Number(process.env.GALLOWS_LIVES || 8);
  const solver = new FunctionSolver(await load(path, name), name, lives);
  say(`${basename(path)}:${name}\n`);
  let unfinished = "";
  for await (const text of process.stdin.setEncoding("utf8")) {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop();
    for (const line of lines) {
      const guess = solver.hear(line);
      if (guess !== undefined) say(`${await guess}\n`);
    }
  }
}

const [file, name] = process.argv.splice(2);
try {
  await play(resolve(file), name);
} catch (error) {
  // Only the runtime's own report says where a module's syntax is wrong.
  if (error instanceof SyntaxError && !error.stack.includes(basename(file))) throw error;
  process.stderr.write(`${describeError(error)}\n`, () => process.exit(1));
}
