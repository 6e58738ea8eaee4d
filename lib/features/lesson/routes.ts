// The HTTP routes of a lesson's server.
import { renderSVG } from "uqr";
import { equalsSecret } from "../../platform/crypto.ts";
import { bearerOf, CROSS_ORIGIN, isCrossOrigin, keyGuard } from "../../site/access.ts";
import { UNCOMPRESSED } from "../../site/feed.ts";
import {
  fileRoutes,
  type Handler,
  type Log,
  notFound,
  refuse,
  respond,
  respondJson,
  type Route,
  type Routes,
} from "../../site/http.ts";
import { readRequest } from "../../site/limits.ts";
import { QR_MARGIN } from "../../site/pages/qr_page.tsx";
import { excelCsv, makeCsv } from "../../text/csv.ts";
import type { LanguageCode } from "../../text/languages.ts";
import { UserError } from "../../text/user_error.ts";
import { makePageRoutes } from "../game/routes.ts";
import { LESSON_CSV_HEADER, lessonCsvRows, makePracticeList } from "./logic/exports.ts";
import { MAX_LESSON_WORDS } from "./logic/journal.ts";
import type { Lesson } from "./logic/lesson.ts";
import { PUPIL_REQUEST, TEACHER_REQUEST } from "./logic/messages.ts";
import { resultsGrid } from "./logic/views.ts";
import { lessonFiles } from "./pages/files.ts";
import type { Classroom, Reply } from "./server/classroom.ts";

/** Enough for the longest entry as a solution. */
const MAX_PUPIL_BYTES = 2048;
/** The teacher may send a whole list, in a request that is slightly larger. */
const MAX_LIST_BYTES = 4 * 1024 * 1024;
const MAX_TEACHER_BYTES = MAX_LIST_BYTES + 1024;
/** Each device generates its own token, so a repeated join request adds no second pupil. */
const TOKEN = /^\w{16,64}$/;

type PupilHandler = (request: Request, token: string, address: string) => ReturnType<Handler>;

/** Handles a request and returns the updated view, or 503 (retry) if it could not be stored. */
function answerWith(room: Classroom, log: Log, handle: () => Reply, view: () => object): Response {
  try {
    const { refusal, remark } = handle();
    if (refusal) return refuse(refusal);
    return respond(JSON.stringify({ ...view(), remark }), "application/json", 200, UNCOMPRESSED);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log(`gallows: ${error.message}`);
    return refuse({ status: 503, reason: room.texts.notStored });
  }
}

function pupilRoutes(room: Classroom, log: Log): Record<string, Route> {
  const limited = (handle: PupilHandler): Handler => (request, { hostname: address }) => {
    if (isCrossOrigin(request)) return refuse(CROSS_ORIGIN);
    const token = bearerOf(request) ?? "";
    if (room.admits(token, address)) return handle(request, token, address);
    return refuse({ status: 429, reason: room.texts.tooFast });
  };
  const projection = (): object => room.forProjector();
  const spectate = limited((_, __, address) => room.spectators.feed(projection, address));
  return {
    "/api/projector": {
      GET: (request, from) =>
        equalsSecret(bearerOf(request) ?? "", room.projectorKey)
          ? room.projector.feed(projection)
          : spectate(request, from),
    },
    "/api/pupil": {
      GET: limited((_, token) => room.audienceOf(token).feed(() => room.forPupil(token))),
      POST: limited(async (request, token, address) => {
        if (!TOKEN.test(token)) return refuse({ status: 401, reason: "This needs a token." });
        const read = await readRequest(request, PUPIL_REQUEST, MAX_PUPIL_BYTES);
        if ("reason" in read) return refuse(read);
        const handle = (): Reply => room.handlePupilRequest(token, address, read.sent);
        return answerWith(room, log, handle, () => room.forPupil(token));
      }),
    },
  };
}

function teacherRoutes(room: Classroom, key: string, log: Log): Record<string, Route> {
  const withKey = keyGuard(key, () => room.texts.needsKey);
  /** A route about the lesson that `?lesson=` names. */
  const ofLesson = (handle: (lesson: Lesson, headers: Headers) => Response): Route => ({
    GET: withKey(({ url, headers }) => {
      const lesson = room.lessonWith(new URL(url).searchParams.get("lesson") ?? "");
      return lesson
        ? handle(lesson, headers)
        : refuse({ status: 404, reason: room.texts.noSuchLesson });
    }),
  });
  return {
    "/api/teacher": {
      GET: withKey(() => room.teacher.feed(() => room.forTeacher())),
      POST: withKey(async (request) => {
        const read = await readRequest(request, TEACHER_REQUEST, MAX_TEACHER_BYTES);
        if ("reason" in read) return refuse(read);
        const handle = (): Reply => room.handleTeacherRequest(read.sent);
        return answerWith(room, log, handle, () => room.forTeacher());
      }),
    },
    "/api/teacher/grid": ofLesson((lesson) => respondJson(resultsGrid(lesson))),
    "/api/teacher/results.csv": ofLesson((lesson, headers) => {
      const form = excelCsv(/^[\w-]+/.exec(headers.get("accept-language") ?? "")?.[0]);
      return respond(makeCsv(LESSON_CSV_HEADER, lessonCsvRows(lesson), form), "text/csv");
    }),
    "/api/teacher/practice.txt": ofLesson((lesson) => respond(makePracticeList(lesson))),
  };
}

/**
 * `key` is the teacher's key. The pages use `language` until they receive the lesson's language.
 */
export function lessonRoutes(
  room: Classroom,
  key: string,
  language: LanguageCode,
  log: Log,
): Routes {
  return {
    ...fileRoutes(lessonFiles(language)),
    ...makePageRoutes(language, () => ({
      address: room.where.obstacle ? undefined : room.where.address,
      lesson: { maxWords: MAX_LESSON_WORDS, maxBytes: MAX_LIST_BYTES },
    })),
    ...pupilRoutes(room, log),
    ...teacherRoutes(room, key, log),
    "/code.svg": {
      GET: () => {
        const code = renderSVG(room.where.address, { border: QR_MARGIN, ecc: "M" });
        return respond(code, "image/svg+xml");
      },
    },
    "/healthz": { GET: () => respond("ok\n") },
    "*": notFound("The lesson is at /."),
  };
}
