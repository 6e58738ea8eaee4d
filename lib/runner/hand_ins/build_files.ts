// Hand-ins with a Makefile or a Cargo.toml. These build in the source tree, so `cwd` is a copy.
import { join } from "@std/path";
import { extensionOf, statOf } from "../../platform/files.ts";
import { findProgram, type Program } from "../../platform/process/program.ts";
import type { Build, StepOptions } from "./build.ts";
import { chooseByName, isTest } from "./find_project.ts";
import { filesUnder } from "./sources.ts";
import { HandInError, needTool, TOOLS } from "./tools.ts";

/** The programs under a folder, each with the time when it was written. */
function executablesUnder(folder: string): Map<string, number | undefined> {
  const places = [".", "./build"].filter((below) => statOf(join(folder, below))?.isDirectory);
  const paths = places.flatMap((below) => filesUnder(folder, below))
    .filter((path) => !["so", "dylib", "dll", "o"].includes(extensionOf(path)) && !isTest(path))
    .filter((path) => findProgram(join(folder, path)));
  return new Map(paths.map((path) => [path, statOf(join(folder, path))?.mtime?.getTime()]));
}

/**
 * Makes the default target and all that the target `run` needs, but not `run` itself. Returns the
 * program that makes `run`, if there is such a target.
 */
export async function makeAll(
  cwd: string,
  build: Build,
  options?: StepOptions,
): Promise<Program | undefined> {
  const make = needTool(TOOLS.make);
  // Options from a make that started Gallows are not meant for this one.
  const env = { MAKEFLAGS: "", MAKELEVEL: "" };
  const listing = { command: [make, "-pqrR", "-o", "run"], cwd, env: { ...env, LC_ALL: "C" } };
  const rules = await build.run(listing, { mayFail: true });
  const goal = /^\.DEFAULT_GOAL := (\S+)/m.exec(rules)?.slice(1) ?? [];
  const run = /(?<!# Not a target:\r?\n)^run::?([^=\n]*)$/m.exec(rules);
  const needs = run?.[1].match(/[^\s|]+/g) ?? [];
  // -B, since a program that came with the hand-in may be stale or for another system.
  await build.run({ command: [make, "-B", "-o", "run", ...goal, ...needs], cwd, env }, options);
  if (!run) return undefined;
  const built = needs.flatMap((target) => ["-o", target]);
  return { command: [make, "-s", "--no-print-directory", ...built, "run"], cwd, env };
}

/**
 * Runs `make`. The solver is then the target `run`, or else the program that was built. Undefined
 * if there is neither, as when a Makefile only compiles Java.
 */
export async function buildWithMake(cwd: string, build: Build): Promise<Program | undefined> {
  const before = executablesUnder(cwd);
  const run = await makeAll(cwd, build);
  if (run) return run;
  const made = [...executablesUnder(cwd)].filter(([path, time]) => before.get(path) !== time);
  if (made.length === 0) return undefined;
  return { command: [join(cwd, chooseByName(made.map(([path]) => path)))], cwd };
}

/** Builds a Cargo package for release. */
export async function buildWithCargo(cwd: string, build: Build): Promise<Program> {
  const cargo = needTool(TOOLS.cargo);
  const target = join(build.folder, "target");
  const options = ["--release", "--quiet", "--message-format=json-render-diagnostics"];
  const report = await build.run({
    command: [cargo, "build", ...options, "--target-dir", target],
    cwd,
  }, { reportsOnStdout: true });
  const paths: string[] = Array.from(
    report.matchAll(/"executable":("(?:\\.|[^"\\])*")/g),
    ([, path]) => JSON.parse(path),
  );
  if (paths.length === 0) {
    throw new HandInError("empty", "its Cargo.toml builds no program. Add src/main.rs");
  }
  return { command: [chooseByName(paths)], cwd };
}
