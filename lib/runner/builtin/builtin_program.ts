// Turns a Python or JavaScript program into one that this executable runs by itself.
import { basename, dirname, isAbsolute, join, resolve } from "@std/path";
import { statOf } from "../../platform/files.ts";
import { bareSelf, pathInMemory } from "../../platform/permissions.ts";
import type { BuiltinLanguage, Program } from "../../platform/process/program.ts";
import { memoryOf } from "../../platform/process/usage.ts";
import { unpackPython } from "../../platform/pyodide.ts";
import { grouped } from "../../text/text.ts";
import { namedBeside } from "../hand_ins/own_folder.ts";
import { filesUnder, sourceNamesIn } from "../hand_ins/sources.ts";
import { HandInError } from "../hand_ins/tools.ts";
import type { RuntimeJob } from "./job.ts";

const MIB = 2 ** 20;
/** What a runtime takes for itself. */
const RUNTIME_MIB = 300;

/** What a program in a built-in runtime gets. */
interface Provisions {
  language: BuiltinLanguage;
  /** The solver's file or folder. */
  own: string;
  /** A temporary folder, which holds a function's wrapper. */
  scratch: string;
  memoryMib: number;
}

/** A folder's files. A file comes with its whole Python package, or the neighbours that it names. */
function filesOf(path: string): string[] {
  const folder = dirname(path);
  const allUnder = (top: string): string[] => filesUnder(top).map((file) => join(top, file));
  if (folder !== path && statOf(join(folder, "__init__.py"))) return filesOf(folder);
  if (statOf(path)?.isDirectory) return allUnder(path);
  return Array.from(
    namedBeside(path, sourceNamesIn(folder), () => true),
    (name) => join(folder, name),
  )
    .flatMap((named) => statOf(named)?.isDirectory ? allUnder(named) : [named])
    .filter((file) => statOf(file)?.isFile);
}

/** `program`'s command is an interpreter and its arguments. This takes the interpreter's place. */
export async function builtinProgram(
  { command: [, ...args], cwd = Deno.cwd(), env = {} }: Program,
  { language, own, scratch, memoryMib }: Provisions,
): Promise<Program> {
  const files = [...filesOf(resolve(own)), ...filesOf(scratch)];
  const mib = Math.ceil(files.reduce((sum, file) => sum + Deno.statSync(file).size, 0) / MIB);
  if (mib > memoryMib) {
    throw new HandInError(
      "computer",
      `the built-in ${language} keeps a solver's files in memory, and ${basename(own)} has ` +
        `${grouped(mib)} MiB of them. Raise --memory`,
    );
  }
  const translate = (text: string): string => isAbsolute(text) ? pathInMemory(text) : text;
  const job: RuntimeJob = {
    python: language === "Python" ? await unpackPython() : undefined,
    files,
    args: [pathInMemory(args[0]), ...args.slice(1).map(translate)],
    cwd: pathInMemory(cwd),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, translate(value)])),
    memoryMib,
    isWrapper: dirname(args[0]) === scratch,
  };
  const path = join(scratch, "job.json");
  Deno.writeTextFileSync(path, JSON.stringify(job));
  const findExcess = async (pid: number): Promise<string | undefined> =>
    await memoryOf(pid) > (memoryMib + RUNTIME_MIB) * MIB
      ? `out of memory, as --memory allows ${memoryMib} MiB`
      : undefined;
  return { ...bareSelf("--builtin-runtime", path), isolation: { builtin: language, findExcess } };
}
