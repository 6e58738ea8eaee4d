// Turns a school's download into a folder for each student, and reports what it finds.
import { basename } from "@std/path";
import { progressLine } from "../../../cli/progress_line.ts";
import { extensionOf } from "../../../platform/files.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import {
  findDefinition,
  possibleSolvers,
  waysToPlay,
} from "../../../runner/functions/function_program.ts";
import { projectInFolder } from "../../../runner/hand_ins/find_project.ts";
import { BUILD_FILES } from "../../../runner/hand_ins/hand_in.ts";
import { languageOf } from "../../../runner/hand_ins/languages.ts";
import { filesUnder } from "../../../runner/hand_ins/sources.ts";
import { HandInError } from "../../../runner/hand_ins/tools.ts";
import { counted, printable, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { Download, type UnpackedHandIn } from "../store.ts";
import { distinctNames, otherVersions, type Student } from "../submissions.ts";
import type { OpenGradebook } from "./gradebook_file.ts";

/** A student's hand-in, ready to be played. */
export interface ClassMember extends UnpackedHandIn {
  /** The student as the download names them. The gradebook's rows are matched with this. */
  student: Student;
  /** What their row is called. */
  label: string;
  /** The student's real name. For Canvas, it comes from the gradebook if they have a row there. */
  name: string;
  moodleId?: string;
}

function isSourceName(name: string): boolean {
  return !!languageOf(name) || ["ipynb", "sh", "bat", "cmd"].includes(extensionOf(name));
}

/** Opens the download, sorts its files by student, and warns of files that belong to no one. */
export function openDownload(path: string, ownFiles: readonly string[]): Download {
  const download = new Download(path, isSourceName, ownFiles);
  const { system, submissions, strays } = download.sorted;
  for (const loss of download.losses) warn(`${loss}.`);
  if (strays.length > 0) {
    const names = strays.map((name) => quote(name, 100)).join(", ");
    warn(`these belong to no one, so they are left out: ${names}.`);
  }
  if (submissions.length === 0) {
    throw new UserError(
      `${quote(path, 200)} holds no hand-in. Name Moodle's, Canvas's or Blackboard's download, ` +
        "or a folder with a program or a folder for each student.",
    );
  }
  stderr.print(
    `Found ${counted(submissions.length, "student")} in ${system ? `${system}'s download` : path}.`,
  );
  return download;
}

/** Gives each student a unique label and a folder. */
export function unpackClass(
  download: Download,
  gradebook: OpenGradebook | undefined,
): ClassMember[] {
  const { system, submissions } = download.sorted;
  const { file, system: expected } = gradebook?.book ?? {};
  if (system && expected && system !== expected) {
    const fix = system === "Blackboard" ? "Leave out --gradebook" : `Export it from ${system}`;
    throw new UserError(
      `the hand-ins are from ${system}, but ${file} is from ${expected}. ${fix}.`,
    );
  }
  const rows = gradebook?.rowsOf(submissions) ?? [];
  const students = submissions.map((own, at) => ({
    ...own,
    late: own.late || !!rows[at]?.[0]?.late,
  }));
  // Canvas's file names join the parts of a name without spaces, so prefer the gradebook's name.
  const named = students.map((own, at) => ({
    ...own,
    name: system === "Canvas" && rows[at]?.[0]?.name || own.name,
  }));
  const labels = distinctNames(named);
  try {
    return students.map((student, at) => {
      stderr.status(progressLine(at, students.length, "hand-ins unpacked"));
      const { folder, files, losses } = download.unpack(student);
      for (const loss of losses) warn(`${printable(labels[at])}: ${loss}.`);
      const moodleId = system === "Moodle"
        ? student.id
        : gradebook?.hasFeedbackIds
        ? rows[at][0]?.id
        : undefined;
      return { student, label: labels[at], name: named[at].name, moodleId, folder, files, losses };
    });
  } finally {
    stderr.status("");
  }
}

/** Says which file is to be played, where a student handed in more than one solver. */
export function reportOtherSolvers(
  { folder, label }: ClassMember,
  asked: string | undefined,
): void {
  const [call] = waysToPlay(folder, asked);
  let played: string;
  try {
    played = (call ? findDefinition(folder, call) : projectInFolder(folder).main).path;
  } catch (error) {
    if (error instanceof HandInError) return; // Playing it will report the problem.
    throw error;
  }
  const names = (paths: string[]): string => paths.map((path) => quote(path.slice(2))).join(", ");
  const paths = filesUnder(folder);
  const rivals = new Set([...otherVersions(played, paths), ...possibleSolvers(folder, asked)]);
  const others = [...rivals].filter((path) => path !== played);
  const choosesItself = !call && paths.some((path) => BUILD_FILES.includes(basename(path)));
  if (others.length === 0 || choosesItself) return;
  warn(
    `${printable(label)}: ${names([played])} is used as the solver, rather than ${
      names(others)
    }. ` +
      "To mark another file, remove the other solvers.",
  );
}
