import { DELIMITER, dirname, join } from "@std/path";
import { extensionOf, statOf, stemOf } from "../../platform/files.ts";
import { isWithin } from "../../platform/folders.ts";
import type { Program } from "../../platform/process/program.ts";
import type { Build } from "./build.ts";
import { codeOf, filesUnder, type Project, type SourceFile, wordsOf } from "./sources.ts";
import { needTool, TOOLS } from "./tools.ts";

/** Where a Java program starts. */
export const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** Which of these is obeyed depends on Java's version. Without them, ä is sent as `?`. */
const UTF8 = ["file", "stdin", "stdout"].map((stream) => `-D${stream}.encoding=UTF-8`);

const TYPE = /^(public\s+)?(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gmu;

/** Java with these arguments, set to use UTF-8. */
export function javaProgram(args: readonly string[]): Program {
  return { command: [needTool(TOOLS.java), ...UTF8, ...args] };
}

/** The types that a file declares at its top level. */
function typesIn(source: SourceFile): { name: string; isPublic: boolean; holdsMain: boolean }[] {
  const code = codeOf(source);
  let depth = 0;
  const parts = code.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'/g, "").split(/(?<=[{}])/);
  const types = [];
  for (const part of parts) {
    const [declared] = depth === 0 ? part.replace(/^\s+|;\s*/gm, "\n").matchAll(TYPE) : [];
    if (declared) types.push({ name: declared[2], isPublic: !!declared[1], holdsMain: false });
    if (depth === 1 && JAVA_MAIN.test(part) && types.length > 0) types.at(-1)!.holdsMain = true;
    depth += part.endsWith("{") ? 1 : -1;
  }
  return types;
}

function packageOf(source: SourceFile): string[] {
  return /^\s*package\s+([^;\s]+)\s*;/m.exec(codeOf(source))?.[1].split(".") ?? [];
}

/**
 * The main file and the files whose types it names, directly or not. A project's other files may be
 * unfinished exercises, or need JUnit. Of two versions of a type, the nearer is used.
 */
function neededSources({ main, helpers }: Project): SourceFile[] {
  const distance = ({ path }: SourceFile): number =>
    Number(dirname(path) !== dirname(main.path)) + Number(/\W/.test(stemOf(path))) / 2;
  const declared = new Set<string>();
  const byType = [main, ...helpers.toSorted((a, b) => distance(a) - distance(b))].flatMap(
    (source) => {
      const names = typesIn(source).map(({ name }) => name);
      const fullNames = names.map((name) => [...packageOf(source), name].join("."));
      if (fullNames.some((name) => declared.has(name))) return [];
      for (const name of fullNames) declared.add(name);
      return names.map((name) => ({ name, source }));
    },
  );
  const needed = new Set([main]);
  for (const reached of needed) {
    const words = wordsOf({ text: codeOf(reached) });
    for (const { name, source } of byType) if (words.has(name)) needed.add(source);
  }
  return [...needed];
}

/** What an IDE or Maven would put on the class path: the project's resources and libraries. */
function classPathOf({ folder, main }: Project): string[] {
  const sourceRoot = join(folder, dirname(main.path), ...packageOf(main).map(() => ".."));
  const resources = [sourceRoot, join(sourceRoot, "../resources"), join(folder, "resources")]
    .filter((path) => isWithin(path, folder));
  const libraries = statOf(join(folder, "lib"))?.isDirectory ? filesUnder(folder, "./lib") : [];
  const jars = libraries.filter((path) => extensionOf(path) === "jar");
  return [...resources, ...jars.map((path) => join(folder, path))];
}

/**
 * Compiles copies of the files, each in UTF-8 and named for its public class as javac demands.
 * Course platforms rename uploaded files, and Windows editors may save in another encoding.
 */
export async function buildJava(project: Project, build: Build): Promise<Program> {
  const { folder, main } = project;
  const javac = needTool(TOOLS.javac);
  const [sources, classes] = [join(build.folder, "sources"), join(build.folder, "classes")];
  Deno.mkdirSync(classes);
  const { readText } = await import("../../lists/user_files.ts");
  const copies = neededSources(project).map((source) => {
    const home = packageOf(source);
    const name = typesIn(source).find(({ isPublic }) => isPublic)?.name ?? stemOf(source.path);
    const copy = [".", ...home, `${name}.java`].join("/");
    Deno.mkdirSync(join(sources, ...home), { recursive: true });
    Deno.writeTextFileSync(join(sources, copy), readText(join(folder, source.path), "Java"));
    return copy;
  });
  const classPath = ["-cp", [classes, ...classPathOf(project)].join(DELIMITER)];
  const options = [
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    "-sourcepath",
    ".",
    "-d",
    classes,
  ];
  await build.run({ command: [javac, ...options, ...classPath, ...copies], cwd: sources });
  const name = typesIn(main).find(({ holdsMain }) => holdsMain)?.name ?? stemOf(main.path);
  return javaProgram([...classPath, [...packageOf(main), name].join(".")]);
}
