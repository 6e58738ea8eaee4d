// Turns a school's download into a folder for each student, and reports what it finds.
import { progressLine } from "../../../cli/progress_line.ts";
import { extensionOf } from "../../../platform/files.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { languageOf } from "../../../runner/hand_ins/languages.ts";
import { counted, printable, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { Download, type UnpackedHandIn } from "../store.ts";
import { distinctNames, type Student } from "../submissions.ts";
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
      const { folder, files, losses, unopened } = download.unpack(student);
      for (const loss of losses) warn(`${printable(labels[at])}: ${loss}.`);
      const moodleId = system === "Moodle"
        ? student.id
        : gradebook?.hasFeedbackIds
        ? rows[at][0]?.id
        : undefined;
      return {
        student,
        label: labels[at],
        name: named[at].name,
        moodleId,
        folder,
        files,
        losses,
        unopened,
      };
    });
  } finally {
    stderr.status("");
  }
}
