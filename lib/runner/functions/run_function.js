// Runs a function as a solver program: run_function.mjs FILE CALL.
import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, relative, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const HERE = new URL(".", import.meta.url).href;
const { checkExports, FunctionSolver, SolverError } = await import(`${HERE}function_solver.mjs`);
const { namesFor, resolveCall } = await import(`${HERE}calls.mjs`);

/** Only a referee on this machine takes reports. A server would read them as guesses. */
const SENDS_REPORTS = process.env.GALLOWS_REPORTS === "1";
const KEEP_GOING = process.env.GALLOWS_KEEP_GOING === "1";
/** A top-level variable that a later statement may have been meant to fill. */
const UNFILLED_VARIABLE = /^(?:let|var) |^const .*= *(?:\[\]|\{\}|new \w+\(\))/m;

const say = process.stdout.write.bind(process.stdout);
const exit = process.exit.bind(process);

function report(kind, fields, then) {
  say(SENDS_REPORTS ? `\0gallows ${JSON.stringify({ kind, ...fields })}\n` : "", then);
}

/** The lines of an error's stack, without the frames of the runtime and of these files. */
function stackOf(error) {
  const isOurs = (line) =>
    /^\s+at /.test(line) && (line.includes(HERE) || /\b(?:node|ext):/.test(line));
  return String(error?.stack ?? error).split("\n").filter((line) => !isOurs(line));
}

/** An error's message, and the last line of the author's own code that led to it. */
function summarise(error, path) {
  const places = stackOf(error).flatMap((text) => {
    const [, file, line] = /(?:^|\(|at (?!.*\())((?:file:|\/|\w:\\).*?):(\d+)(?::\d+\)?)?$/
      .exec(text) ?? [];
    const whole = file?.startsWith("file:") ? fileURLToPath(file) : file;
    return whole && isAbsolute(whole) && !whole.includes("node_modules")
      ? [`${relative(dirname(path), whole)}, line ${line}`]
      : [];
  });
  const text = error instanceof SolverError ? error.message : String(error).split("\n")[0];
  const missing = /Cannot find (?:package|module) '([\w@][^':]*)'/.exec(text);
  return {
    place: places[0] ?? basename(path),
    message: text.replaceAll(`${dirname(path)}/`, "").slice(0, 1000),
    missingPackage: missing?.[1],
  };
}

/** Runs a script or a CommonJS module. Returns its exports, and these names from its top level. */
async function runScript(path, source, names) {
  const body = source.replace(/^\ufeff?#!.*/, "");
  const strict = /^\s*(["'])use strict\1/.exec(body)?.[0] ?? "";
  const code = "(async (require, module, exports, __filename, __dirname, $expose) => {" +
    `${strict}; $expose(($name) => eval($name));\n${body}\n})`;
  const script = runInThisContext(code, { filename: path, lineOffset: -1 });
  const module = { exports: {} };
  let lookUp;
  try {
    const expose = (evaluate) => lookUp = evaluate;
    await script(createRequire(path), module, module.exports, path, dirname(path), expose);
  } catch (error) {
    if (!KEEP_GOING) throw error;
    // JavaScript cannot go on with the next statement, but all its functions exist from the start.
    const { message, ...rest } = summarise(error, path);
    const kind = UNFILLED_VARIABLE.test(body) ? "needed" : "skipped";
    report(kind, { ...rest, message: `${message} (the rest of the file was skipped too)` });
  }
  const defined = names.flatMap((name) => {
    try {
      const value = lookUp(name);
      return value === globalThis[name] || /^(?:true|false|null|this)$/.test(name)
        ? []
        : [[name, value]];
    } catch {
      return []; // It is a keyword, or the file does not define it.
    }
  });
  return { ...Object.fromEntries(defined), ...withDefault({ default: module.exports }) };
}

/** A module's exports, with its default export under its own name, or else that one's members. */
function withDefault({ default: usual, ...named }) {
  return { ...usual, ...typeof usual === "function" && { [usual.name]: usual }, ...named };
}

async function load(path, call) {
  const source = readFileSync(path, "utf8");
  const isModule = /^\s*(?:import|export)\b|\bimport[.(]|; *export +(?:function|const) /m.test(
    source,
  );
  if (!isModule && path.endsWith("js")) return runScript(path, source, namesFor(call));
  const namespace = withDefault(await import(pathToFileURL(path).href));
  if (namespace[call]) checkExports(source, namespace);
  return namespace;
}

async function play(path, call) {
  // What the author's code prints goes to standard error, so that it is never read as a guess.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  globalThis.console = new Console(process.stderr);
  process.exit = () => {
    throw new Error("it ends the program, with process.exit()");
  };
  report("function");

  const lives = Number(process.env.GALLOWS_LIVES || 8);
  const solver = new FunctionSolver(resolveCall(call, await load(path, call)), call, lives);
  say(`${basename(path)}:${call}\n`);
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

const [file, call] = process.argv.splice(2);
try {
  await play(resolve(file), call);
} catch (error) {
  // Only the runtime's own report says where a module's syntax is wrong.
  if (error instanceof SyntaxError && !error.stack.includes(basename(file))) throw error;
  const shown = error instanceof SolverError ? [error.message] : stackOf(error);
  const isReported = SENDS_REPORTS && error instanceof SolverError;
  process.stderr.write(
    isReported ? "" : `${shown.join("\n")}\n`,
    () => report("failed", summarise(error, resolve(file)), () => exit(1)),
  );
}
