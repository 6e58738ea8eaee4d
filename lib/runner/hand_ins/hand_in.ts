import { basename, dirname, join } from "@std/path";
import { statOf } from "../../platform/files.ts";
import type { Build } from "./build.ts";
import { buildWithCargo, buildWithMake } from "./build_files.ts";
import { chooseMain, isTest } from "./choose_main.ts";
import { languageOf, type Project } from "./languages.ts";
import { HandInError, type Program } from "./program.ts";
import { RUN_SCRIPTS, runScriptIn, scriptProgram } from "./scripts.ts";
import { extensionOf, filesUnder, namesIn, readSource } from "./sources.ts";

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
const BUILD_FILES = [...RUN_SCRIPTS, ...MAKEFILES, "Cargo.toml", "go.mod", "package.json"];

function hasFile(folder: string, name: string): boolean {
  return statOf(join(folder, name))?.isFile ?? false;
}

/** An unpacked archive often has the real folder inside it, perhaps beside a report. */
function unwrap(folder: string): string {
  const names = namesIn(folder);
  if (names.some((name) => BUILD_FILES.includes(name) || languageOf(name))) return folder;
  const inner = names.filter((name) => Deno.lstatSync(join(folder, name)).isDirectory);
  return inner.length === 1 && inner[0] !== "src" ? unwrap(join(folder, inner[0])) : folder;
}

/** The file that `npm start` would run. */
function declaredMain(folder: string): string | undefined {
  if (!hasFile(folder, "package.json")) return undefined;
  const { text } = readSource(folder, "package.json");
  const [, path] = /"start"\s*:\s*"[^"]*?([^"\s]+\.[cm]?[jt]s)\b/.exec(text) ??
    /"main"\s*:\s*"([^"]+)"/.exec(text) ?? [];
  return path?.replace(/^(?:\.\/)?/, "./");
}

function findProject(folder: string): Project {
  const paths = filesUnder(folder);
  const sources = paths.filter((path) => languageOf(path)).map((path) => readSource(folder, path));
  // A student's only file may well be called test.py.
  const own = sources.length === 1 ? sources : sources.filter(({ path }) => !isTest(path));
  if (own.length === 0) {
    throw new HandInError(
      "setup",
      'it holds no source in a language that Gallows knows. Add a Makefile or a script called "run"',
    );
  }
  const programs = own.filter((source) =>
    languageOf(source.path)!.isProgram(source, own.filter((other) => other !== source))
  );
  const main = chooseMain(programs.length > 0 ? programs : own, declaredMain(folder));
  const helpers = own.filter((source) =>
    source !== main && languageOf(source.path) === languageOf(main.path) &&
    // In Java, any class may have a main of its own.
    (!programs.includes(source) || extensionOf(source.path) === "java")
  );
  const headers = paths.filter((path) => /\.h(?:h|pp|xx)?$/i.test(path));
  return { folder, main, helpers, includes: [...new Set(headers.map((path) => dirname(path)))] };
}

async function prepareProject(project: Project, build: Build): Promise<Program> {
  return { ...await languageOf(project.main.path)!.prepare(project, build), cwd: project.folder };
}

/** Makes a program of a folder, by the first it has of a run script, a build file and source. */
export async function prepareFolder(path: string, build: Build): Promise<Program> {
  const folder = unwrap(path);
  const script = RUN_SCRIPTS.find((name) => hasFile(folder, name));
  if (script) return runScriptIn(await build.copy(folder), script);
  if (hasFile(folder, "Cargo.toml")) return await buildWithCargo(folder, build);
  const hasMakefile = MAKEFILES.some((name) => hasFile(folder, name));
  const made = hasMakefile ? await buildWithMake(folder, build) : undefined;
  return made ?? await prepareProject(findProject(folder), build);
}

/** Whether a file stands for the folder that it is in. */
export function isBuildFile(path: string): boolean {
  return BUILD_FILES.includes(basename(path));
}

/** Makes a program of a source file or a script, to run in the file's folder. */
export async function prepareFile(path: string, build: Build): Promise<Program> {
  const folder = dirname(path);
  if (isBuildFile(path)) return await prepareFolder(folder, build);
  if (!languageOf(path)) return scriptProgram(path);
  const main = readSource(folder, `./${basename(path)}`);
  return await prepareProject({ folder, main, helpers: [], includes: [] }, build);
}
