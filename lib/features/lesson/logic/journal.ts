// A lesson's file format: the plan on the first line, and then one event on each line.
import * as v from "valibot";
import { isGuessable } from "../../../lists/entry.ts";
import { LANGUAGE_CODES } from "../../../text/languages.ts";
import { checked, COUNT, InvalidData, parseStored } from "../../../text/stored_json.ts";
import { terminalSafeJson } from "../../../text/text.ts";
import { ACCENT_RULES, MAX_ATTEMPTS } from "../../game/logic/state.ts";

/** `own`: each pupil advances alone. `together`: the teacher starts each word. */
export const PACES = ["own", "together"] as const;
export type Pace = typeof PACES[number];

/** More would not fit the teacher's grid. */
export const MAX_LESSON_WORDS = 200;

const FORMAT = 2;

const ENTRY = v.object({
  text: v.string(),
  clue: v.optional(v.string()),
  topic: v.optional(v.string()),
});

/** A list's entries. */
export const ENTRIES = v.pipe(
  v.array(ENTRY),
  v.check((entries) => entries.some(({ text }) => isGuessable(text))),
);
export const CASING = v.picklist(["standard", "turkish"]);
export const ATTEMPTS = v.pipe(COUNT, v.maxValue(MAX_ATTEMPTS));

const PLAN = v.object({
  /** The list's name. */
  name: v.string(),
  /** The creation time. All times in the journal are in milliseconds since 1970. */
  time: COUNT,
  /** A hash of the command's list and options, by which a restarted server finds its lesson. */
  command: v.string(),
  language: v.picklist(LANGUAGE_CODES),
  picture: v.string(),
  casing: CASING,
  attempts: ATTEMPTS,
  showClues: v.boolean(),
  accents: v.picklist(ACCENT_RULES),
  /** In the order of play. */
  entries: v.pipe(ENTRIES, v.check((entries) => entries.every(({ text }) => isGuessable(text)))),
  /** The list's other entries that have the clue of one of `entries`. */
  unplayed: v.optional(v.array(ENTRY)),
  /** Whether a wrong solution costs only an attempt. Format 1 lacks this, and it loses the word. */
  forgiving: v.optional(v.boolean()),
});

/** The words and options, which are fixed before a lesson begins. */
export type LessonPlan = v.InferOutput<typeof PLAN>;

/** What a pupil does with a word. `next` moves on from a finished word. */
export const MOVE = v.variant("type", [
  v.object({ type: v.literal("guess"), text: v.string() }),
  v.object({ type: v.picklist(["hint", "clue"]) }),
  v.object({ type: v.literal("next") }),
]);
export type PupilMove = v.InferOutput<typeof MOVE>;

/**
 * The events that a teacher can cause. A turn is one word's position in the lesson. Events quote it
 * so that a double tap acts only once.
 */
export const TEACHER_EVENTS = [
  /** `early`: nobody had joined yet, so only the teacher reveals the first word. */
  v.object({ kind: v.literal("begin"), pace: v.picklist(PACES), early: v.optional(v.boolean()) }),
  v.object({ kind: v.picklist(["reveal", "next", "skip"]), turn: COUNT }),
  v.object({ kind: v.picklist(["pause", "resume", "close", "admit", "end"]) }),
  v.object({ kind: v.literal("rename"), pupil: COUNT, name: v.string() }),
  v.object({ kind: v.literal("remove"), pupil: COUNT }),
  v.object({ kind: v.literal("merge"), pupil: COUNT, into: COUNT }),
  v.object({ kind: v.literal("replay"), pace: v.picklist(PACES), words: v.array(COUNT) }),
] as const;

const EVENT = v.variant("kind", [
  ...TEACHER_EVENTS,
  /** A copy of the plan, in case the first line is damaged. */
  v.object({ kind: v.literal("plan") }),
  /** The teacher switched to this lesson, on the server with this command hash. */
  v.object({ kind: v.literal("open"), command: v.string() }),
  v.object({ kind: v.literal("join"), pupil: COUNT, token: v.string(), name: v.string() }),
  v.object({ kind: v.picklist(["leave", "return"]), pupil: COUNT }),
  v.object({ kind: v.literal("move"), pupil: COUNT, turn: COUNT, move: MOVE }),
]);

/** Something that changes a lesson. */
export type LessonEvent = v.InferOutput<typeof EVENT>;

/** The first two lines of a lesson's file: the plan, and its copy. */
export function makePlanLines(plan: LessonPlan): string {
  const stored = { format: FORMAT, ...plan };
  return `${terminalSafeJson(stored)}\n${terminalSafeJson({ kind: "plan", ...stored })}\n`;
}

/** Parses a file's plan, or else its copy. `name` is the file's name, for error messages. */
export function parsePlanLines(
  [first, second = ""]: readonly string[],
  name: string,
): { plan: LessonPlan; isCopy: boolean } {
  const parse = (line: string): LessonPlan =>
    parseStored(line, name, {
      newest: FORMAT,
      advice: "Restore it from a copy, or delete it.",
      read: (stored) => checked(PLAN, stored),
    });
  try {
    return { plan: parse(first), isCopy: false };
  } catch (error) {
    if (parseEventLine(second)?.[0].kind === "plan") return { plan: parse(second), isCopy: true };
    throw error;
  }
}

/** An event's line in a lesson's file. */
export function makeEventLine(event: LessonEvent, time: number): string {
  return `${terminalSafeJson({ time, ...event })}\n`;
}

export type TimedEvent = [event: LessonEvent, time: number];

/** Parses an event's line. Returns undefined if it is damaged. */
export function parseEventLine(line: string): TimedEvent | undefined {
  try {
    const stored = JSON.parse(line);
    return [checked(EVENT, stored), checked(COUNT, stored.time)];
  } catch (error) {
    if (error instanceof InvalidData || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
