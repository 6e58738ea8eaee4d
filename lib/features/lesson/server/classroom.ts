// The lesson that a server holds: it takes what pupils and the teacher do, and tells who should know.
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
import { type LessonRequest, planLesson } from "../logic/planning.ts";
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
  /** The folder's lessons, and the one to hold first. */
  listings: readonly LessonListing[];
  first: StoredLesson;
  /** If given, each lesson begins so at once. */
  pace?: Pace;
}

/** What one pupil has to themselves. */
interface Desk {
  audience: Audience;
  requests: RateLimit;
  /** Leaving and returning are all that a pupil could have stored without end. */
  handOvers: RateLimit;
}

/** What came of a request. A stale one is no failure: the view that answers it shows what is so. */
export interface Reply {
  refusal?: Refusal;
  remark?: string;
}

/** Anyone who has not joined gets one view for each request. */
const STRANGERS = new Audience({ maxFeeds: 0 });

/** One lesson after another, in one room. */
export class Classroom {
  where: JoinAddress = { address: "" };
  readonly teacher = new Audience({ maxFeeds: 8, gapMs: 500 });
  readonly projector = new Audience({ maxFeeds: 16, gapMs: 250 });
  readonly #folder: LessonFolder;
  readonly #pace: Pace | undefined;
  #current: StoredLesson;
  #earlier: LessonListing[];
  readonly #desks = new Map<LessonPupil, Desk>();
  /** Shared by all who have not joined, so that a flood of them holds up nobody who has. */
  readonly #atTheDoor = new RateLimit(2000, 500);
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

  /** Whether the holder of `token`, or of none, is within the limit of requests. */
  admits(token: string): boolean {
    const pupil = this.#lesson.pupilWith(token);
    return (pupil ? this.#deskOf(pupil).requests : this.#atTheDoor).take(performance.now());
  }

  audienceOf(token: string): Audience {
    const pupil = this.#lesson.pupilWith(token);
    return pupil ? this.#deskOf(pupil).audience : STRANGERS;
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

  /** This lesson, or an earlier one. */
  lessonWith(id: string): Lesson | undefined {
    if (id === this.#current.id) return this.#lesson;
    return this.#folder.has(id) ? this.#folder.load(id).lesson : undefined;
  }

  takeFromPupil(token: string, request: PupilRequest): Reply {
    const pupil = this.#lesson.pupilWith(token);
    if (!pupil) return request.kind === "join" ? this.#join(token, request.name) : {};
    if (request.kind === "look") return {};
    if (request.kind !== "move") return this.#handOver(pupil, request.kind === "leave");
    const { lesson, turn, moves, move } = request;
    const event = { kind: "move", pupil: pupil.number, turn, move } as const;
    const isNext = lesson === this.#current.id && moves === pupil.moves;
    if (!isNext || this.#lesson.whyNot(event)) return {};
    if (move.type === "next") return this.#record(event, pupil);
    const before = this.#lesson.playOf(pupil);
    const after = playMove(before, move, this.#lesson.setup);
    if (hasAdvanced(before, after)) this.#record(event, pupil);
    return { remark: after.notice?.text };
  }

  takeFromTeacher({ lesson: id, action }: TeacherRequest): Reply {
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

  #deskOf(pupil: LessonPupil): Desk {
    if (!this.#desks.has(pupil)) {
      this.#desks.set(pupil, {
        audience: new Audience({ maxFeeds: 6 }),
        requests: new RateLimit(40, 10),
        handOvers: new RateLimit(10, 0.1),
      });
    }
    return this.#desks.get(pupil)!;
  }

  #tooFast(): Reply {
    return { refusal: { status: 429, reason: this.texts.tooFast } };
  }

  #join(token: string, name: string): Reply {
    if (!this.#joining.take(performance.now())) return this.#tooFast();
    return this.#record({ kind: "join", pupil: this.#lesson.freeNumber, token, name });
  }

  #handOver(pupil: LessonPupil, isLeaving: boolean): Reply {
    if (!this.#deskOf(pupil).handOvers.take(performance.now())) return this.#tooFast();
    return this.#record({ kind: isLeaving ? "leave" : "return", pupil: pupil.number }, pupil);
  }

  /** Stores and takes an event. If it is one pupil's own, the others hear only what it led to. */
  #record(event: LessonEvent, mover?: LessonPupil): Reply {
    const { phase } = this.#lesson;
    const obstacle = this.#current.record(event, Date.now());
    if (obstacle === "stale") return {};
    if (obstacle) {
      const { closed, full, badName } = this.texts;
      const reason = { closed, full: full(MAX_PUPILS), badName: badName(MAX_NAME) }[obstacle];
      return { refusal: { status: obstacle === "badName" ? 400 : 403, reason } };
    }
    const concernsAll = this.#lesson.phase !== phase || (!mover && event.kind !== "join");
    const desks = concernsAll ? this.#desks.values() : mover ? [this.#deskOf(mover)] : [];
    for (const { audience } of desks) audience.notify();
    this.teacher.notify();
    this.projector.notify();
    return {};
  }

  #beginIfPaced(): void {
    if (this.#pace) this.#record({ kind: "begin", pace: this.#pace });
  }

  #repeated(): StoredLesson {
    return this.#folder.create({ ...this.#lesson.plan, time: Date.now() });
  }

  #openList(list: NextLesson): Reply {
    const { plan, command } = this.#lesson;
    const occasion = { time: Date.now(), command, freshSeed: freshSeed() };
    let next: LessonPlan;
    try {
      next = planLesson(requestFor(list, plan), occasion);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { refusal: { status: 400, reason: error.message } };
    }
    return this.#open(this.#folder.create(next));
  }

  /** Holds another lesson. The event marks it as the one that a restart goes on with. */
  #open(next: StoredLesson): Reply {
    next.record({ kind: "open", command: this.#lesson.command }, Date.now());
    const { id, lesson: { plan: { name, time } } } = this.#current;
    this.#earlier = [...this.#earlier, { id, name, time }]
      .filter(({ id }) => id !== next.id && this.#folder.has(id)).sort((a, b) => a.time - b.time);
    this.#current = next;
    for (const { audience } of this.#desks.values()) audience.dismiss();
    this.#desks.clear();
    this.#beginIfPaced();
    this.teacher.notify();
    this.projector.notify();
    return {};
  }

  /** In the place of the lesson that is held comes an empty one, with the same words. */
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
