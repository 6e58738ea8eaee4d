import { basename, dirname, join, relative, SEPARATOR } from "@std/path";
import { extensionOf, headOf, statOf } from "../../platform/files.ts";
import { isWithin } from "../../platform/folders.ts";
import { findProgram, type Program } from "../../platform/process/program.ts";
import type { Build } from "./build.ts";
import { buildWithCargo, buildWithMake, makeAll } from "./build_files.ts";
import { chooseByName, isTest, projectInFolder, projectOfFile } from "./find_project.ts";
import { languageOf } from "./languages.ts";
import { isScript, RUN_SCRIPTS, runScriptIn, scriptProgram } from "./scripts.ts";
import { filesUnder, type Project, sourceNamesIn } from "./sources.ts";
import { findTool, TOOLS } from "./tools.ts";

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

/** The files that say how a folder is built or run, in the order in which they are obeyed. */
export const RUN_FILES: readonly string[] = [...RUN_SCRIPTS, ...MAKEFILES, "Cargo.toml"];
/** Those, and the files that only show where a project starts. */
export const BUILD_FILES = [...RUN_FILES, "go.mod", "package.json"];

/** An unpacked archive often has the real folder inside it, perhaps beside a report. */
export function unwrap(folder: string): string {
  const names = sourceNamesIn(folder);
  if (names.some((name) => BUILD_FILES.includes(name) || languageOf(name))) return folder;
  const folders = names.filter((name) => Deno.lstatSync(join(folder, name)).isDirectory);
  const inner = folders.filter((name) => folders.length === 1 || !isTest(name));
  return inner.length === 1 && inner[0] !== "src" ? unwrap(join(folder, inner[0])) : folder;
}

async function prepareProject(project: Project, build: Build): Promise<Program> {
  return { ...await languageOf(project.main.path)!.prepare(project, build), cwd: project.folder };
}

/** In a folder without source, a script or a program that is built already is the solver. */
function readyProgram(folder: string): Program | undefined {
  const paths: string[] = filesUnder(folder).map((path) => join(folder, path));
  if (paths.some((path) => languageOf(path))) return undefined;
  const isBuilt = (path: string): boolean =>
    ["", "exe", "out"].includes(extensionOf(path)) && !!findProgram(path) &&
    headOf(path).includes("\0");
  const programs = paths.filter((path) => isScript(path) || isBuilt(path));
  if (programs.length === 0) return undefined;
  const path = chooseByName(programs);
  return isScript(path) ? scriptProgram(path) : { command: [path], cwd: folder };
}

async function prepareBy(buildFiles: string[], folder: string, build: Build): Promise<Program> {
  const script = buildFiles.find((name) => RUN_SCRIPTS.includes(name));
  const hasMakefile = buildFiles.some((name) => MAKEFILES.includes(name));
  const hasCargo = buildFiles.includes("Cargo.toml");
  if (!script && !hasMakefile && !hasCargo) {
    return readyProgram(folder) ?? prepareProject(projectInFolder(folder), build);
  }
  const copy = await build.copy(folder);
  if (script) {
    // The script may or may not need what the Makefile builds, so a failure of make is ignored.
    if (hasMakefile && findTool(TOOLS.make)) await makeAll(copy, build, { mayFail: true });
    return runScriptIn(copy, script);
  }
  const made = hasMakefile ? await buildWithMake(copy, build) : undefined;
  if (made) return made;
  return hasCargo ? buildWithCargo(copy, build) : prepareProject(projectInFolder(copy), build);
}

/** Makes a program of a folder: by its run script, its Makefile, its Cargo.toml or its sources. */
export function prepareFolder(path: string, build: Build): Promise<Program> {
  const folder = unwrap(path);
  if (build.start) {
    const main = join(path, build.start);
    const root = isWithin(main, folder) ? folder : path;
    const start = `./${relative(root, main).replaceAll(SEPARATOR, "/")}`;
    return prepareProject(projectInFolder(root, start), build);
  }
  return prepareBy(BUILD_FILES.filter((name) => statOf(join(folder, name))?.isFile), folder, build);
}

/** Whether a file is a build file. Naming such a file means running its whole folder. */
export function isBuildFile(path: string): boolean {
  return BUILD_FILES.includes(basename(path));
}

/** Makes a program of a source file, a script or a build file. */
export async function prepareFile(path: string, build: Build): Promise<Program> {
  if (isBuildFile(path)) return await prepareBy([basename(path)], dirname(path), build);
  return languageOf(path) ? await prepareProject(projectOfFile(path), build) : scriptProgram(path);
}
