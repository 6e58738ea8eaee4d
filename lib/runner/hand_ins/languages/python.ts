import { basename, dirname, join } from "@std/path";
import { statOf } from "../../../platform/files/files.ts";
import type { Program } from "../program.ts";
import { stemOf } from "../sources.ts";
import { needTool, TOOLS } from "../tools.ts";
import type { Project } from "./languages.ts";

/** Without these, Python would speak the system's encoding, and leave caches in the hand-in. */
const SETTINGS = { PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };

/** Runs a script, or with `-m` a module that imports from its own package. */
export function pythonProgram({ folder, main }: Project): Program {
  const python = needTool(TOOLS.python);
  const names = [stemOf(main.path)];
  let root = dirname(join(folder, main.path));
  for (; statOf(join(root, "__init__.py")) && root !== dirname(root); root = dirname(root)) {
    names.unshift(basename(root));
  }
  const imported = Array.from(main.text.matchAll(/^\s*(?:from|import)\s+(\.|\w+)/gm), (m) => m[1]);
  const isModule = names.length > 1 && imported.some((name) => name === "." || name === names[0]);
  return isModule
    ? { command: [python, "-m", names.join(".")], env: { ...SETTINGS, PYTHONPATH: root } }
    : { command: [python, main.path], env: SETTINGS };
}
