// Hosts a lesson: handles the pupils' and the teacher's requests, and notifies the affected pages.
import { freshSeed } from "../../../platform/crypto.ts";
import { Audience, stamp } from "../../../site/feed.ts";
import type { Refusal } from "../../../site/http.ts";
import { AddressLimit, RateLimit } from "../../../site/limits.ts";
import { UserError } from "../../../text/user_error.ts";
import type { LessonEvent, LessonPlan, Pace } from "../logic/journal.ts";
import {
  type EventRejection,
  type Lesson,
  type LessonPupil,
  MAX_NAME,
  MAX_PUPILS,
} from "../logic/lesson.ts";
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
  /** The secret in the teacher's link to the projector's page. It only reserves a live feed. */
  projectorKey: string;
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

/**
 * What one address may take. Behind a proxy it is a whole class's, so two classes can join at once,
 * and further pupils wait their turn. Seats for two classes are always left to other addresses.
 */
const PER_ADDRESS = { joinsAtOnce: 60, joinsPerSecond: 1, seats: MAX_PUPILS - 60 };

/** Hosts one lesson at a time. */
export class Classroom {
  where: JoinAddress = { address: "" };
  readonly teacher = new Audience({ maxFeeds: 8, gapMs: 500 });
  /** The projector's pages that have its key, and those that anyone else has opened. */
  readonly projector = new Audience({ maxFeeds: 8, gapMs: 250 });
  readonly spectators = new Audience({ maxFeeds: 64, maxPerAddress: 4, gapMs: 250 });
  readonly projectorKey: string;
  readonly #folder: LessonFolder;
  readonly #pace: Pace | undefined;
  #current: StoredLesson;
  #earlier: LessonListing[];
  readonly #channels = new Map<LessonPupil, PupilChannel>();
  /** For those who have not joined, so that they cannot use up the pupils' own limits. */
  readonly #visitorRequests = new AddressLimit(2000, 500);
  readonly #joining = new AddressLimit(PER_ADDRESS.joinsAtOnce, PER_ADDRESS.joinsPerSecond);
  /** The address that each pupil joined from. It is never stored. */
  readonly #addresses = new WeakMap<LessonPupil, string>();

  constructor({ folder, listings, first, pace, projectorKey }: ClassroomOptions) {
    this.projectorKey = projectorKey;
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

  /** Counts a request, and returns whether it is within the rate limit of its pupil or address. */
  admits(token: string, address: string): boolean {
    const [pupil, now] = [this.#pupilInClass(token), performance.now()];
    if (pupil) return this.#channelOf(pupil).requests.take(now);
    return this.#visitorRequests.take(address, now);
  }

  audienceOf(token: string): Audience {
    const pupil = this.#pupilInClass(token);
    return pupil ? this.#channelOf(pupil).audience : VISITORS;
  }

  forPupil(token: string): Sent<PupilView> {
    return this.#stamp(pupilView(this.#lesson, this.#lesson.pupilWith(token)));
  }

  forProjector(): Sent<ProjectorPage> {
    return this.#stamp({ ...projectorView(this.#lesson), ...this.where });
  }

  forTeacher(): Sent<TeacherPage> {
    const { where, projectorKey } = this;
    const earlier = this.#earlier;
    return this.#stamp({ ...teacherView(this.#lesson), ...where, earlier, projectorKey });
  }

  /** Finds the current lesson or an earlier one by its id. */
  lessonWith(id: string): Lesson | undefined {
    if (id === this.#current.id) return this.#lesson;
    return this.#folder.has(id) ? this.#folder.load(id).lesson : undefined;
  }

  handlePupilRequest(token: string, address: string, request: PupilRequest): Reply {
    if (request.kind === "join") return this.#join(token, address, request.name);
    const pupil = this.#pupilInClass(token);
    if (!pupil || request.kind === "look") return {};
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
      case "begin":
        return isCurrent ? this.#begin(action.pace) : {};
      case "removeNonPlayers":
        return isCurrent ? this.#removeNonPlayers() : {};
      default:
        return isCurrent ? this.#record(action) : {};
    }
  }

  #stamp<View>(view: View): Sent<View> {
    return { lesson: this.#current.id, ...stamp(view) };
  }

  /** A removed pupil counts as a visitor, and so holds no feed and no rate limit of their own. */
  #pupilInClass(token: string): LessonPupil | undefined {
    const pupil = this.#lesson.pupilWith(token);
    return pupil?.presence === "removed" ? undefined : pupil;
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

  #join(token: string, address: string, name: string): Reply {
    const event = { kind: "join", pupil: this.#lesson.freeNumber, token, name } as const;
    const rejection = this.#lesson.rejectionOf(event);
    if (rejection) return this.#replyTo(rejection);
    const seated = this.#lesson.pupils.filter((pupil) => this.#addresses.get(pupil) === address);
    if (seated.length >= PER_ADDRESS.seats) {
      return { refusal: { status: 403, reason: this.texts.addressFull(PER_ADDRESS.seats) } };
    }
    if (!this.#joining.take(address, performance.now())) {
      return { refusal: { status: 429, reason: this.texts.manyJoining } };
    }
    this.#record(event);
    this.#addresses.set(this.#lesson.pupilWith(token)!, address);
    return {};
  }

  #handOver(pupil: LessonPupil, isLeaving: boolean): Reply {
    if (!this.#channelOf(pupil).handOvers.take(performance.now())) {
      return { refusal: { status: 429, reason: this.texts.tooFast } };
    }
    return this.#record({ kind: isLeaving ? "leave" : "return", pupil: pupil.number }, pupil);
  }

  /**
   * Stores and applies an event. If a pupil caused it, the other pupils are notified only when it
   * changes the lesson's phase.
   */
  #record(event: LessonEvent, mover?: LessonPupil): Reply {
    const { phase } = this.#lesson;
    const rejection = this.#current.record(event, Date.now());
    if (rejection) return this.#replyTo(rejection);
    if (event.kind === "remove" || event.kind === "merge") this.#closeChannel(event.pupil);
    const affectsAll = this.#lesson.phase !== phase || (!mover && event.kind !== "join");
    const channels = affectsAll ? this.#channels.values() : mover ? [this.#channelOf(mover)] : [];
    for (const { audience } of channels) audience.notify();
    this.#notifyWatchers();
    return {};
  }

  #replyTo(rejection: EventRejection): Reply {
    if (rejection === "stale") return {};
    const { closed, full, badName } = this.texts;
    const reason = { closed, full: full(MAX_PUPILS), badName: badName(MAX_NAME) }[rejection];
    return { refusal: { status: rejection === "badName" ? 400 : 403, reason } };
  }

  /** Ends a pupil's feeds. Their pages reconnect, and see what has become of them. */
  #closeChannel(number: number): void {
    const pupil = this.#lesson.pupilNumbered(number)!;
    this.#channels.get(pupil)?.audience.dismiss();
    this.#channels.delete(pupil);
  }

  #notifyWatchers(): void {
    for (const audience of [this.teacher, this.projector, this.spectators]) audience.notify();
  }

  #removeNonPlayers(): Reply {
    for (const { number } of this.#lesson.nonPlayers) {
      this.#record({ kind: "remove", pupil: number });
    }
    return {};
  }

  #begin(pace: Pace): Reply {
    const isEarly = pace === "together" && this.#lesson.pupils.length === 0;
    return this.#record({ kind: "begin", pace, early: isEarly || undefined });
  }

  #beginIfPaced(): void {
    if (this.#pace) this.#begin(this.#pace);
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
    this.#notifyWatchers();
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
