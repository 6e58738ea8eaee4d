// Runs a student's JavaScript.
import * as adapter from "../../../../core/functions/function_solver.js";
import { splitReply } from "../../../../core/protocol/protocol.ts";
import type { CodeErrorKind } from "../../texts/en.ts";
import { CodeError, type CodeProblem, FILE_NAMES } from "../messages.ts";
import type { HostedSolver, HostOptions } from "./hosted_solver.ts";

const FILE = FILE_NAMES.javascript;
/** The most items of an array that are shown, and of a set or an object. */
const [SHOWN_OF_ARRAY, SHOWN_OF_OTHERS] = [8, 40];
const IS_MODULE = /^\s*(?:import|export)\b/m;
const FUNCTIONS = ["guess", "start", "newGame", "new_game"];

/** Classifies an error by the first pattern that matches. Each browser has its own wording. */
const ERROR_PATTERNS: [RegExp, CodeErrorKind][] = [
  [/call stack|too much recursion/i, "recursion"],
  [/out of memory|allocation|invalid (?:string|array) length/i, "memory"],
  [
    /module specifier|bare specifier|imported module|importing a module|module name|\brequire\b/i,
    "import",
  ],
  [/^SyntaxError/, "syntax"],
  [/^ReferenceError/, "name"],
  [/^TypeError/, "type"],
  [/^RangeError/, "value"],
];

type Namespace = Record<string, unknown>;

/** Formats a value roughly as a browser's console does. */
export function showValue(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "…";
  const show = (item: unknown): string => showValue(item, depth + 1);
  const list = <Item>(items: Item[], most: number, each: (item: Item) => string): string =>
    [...items.slice(0, most).map(each), ...items.length > most ? ["…"] : []].join(", ");
  if (Array.isArray(value)) {
    const length = value.length > SHOWN_OF_ARRAY ? ` (${value.length})` : "";
    return `[${list(value, SHOWN_OF_ARRAY, show)}]${length}`;
  }
  if (value instanceof Set) return `Set {${list([...value], SHOWN_OF_OTHERS, show)}}`;
  const [label, entries] = value instanceof Map
    ? ["Map ", [...value]]
    : ["", Object.entries(value)];
  return `${label}{${list(entries, SHOWN_OF_OTHERS, ([key, item]) => `${key}: ${show(item)}`)}}`;
}

/** Redirects all console output to `print`. */
export function captureConsole(print: (text: string) => void): void {
  const log = (...values: unknown[]): void =>
    print(
      `${values.map((value) => typeof value === "string" ? value : showValue(value)).join(" ")}\n`,
    );
  const methods = ["log", "info", "debug", "warn", "error", "dir", "table"];
  Object.assign(console, Object.fromEntries(methods.map((name) => [name, log])));
}

/** As in the executable, a script that exports nothing has its functions taken from its top level. */
function addressOfModule(code: string): string {
  const found = FUNCTIONS.map((name) => `${name}: typeof ${name} === "function" && ${name}`);
  // Such a script expects sloppy mode, but modules are always strict, so `eval` runs it.
  const script = `(async () => {${code.replace(/^#!/, "//")}\nreturn { ${found} };\n})()`;
  const named = (text: string): string => `${text}\n//# sourceURL=${FILE}`;
  const source = IS_MODULE.test(code)
    ? named(code)
    : `export default await (0, eval)(${JSON.stringify(named(script))});`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Wraps `guess` to report each argument that it reads. */
function traced(guess: (turn: Namespace) => unknown, { onArguments }: HostOptions): typeof guess {
  return (turn) => {
    const shown = new Map<string, string>();
    return guess(
      new Proxy(turn, {
        get(_, name: string): unknown {
          if (typeof name === "string" && !shown.has(name)) {
            onArguments!([...shown.set(name, showValue(turn[name]))]);
          }
          return turn[name];
        },
      }),
    );
  };
}

function problemOf(thrown: unknown, address: string, code: string): CodeProblem {
  if (thrown instanceof adapter.SolverError) {
    const line = code.split("\n").findIndex((text) =>
      /\b(?:function|const|let) guess\b/.test(text)
    );
    const mishap = thrown instanceof adapter.NoGuessError ? "noGuess" : "misfit";
    return { mishap, line: line + 1 || undefined, message: thrown.message };
  }
  const message = showValue(thrown).replaceAll(address, FILE);
  const mishap = ERROR_PATTERNS.find(([pattern]) => pattern.test(message))?.[1] ?? "other";
  // For a script, the module's URL refers only to the one-line `eval` wrapper, so ignore it.
  const own = IS_MODULE.test(code) ? FILE : "";
  const { stack, line: safariLine } = Object(thrown) as { stack?: string; line?: number };
  const frames = String(stack).replaceAll(address, own).split("\n")
    .filter((frame) => frame.includes(`${FILE}:`));
  const line = Number(frames[0]?.split(`${FILE}:`)[1].match(/^\d+/)) ||
    (own || mishap === "syntax" ? undefined : safariLine);
  return { mishap, line, message, details: frames.length > 0 ? frames.join("\n") : undefined };
}

/** Runs the file. A worker can do that only once. */
export async function hostJavaScript(options: HostOptions): Promise<HostedSolver> {
  const { code, rules, onArguments } = options;
  const address = addressOfModule(code);
  const guarded = async <T>(work: () => T): Promise<Awaited<T>> => {
    try {
      return await work();
    } catch (error) {
      throw new CodeError(problemOf(error, address, code));
    }
  };
  const solver = await guarded(async () => {
    const module = await import(address);
    const usual = module.default;
    const namespace = { ...usual, ...usual?.name === "guess" && { guess: usual }, ...module };
    if (namespace.guess) adapter.checkExports(code, namespace);
    if (onArguments && typeof namespace.guess === "function" && namespace.guess.length < 2) {
      namespace.guess = traced(namespace.guess, options);
    }
    return new adapter.FunctionSolver(namespace, "guess", rules.maxMisses);
  });
  return {
    hear: (reply) => guarded(() => splitReply(reply).map((line) => solver.hear(line)).at(-1)),
  };
}
