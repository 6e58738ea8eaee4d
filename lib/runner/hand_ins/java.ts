import { join } from "@std/path";
import { stemOf } from "../../platform/files.ts";
import type { Program } from "../../platform/process/program.ts";
import type { Build } from "./build.ts";
import { codeOf, type Project, type SourceFile } from "./sources.ts";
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
 * Compiles copies of the files, each in UTF-8 and named for its public class as javac demands.
 * Course platforms rename uploaded files, and Windows editors may save in another encoding.
 */
export async function buildJava(
  { folder, main, helpers }: Project,
  build: Build,
): Promise<Program> {
  const javac = needTool(TOOLS.javac);
  const [sources, classes] = [join(build.folder, "sources"), join(build.folder, "classes")];
  Deno.mkdirSync(classes);
  const { readText } = await import("../../lists/user_files.ts");
  const copies = new Set<string>();
  const declared = new Set<string>();
  for (const source of [main, ...helpers]) {
    const [types, home] = [typesIn(source), packageOf(source)];
    const name = types.find(({ isPublic }) => isPublic)?.name ?? stemOf(source.path);
    const copy = [".", ...home, `${name}.java`].join("/");
    const fullNames = types.map(({ name }) => [...home, name].join("."));
    // Skip another version of an earlier file.
    if (copies.has(copy) || fullNames.some((name) => declared.has(name))) continue;
    copies.add(copy);
    for (const name of fullNames) declared.add(name);
    Deno.mkdirSync(join(sources, ...home), { recursive: true });
    Deno.writeTextFileSync(join(sources, copy), readText(join(folder, source.path), "Java"));
  }
  const options = ["-encoding", "UTF-8", "-nowarn", "-d", classes];
  await build.run({ command: [javac, ...options, ...copies], cwd: sources });
  const name = typesIn(main).find(({ holdsMain }) => holdsMain)?.name ?? stemOf(main.path);
  return javaProgram(["-cp", classes, [...packageOf(main), name].join(".")]);
}
