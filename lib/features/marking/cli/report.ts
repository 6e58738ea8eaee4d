// Tells the teacher what became of each hand-in.
import type { PlayedEntrant } from "../../../core/run/comparison.ts";
import { describeSourceError } from "../../../core/run/run.ts";
import { type Output, stderr } from "../../../platform/terminal/terminal.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import { counted, grouped, printable, quote, shorten } from "../../../text/text.ts";
import { reportProblems } from "../../compare/cli/comparison.ts";
import type { HandInOutcome } from "../outcome.ts";
import { dependsOnComputer, isUnplayable, type Referral } from "../referral.ts";
import type { PlayedHandIn } from "../stored_format.ts";
import type { ClassMember } from "./class_members.ts";

/** A student, with their run and its outcome. */
export interface MarkedMember {
  member: ClassMember;
  handIn: PlayedHandIn;
  outcome: HandInOutcome;
}

/** What the table calls the fault of a hand-in that had no solver to launch. */
const NEVER_STARTED: Partial<Record<Referral["reason"], PlayedEntrant["neverStarted"]>> = {
  "no solver": "no program",
  "did not build": "did not build",
  "cannot run": "cannot run",
};

/** Which file was played, if there was a choice, and what was repaired or skipped. */
export function notesOnHandIn({ run, played, others, notes, referral }: PlayedHandIn): string[] {
  const verb = referral && referral.reason !== "not all tried"
    ? "was tried"
    : "was played, as the best in a trial";
  return [
    ...others.length > 0 ? [`${quote(played!.name, 100)} ${verb}.`] : [],
    ...others.map(({ name, result }) => `${quote(name, 100)} was tried too. ${result}`),
    ...notes,
    ...run.skipped?.map((error) => `Skipped ${describeSourceError(error)}`) ?? [],
  ];
}

/** A student's row in the ranking and its exports. */
export function entryOf(
  { member, handIn, outcome: { mark, referral } }: MarkedMember,
): PlayedEntrant {
  const { label, name, student: { id, late } } = member;
  const { run, judged, played } = handIn;
  return {
    label,
    name: label,
    run,
    skill: judged?.skill,
    neverStarted: referral && run.games.length === 0 ? NEVER_STARTED[referral.reason] : undefined,
    student: {
      name,
      id,
      late,
      mark: mark?.value ?? null,
      reason: referral?.reason ?? null,
      detail: referral?.detail ?? null,
      played: played?.name ?? null,
      notes: notesOnHandIn(handIn),
    },
  };
}

/** Prints the notes on a hand-in, and its faults. */
export function reportHandIn(entry: PlayedEntrant, lists: ChallengeRequest): void {
  const { name, student, run } = entry;
  for (const note of student!.notes) stderr.print(printable(`${name}: ${note}`));
  // The list at the end has the same sentence.
  if (run.fault?.message === student!.detail) return;
  reportProblems({ ...entry, run: { ...run, skipped: undefined } }, lists);
}

function describeReferral({ member: { label }, outcome }: MarkedMember): string {
  const { reason, detail } = outcome.referral!;
  const provisional = outcome.kind === "referred" && outcome.provisional;
  const asPlayed = provisional ? ` (As played, it would get ${provisional.value}.)` : "";
  return `  ${printable(`${label} (${reason}): ${shorten(detail, 500)}`)}${asPlayed}`;
}

function adviceOn(referrals: readonly Referral[], isSandboxed: boolean): string[] {
  const hidden = isSandboxed
    ? " The sandbox has no network, and no tools or packages from your home folder."
    : "";
  const advice: [(referral: Referral) => boolean, string][] = [
    [isUnplayable, "--unplayable MARK gives a mark to those that never played."],
    [
      dependsOnComputer,
      `After you install what is missing or repair a hand-in, run the same command again.${hidden}`,
    ],
    [
      ({ reason }) => reason === "too slow",
      "--startup-timeout S and --timeout S give every solver more time to answer.",
    ],
    [({ reason }) => reason === "time limit", "--time-limit S gives every solver more time."],
  ];
  return advice.filter(([applies]) => referrals.some(applies)).map(([, text]) => text);
}

/** Prints who got the mark for an unplayable hand-in, and who needs the teacher's decision. */
export function printDecisions(
  output: Output,
  marked: readonly MarkedMember[],
  isSandboxed: boolean,
): void {
  const { unplayable = [], referred = [] } = Object.groupBy(marked, ({ outcome }) => outcome.kind);
  const lines = [""];
  if (unplayable.length > 0) {
    lines.push(
      `These never played, so they get ${unplayable[0].outcome.mark!.value}:`,
      ...unplayable.map(describeReferral),
      "",
    );
  }
  const total = counted(marked.length, "student");
  lines.push(`Marked ${grouped(marked.length - referred.length)} of ${total}.`);
  if (referred.length > 0) {
    lines.push(
      ...adviceOn(referred.map(({ outcome }) => outcome.referral!), isSandboxed),
      "These have no mark, and need your decision:",
      ...referred.map(describeReferral),
    );
  }
  output.print(lines.join("\n"));
}
