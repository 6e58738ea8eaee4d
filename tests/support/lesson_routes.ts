// A lesson's routes in this process, for requests that claim to come from any address.
import { planLesson } from "../../lib/features/lesson/logic/planning.ts";
import { lessonRoutes } from "../../lib/features/lesson/routes.ts";
import { Classroom } from "../../lib/features/lesson/server/classroom.ts";
import { LessonFolder } from "../../lib/features/lesson/store.ts";

export const [TEACHER_KEY, PROJECTOR_KEY] = ["teacher", "projector"];

export function hostLesson(box, pace = undefined) {
  const folder = new LessonFolder(box.path("results"), () => {});
  Deno.mkdirSync(folder.path, { recursive: true });
  const list = { entries: [{ text: "Hund" }], casing: "standard" };
  const request = { list, language: "en", picture: "gallows", settings: {} };
  const first = folder.create(
    planLesson(request, { time: Date.now(), command: "", freshSeed: 1n }),
  );
  const room = new Classroom({ folder, listings: [], first, pace, projectorKey: PROJECTOR_KEY });
  const routes = lessonRoutes(room, TEACHER_KEY, "en", () => {});
  const ask = (path, secret, hostname, sent = undefined) => {
    const body = sent && JSON.stringify(sent);
    const method = sent ? "POST" : "GET";
    const headers = { authorization: `Bearer ${secret}`, "content-length": body?.length ?? 0 };
    return routes[path][method](new Request("http://x/", { method, headers, body }), { hostname });
  };
  return { room, routes, ask, id: first.id, lesson: first.lesson };
}
