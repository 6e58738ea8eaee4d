// Recognises the errors that come from what a built-in runtime lacks, and not from the solver.
import type { BuiltinLanguage } from "../../platform/process/program.ts";
import { quote } from "../../text/text.ts";
import { RUNTIME_FAILED } from "./job.ts";

const MISSING_PACKAGE =
  /^(?:ModuleNotFoundError: No module named '(?!.*\.)|Error: Cannot find package ')([^']+)'$/;
/** How Pyodide and Deno refuse threads, programs, the network and the disk. */
const UNSUPPORTED = new RegExp([
  "can't start new thread",
  "does not support processes",
  "'_multiprocessing'",
  "lacks multiprocessing",
  "[Ss]tack switch",
  "Host is unreachable",
  "Requires \\w+ access",
  "Super constructor null of \\w*Worker",
  "^ReferenceError: (?:Worker|Bun) is not defined",
].join("|"));

/**
 * If the runtime is to blame for `error`, the last line of a solver's failure, returns the cause
 * followed by the fix.
 */
export function limitationIn(error: string, language: BuiltinLanguage): string | undefined {
  const name = MISSING_PACKAGE.exec(error)?.[1];
  const [installed, installer] = language === "Python" ? ["Python", "pip"] : ["Node.js", "npm"];
  const fix = `run it with an installed ${installed} (in the sandbox, that needs bubblewrap)`;
  if (error.startsWith(RUNTIME_FAILED)) {
    const cause = quote(error.slice(RUNTIME_FAILED.length), 160);
    return `the built-in ${language} failed with ${cause}. Instead, ${fix}`;
  }
  if (UNSUPPORTED.test(error)) {
    return `the built-in ${language} has no threads, programs, network or disk, and it failed ` +
      `with ${quote(error, 160)}. Instead, ${fix}`;
  }
  if (name === undefined) return undefined;
  return `it imports ${quote(name)}, which is not among its files, and the built-in ${language} ` +
    `has no packages. Get the package with ${installer}, and ${fix}`;
}
