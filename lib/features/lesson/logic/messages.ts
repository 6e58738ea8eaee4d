// What a lesson's pages and its server send each other.
import * as v from "valibot";
import type { Stamped } from "../../../site/pages/live_feed.ts";
import { LANGUAGE_CODES } from "../../../text/languages.ts";
import { COUNT, SEED } from "../../../text/stored_json.ts";
import { LEVELS } from "../../game/logic/progress.ts";
import { ACCENT_RULES } from "../../game/logic/state.ts";
import { ATTEMPTS, CASING, ENTRIES, MOVE, TEACHER_EVENTS } from "./journal.ts";
import type { LessonListing, ProjectorView, TeacherView } from "./views.ts";

/** A view as it is sent. */
export interface Sent<View> extends Stamped<View> {
  /** The id of the current lesson. */
  lesson: string;
  /** The game's feedback on a move, such as that a solution was nearly right. */
  remark?: string;
}

/** The address at which pupils join, shown on the projector and the teacher's page. */
export interface JoinAddress {
  address: string;
  /** Why no other device can connect, if none can. */
  obstacle?: "onlyThisMachine" | "noNetwork";
}

export type ProjectorPage = ProjectorView & JoinAddress;
export interface TeacherPage extends TeacherView, JoinAddress {
  earlier: LessonListing[];
  projectorKey: string;
}

/** A page retries each request until it is answered, so all of them must be idempotent. */
export const PUPIL_REQUEST = v.variant("kind", [
  v.object({ kind: v.literal("join"), name: v.string() }),
  v.object({ kind: v.picklist(["leave", "return", "look"]) }),
  v.object({ kind: v.literal("move"), lesson: v.string(), turn: COUNT, moves: COUNT, move: MOVE }),
]);
export type PupilRequest = v.InferOutput<typeof PUPIL_REQUEST>;

const NEXT_LESSON = v.object({
  entries: ENTRIES,
  casing: CASING,
  name: v.optional(v.string()),
  options: v.optional(v.partial(v.object({
    language: v.picklist(LANGUAGE_CODES),
    picture: v.string(),
    seed: SEED,
    settings: v.partial(v.object({
      attempts: ATTEMPTS,
      topic: COUNT,
      level: v.picklist(LEVELS),
      showClues: v.boolean(),
      accents: v.picklist(ACCENT_RULES),
      count: v.pipe(COUNT, v.minValue(1)),
    })),
  }))),
});

/** A list and its options, as the `/make` page passes them to the teacher's page. */
export type NextLesson = v.InferOutput<typeof NEXT_LESSON>;

/** `lesson` is the one that the teacher sees, or an earlier one to `continue` or `erase`. */
export const TEACHER_REQUEST = v.object({
  lesson: v.string(),
  action: v.variant("kind", [
    ...TEACHER_EVENTS,
    v.object({ kind: v.picklist(["repeat", "continue", "erase", "removeNonPlayers"]) }),
    v.object({ kind: v.literal("new"), list: NEXT_LESSON }),
  ]),
});
export type TeacherRequest = v.InferOutput<typeof TEACHER_REQUEST>;
export type TeacherAction = TeacherRequest["action"];
