// Lists the ways in which a student's folder could be played. A trial then picks one.
import { basename, dirname } from "@std/path";
import { extensionOf } from "../../platform/files.ts";
import { functionsIn, solverClassesIn } from "../functions/find_functions.ts";
import { isStarter } from "../starters/starters.ts";
import { isTest, mayReadInput, programsAmong } from "./find_project.ts";
import { RUN_FILES } from "./hand_in.ts";
import { languageOf } from "./languages.ts";
import { filesUnder, readSource, type SourceFile } from "./sources.ts";

/** One way to play a hand-in. `file` has the form of {@link SourceFile.path}. */
export type HandInCandidate =
  | { kind: "build file" | "program"; file: string }
  | { kind: "function"; file: string; call: string };

/** A candidate as the referee's command line would name it, such as `src/solver.py:guess`. */
export function describeCandidate(candidate: HandInCandidate): string {
  return candidate.file.slice(2) + (candidate.kind === "function" ? `:${candidate.call}` : "");
}

/** The function that was `asked` for, in each file that has it. If none has, the usual ones. */
function functionCandidates(folder: string, asked: string | undefined): HandInCandidate[] {
  const named = asked ? functionsIn(folder, asked) : [];
  return (named.length > 0 ? named : [...functionsIn(folder), ...solverClassesIn(folder)])
    .map(({ path, name }) => ({ kind: "function", file: path, call: name }));
}

function asPrograms(sources: readonly SourceFile[]): HandInCandidate[] {
  return sources.map(({ path }) => ({ kind: "program", file: path }));
}

/**
 * Each folder with a build file, each function and each program that could read the boards. Only
 * if there is none of those, the tests or the other programs. Candidates that do equally well are
 * preferred in this order, and then by their depth. An unchanged starter counts only if it is alone,
 * or it could earn the mark in place of the student's own solver.
 */
export function candidatesIn(folder: string, asked: string | undefined): HandInCandidate[] {
  const paths = filesUnder(folder);
  const all = paths.filter((path) => languageOf(path) && extensionOf(path) !== "jar")
    .map((path) => readSource(folder, path));
  const buildFiles = RUN_FILES.flatMap((name) => paths.filter((path) => basename(path) === name));
  const built = Array.from(
    Map.groupBy(buildFiles, (path) => dirname(path)).values(),
    ([file]): HandInCandidate => ({ kind: "build file", file }),
  );
  const players = (sources: readonly SourceFile[]): HandInCandidate[] =>
    asPrograms(programsAmong(sources).filter((program) => mayReadInput(program, sources)));
  const solvers = all.filter(({ path }) => !isTest(path));
  const candidates = [
    [...built, ...functionCandidates(folder, asked), ...players(solvers)],
    players(all),
    asPrograms(programsAmong(all)),
  ].find(({ length }) => length > 0) ?? [];
  const own = candidates.filter(({ file }) => !isStarter(readSource(folder, file).text));
  return own.length > 0 ? own : candidates;
}
