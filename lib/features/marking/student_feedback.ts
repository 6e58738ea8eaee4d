// What a student's page says about their hand-in. Gallows's messages are for whoever ran the
// command, so they are reworded here.
import { describeIncompleteRun } from "../../core/run/summary.ts";
import { warningsAbout } from "../../core/run/warnings.ts";
import type { Alert } from "../review/pages/page_data.ts";
import type { HandInOutcome } from "./outcome.ts";
import type { Referral } from "./referral.ts";
import type { PlayedHandIn } from "./stored_format.ts";

/** A sentence about the teacher's options, or about output that the student cannot see. */
const FOR_TEACHER = /(?:^|[\s(])--[a-z]|what it wrote on stderr|\bgallows |^Name its /;
/** The end of a line, where it is advice that only the teacher can follow. */
const TEACHERS_PART = /, or spell out the call.*|(?<=\(cannot run\)):.*/;
/** A sentence about the protocol, which Gallows speaks on behalf of a function. */
const FOR_PROGRAM = /stdout|newline|its input ends|Print a name|Read every line/;
/** The folders of an absolute path. A student's own files have relative paths by now. */
const FOLDERS = /(?<![\w.:/\\])(?:file:\/\/)?(?:[A-Z]:)?[/\\](?:[^"'\n:/\\()]+[/\\])+(?=[^\s/\\])/g;

function reword(line: string, isFunction: boolean): string[] {
  if (line.startsWith("  ")) return [line.replace(TEACHERS_PART, ".").replace(FOLDERS, "…/")];
  if (line === "The end of its stderr:") return ["The error, or the last that it printed:"];
  const [, label = "", text] = /^(Likely fix: )?(.*)$/s.exec(line.replace(TEACHERS_PART, "."))!;
  const kept = text.split(/(?<=\.) (?=[A-Z])/).filter((sentence) =>
    !FOR_TEACHER.test(sentence) && !(isFunction && FOR_PROGRAM.test(sentence))
  );
  if (kept.length === 0) return [];
  return [label + kept.join(" ").replace(FOLDERS, "…/")];
}

/** A fault's message or a warning without the teacher's paths and options. */
export function forStudent(message: string, isFunction: boolean): string {
  return message.split("\n").flatMap((line) => reword(line, isFunction)).join("\n");
}

/** The heading for each reason, and the text where the particulars are only for the teacher. */
const HEADINGS: Record<Referral["reason"], [title: string, text?: string]> = {
  "no solver": ["No solver was found"],
  "did not build": ["Your code did not build"],
  "crashed": ["Your code stopped before it finished a game"],
  "timed out": ["Your solver did not answer in time"],
  "no guesses": ["Your program did not guess letters"],
  "stray output": ["Your program printed more than its guesses"],
  "skipped code": ["A part of your code failed"],
  "too slow": ["Your solver did not answer in time"],
  "time limit": ["Your solver ran out of time"],
  "cannot run": [
    "Your hand-in could not be run",
    "The computer that marked it lacked something that it needs.",
  ],
  "not all tried": [
    "A part of your hand-in could not be run",
    "The computer that marked it could not try every file.",
  ],
  "implausible": ["Your result needs a closer look", "It was not marked automatically."],
};

/** What went wrong with a hand-in, and then the `notes` on how it was played. */
export function alertsForStudent(
  { run, played }: PlayedHandIn,
  { referral }: HandInOutcome,
  notes: readonly string[],
): Alert[] {
  const reworded = (text: string): string => forStudent(text, played?.kind === "function");
  const problems: Alert[] = [];
  if (referral) {
    const [title, fixedText] = HEADINGS[referral.reason];
    const missing = referral.reason === "cannot run" && run.fault?.error?.missingPackage;
    const text = missing ? `The computer that marked it lacks the package ${missing}.` : fixedText;
    const hasOutput = run.games.length === 0 && !!run.fault?.message.includes("\n");
    problems.push(
      text ? { title, text } : {
        title,
        text: reworded(hasOutput ? run.fault!.message : referral.detail),
        verbatim: hasOutput,
      },
    );
  } else {
    const title = "Some games were lost to an error";
    if (run.fault) {
      problems.push({ title, text: reworded(describeIncompleteRun(run)!), verbatim: true });
    }
    problems.push(
      ...warningsAbout({ ...run, skipped: undefined }).map((text) => ({
        title: "Warning",
        text: reworded(text),
      })),
    );
  }
  const text = notes.map(reworded).join("\n");
  return [
    ...problems,
    ...text ? [{ title: "How your hand-in was played", text, isNote: true }] : [],
  ];
}
