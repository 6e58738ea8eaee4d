// `mark --feedback`: a page for each student.
import { basename, resolve } from "@std/path";
import { statOf } from "../../../platform/files.ts";
import { warn } from "../../../platform/terminal/terminal.ts";
import { counted, quote } from "../../../text/text.ts";
import { feedbackEntryOf, reportPages } from "../../compare/cli/comparison.ts";
import {
  type FeedbackEntry,
  subjectOf,
  writeFeedback,
  writeFeedbackZip,
} from "../../review/cli/write_feedback.ts";
import { isZipName, otherPages } from "../../review/store.ts";
import type { ClassSetup } from "../runner/play_class.ts";
import { alertsForStudent } from "../student_feedback.ts";
import type { OpenGradebook } from "./gradebook_file.ts";
import { entryOf, type MarkedMember, notesOnHandIn } from "./report.ts";

async function pageOf(
  marked: MarkedMember,
  submissions: string,
  { measure }: ClassSetup,
  gradebook: OpenGradebook | undefined,
): Promise<FeedbackEntry> {
  const { member: { student, label, moodleId }, handIn, outcome } = marked;
  const isPlayed = outcome.kind === "marked";
  return {
    // Games that did not count are not reviewed.
    ...isPlayed
      ? feedbackEntryOf(entryOf(marked), measure)
      : { name: label, run: { ...handIn.run, games: [] } },
    forStudent: true,
    moodleId,
    // Two folders may each have a solver.py, and both pages are wanted.
    ...statOf(submissions)?.isDirectory && !student.id && {
      subject: await subjectOf(resolve(submissions, label)),
      longName: `${basename(resolve(submissions))}/${label}`,
    },
    mark: gradebook?.overrules(student) ? undefined : outcome.mark,
    hasNoScore: !isPlayed,
    alerts: alertsForStudent(handIn, outcome, notesOnHandIn(handIn)),
    occasion: student.late ? "Handed in late." : undefined,
  };
}

/** Writes the pages in the folder or the zip `target`. `submissions` is the class's download. */
export async function giveFeedback(
  target: string,
  submissions: string,
  marked: readonly MarkedMember[],
  setup: ClassSetup,
  gradebook: OpenGradebook | undefined,
): Promise<void> {
  const { challenge, limits: { signal } } = setup;
  const pages = await Promise.all(marked.map((one) => pageOf(one, submissions, setup, gradebook)));
  const write = isZipName(target) ? writeFeedbackZip : writeFeedback;
  const paths = await write(target, challenge, pages, signal);
  reportPages(target, paths, pages);
  const others = isZipName(target) || signal.aborted ? [] : otherPages(target, paths);
  if (others.length > 0) {
    const example = quote(basename(others[0]));
    warn(`${target} also has ${counted(others.length, "earlier page")}, such as ${example}.`);
  }
}
