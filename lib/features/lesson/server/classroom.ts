// Hosts a lesson: handles the pupils' and the teacher's requests, and notifies the affected pages.
import { freshSeed } from "../../../platform/crypto.ts";
import { Audience, stamp } from "../../../site/feed.ts";
import type { Refusal } from "../../../site/http.ts";
import { RateLimit } from "../../../site/limits.ts";
import { UserError } from "../../../text/user_error.ts";
import type { LessonEvent, LessonPlan, Pace } from "../logic/journal.ts";
import { type Lesson, type LessonPupil, MAX_NAME, MAX_PUPILS } from "../logic/lesson.ts";
import type {
  JoinAddress,
  NextLesson,
  ProjectorPage,
  PupilRequest,
  Sent,
  TeacherPage,
  TeacherRequest,
} from "../logic/messages.ts";
import { type LessonRequest, planLesson, planRepeat } from "../logic/planning.ts";
import {
  type LessonListing,
  projectorView,
  type PupilView,
  pupilView,
  teacherView,
} from "../logic/views.ts";
import { hasAdvanced, playMove } from "../logic/word_play.ts";
import type { LessonFolder, StoredLesson } from "../store.ts";
import type { LessonTexts } from "../texts/en.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";

/** What a classroom needs from the command that opens it. */
export interface ClassroomOptions {
  folder: LessonFolder;
  /** The folder's lessons, and the lesson to host first. */
  listings: readonly LessonListing[];
  first: StoredLesson;
  /** If given, each lesson begins immediately at this pace. */
  pace?: Pace;
}

/** One pupil's live feeds and rate limits. */
interface PupilChannel {
  audience: Audience;
  requests: RateLimit;
  /**
   * Limits leaving and returning, the only events that a pupil could add to the journal forever.
   */
  handOvers: RateLimit;
}

/** A request's result. A stale request is not refused: it is answered with the current view. */
export interface Reply {
  refusal?: Refusal;
  remark?: string;
}

/** Visitors who have not joined get one view for each request, and no live feed. */
const VISITORS = new Audience({ maxFeeds: 0 });

/** Hosts one lesson at a time. */
export class Classroom {
  where: JoinAddress = { address: "" };
  readonly teacher = new Audience({ maxFeeds: 8, gapMs: 500 });
  readonly projector = new Audience({ maxFeeds: 16, gapMs: 250 });
  readonly #folder: LessonFolder;
  readonly #pace: Pace | undefined;
  #current: StoredLesson;
  #earlier: LessonListing[];
  readonly #channels = new Map<LessonPupil, PupilChannel>();
  /** Shared by all who have not joined, so that they cannot use up the pupils' own limits. */
  readonly #visitorRequests = new RateLimit(2000, 500);
  readonly #joining = new RateLimit(MAX_PUPILS + 100, 5);

  constructor({ folder, listings, first, pace }: ClassroomOptions) {
    this.#folder = folder;
    this.#pace = pace;
    this.#current = first;
    this.#earlier = listings.filter(({ id }) => id !== first.id);
    this.#beginIfPaced();
  }

  get texts(): LessonTexts {
    return LESSON_TEXTS[this.#lesson.plan.language];
  }

  get #lesson(): Lesson {
    return this.#current.lesson;
  }

  /** Counts a request, and returns whether it is within the rate limit for `token`. */
  admits(token: string): boolean {
    const pupil = this.#lesson.pupilWith(token);
    return (pupil ? this.#channelOf(pupil).requests : this.#visitorRequests).take(
      performance.now(),
    );
  }

  audienceOf(token: string): Audience {
    const pupil = this.#lesson.pupilWith(token);
    return pupil ? this.#channelOf(pupil).audience : VISITORS;
  }

  forPupil(token: string): Sent<PupilView> {
    return this.#stamp(pupilView(this.#lesson, this.#lesson.pupilWith(token)));
  }

  forProjector(): Sent<ProjectorPage> {
    return this.#stamp({ ...projectorView(this.#lesson), ...this.where });
  }

  forTeacher(): Sent<TeacherPage> {
    return this.#stamp({ ...teacherView(this.#lesson), ...this.where, earlier: this.#earlier });
  }

  /** Finds the current lesson or an earlier one by its id. */
  lessonWith(id: string): Lesson | undefined {
    if (id === this.#current.id) return this.#lesson;
    return this.#folder.has(id) ? this.#folder.load(id).lesson : undefined;
  }

  handlePupilRequest(token: string, request: PupilRequest): Reply {
    const pupil = this.#lesson.pupilWith(token);
    if (!pupil) return request.kind === "join" ? this.#join(token, request.name) : {};
    if (request.kind === "look") return {};
    if (request.kind !== "move") return this.#handOver(pupil, request.kind === "leave");
    const { lesson, turn, moves, move } = request;
    const event = { kind: "move", pupil: pupil.number, turn, move } as const;
    const isNext = lesson === this.#current.id && moves === pupil.moves;
    if (!isNext || this.#lesson.rejectionOf(event)) return {};
    if (move.type === "next") return this.#record(event, pupil);
    const before = this.#lesson.playOf(pupil);
    const after = playMove(before, move, this.#lesson.setup);
    if (hasAdvanced(before, after)) this.#record(event, pupil);
    return { remark: after.notice?.text };
  }

  handleTeacherRequest({ lesson: id, action }: TeacherRequest): Reply {
    const isCurrent = id === this.#current.id;
    switch (action.kind) {
      case "erase":
        return this.#erase(id);
      case "continue":
        return !isCurrent && this.#folder.has(id) ? this.#open(this.#folder.load(id)) : {};
      case "repeat":
        return isCurrent ? this.#open(this.#repeated()) : {};
      case "new":
        return isCurrent ? this.#openList(action.list) : {};
      default:
        return isCurrent ? this.#record(action) : {};
    }
  }

  #stamp<View>(view: View): Sent<View> {
    return { lesson: this.#current.id, ...stamp(view) };
  }

  #channelOf(pupil: LessonPupil): PupilChannel {
    if (!this.#channels.has(pupil)) {
      this.#channels.set(pupil, {
        audience: new Audience({ maxFeeds: 6 }),
        requests: new RateLimit(40, 10),
        handOvers: new RateLimit(10, 0.1),
      });
    }
    return this.#channels.get(pupil)!;
  }

  #tooFast(): Reply {
    return { refusal: { status: 429, reason: this.texts.tooFast } };
  }

  #join(token: string, name: string): Reply {
    if (!this.#joining.take(performance.now())) return this.#tooFast();
    return this.#record({ kind: "join", pupil: this.#lesson.freeNumber, token, name });
  }

  #handOver(pupil: LessonPupil, isLeaving: boolean): Reply {
    if (!this.#channelOf(pupil).handOvers.take(performance.now())) return this.#tooFast();
    return this.#record({ kind: isLeaving ? "leave" : "return", pupil: pupil.number }, pupil);
  }

  /**
   * Stores and applies an event. If a pupil caused it, the other pupils are notified only when it
   * changes the lesson's phase.
   */
  #record(event: LessonEvent, mover?: LessonPupil): Reply {
    const { phase } = this.#lesson;
    const rejection = this.#current.record(event, Date.now());
    if (rejection === "stale") return {};
    if (rejection) {
      const { closed, full, badName } = this.texts;
      const reason = { closed, full: full(MAX_PUPILS), badName: badName(MAX_NAME) }[rejection];
      return { refusal: { status: rejection === "badName" ? 400 : 403, reason } };
    }
    const affectsAll = this.#lesson.phase !== phase || (!mover && event.kind !== "join");
    const channels = affectsAll ? this.#channels.values() : mover ? [this.#channelOf(mover)] : [];
    for (const { audience } of channels) audience.notify();
    this.teacher.notify();
    this.projector.notify();
    return {};
  }

  #beginIfPaced(): void {
    if (this.#pace) this.#record({ kind: "begin", pace: this.#pace });
  }

  #repeated(): StoredLesson {
    return this.#folder.create(planRepeat(this.#lesson.plan, Date.now()));
  }

  #openList(list: NextLesson): Reply {
    const { plan, command } = this.#lesson;
    const context = { time: Date.now(), command, freshSeed: freshSeed() };
    let next: LessonPlan;
    try {
      next = planLesson(requestFor(list, plan), context);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { refusal: { status: 400, reason: error.message } };
    }
    return this.#open(this.#folder.create(next));
  }

  /** Switches to another lesson. The `open` event marks it as the lesson to resume on a restart. */
  #open(next: StoredLesson): Reply {
    next.record({ kind: "open", command: this.#lesson.command }, Date.now());
    const { id, lesson: { plan: { name, time } } } = this.#current;
    this.#earlier = [...this.#earlier, { id, name, time }]
      .filter(({ id }) => id !== next.id && this.#folder.has(id)).sort((a, b) => a.time - b.time);
    this.#current = next;
    for (const { audience } of this.#channels.values()) audience.dismiss();
    this.#channels.clear();
    this.#beginIfPaced();
    this.teacher.notify();
    this.projector.notify();
    return {};
  }

  /** Deletes a lesson. The current lesson is replaced by an empty one with the same words. */
  #erase(id: string): Reply {
    if (id === this.#current.id) this.#open(this.#repeated());
    this.#folder.erase(id);
    this.#earlier = this.#earlier.filter((listing) => listing.id !== id);
    this.teacher.notify();
    return {};
  }
}

/** The language and the picture stay as they were in `plan`, unless the teacher chose others. */
function requestFor(
  { entries, casing, name, options = {} }: NextLesson,
  plan: LessonPlan,
): LessonRequest {
  const { language = plan.language, picture = plan.picture, settings = {} } = options;
  const seed = options.seed === undefined ? undefined : BigInt(options.seed);
  return { name, list: { entries, casing }, language, picture, settings, seed };
}
