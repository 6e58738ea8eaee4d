// Finds the files that a solver is made of.
import { dirname, join, resolve } from "@std/path";
import { statOf } from "../platform/files.ts";
import { languageOf } from "./hand_ins/languages.ts";
import { filesUnder, readSource } from "./hand_ins/sources.ts";

/** A string with a dot or a slash, which could be a path. */
const QUOTED_PATH = /(?<=["'`])[\p{L}\p{N}_ -]{0,100}[./][^"'`\n\0]{1,200}(?=["'`])/gu;

/** The files in `folder` that a Python module's dotted name could stand for. */
function modulePaths(folder: string, module: string): string[] {
  const [, dots, name] = /^(\.*)(.*)$/.exec(module)!;
  const path = join(folder, "../".repeat(Math.max(0, dots.length - 1)), ...name.split("."));
  return [`${path}.py`, join(path, "__init__.py")];
}

/** The modules that Python code imports. In `from a import b`, `b` may be one too. */
function importsIn(code: string): string[] {
  const statements = code.matchAll(/^[ \t]*(?:from +([.\w]+) +)?import +(\([^)]*|.*)/gm);
  return [...statements].flatMap(([, parent, names]) =>
    (names.match(/[.\w]+/g) ?? []).flatMap((name) =>
      parent ? [parent, parent.endsWith(".") ? parent + name : `${parent}.${name}`] : [name]
    )
  );
}

/** The paths that a source file may refer to: by an import, in a string, or as a Java class. */
function pathsNamedIn(path: string, root: string): string[] {
  const folder = dirname(path);
  const { text } = readSource("", path);
  const strings = new Set(text.match(QUOTED_PATH));
  const endings = (name: string): string[] =>
    name.startsWith(".") ? ["", ".js", ".ts", "/index.js"] : [""];
  return [
    ...[...strings].flatMap((name) => endings(name).map((end) => resolve(folder, name + end))),
    ...path.endsWith(".py") || path.endsWith(".ipynb")
      ? importsIn(text.replace(/^ *"|\\n/gm, "\n"))
        .flatMap((module) => [...modulePaths(folder, module), ...modulePaths(root, module)])
      : [],
    ...path.endsWith(".java")
      ? Array.from(new Set(text.match(/\b\p{Lu}\w*/gu)), (name) => join(folder, `${name}.java`))
      : [],
  ];
}

/** The absolute paths of a folder's files, or of a file and of all that its source refers to. */
export function solverFilesOf(named: string): string[] {
  const start = resolve(named);
  if (statOf(start)?.isDirectory) return filesUnder(start).map((path) => join(start, path));
  const files = new Set(statOf(start)?.isFile ? [start] : []);
  for (const path of files) {
    if (!languageOf(path) && !path.endsWith(".ipynb")) continue;
    for (const other of pathsNamedIn(path, dirname(start))) {
      if (statOf(other)?.isFile) files.add(other);
    }
  }
  return [...files];
}
