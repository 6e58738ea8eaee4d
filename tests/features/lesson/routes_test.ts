import { assertEquals, assertStringIncludes } from "@std/assert";
import { sandboxTest } from "../../support/gallows.ts";
import { hostLesson, PROJECTOR_KEY, TEACHER_KEY } from "../../support/lesson_routes.ts";

const tokenOf = (name) => name.padEnd(16, "_");
const read = async (feed) => new TextDecoder().decode((await feed.read()).value);

/** Runs `body` with a clock that moves only when it is told to. */
async function withClock(body) {
  let now = performance.now();
  performance.now = () => now;
  try {
    await body((ms) => now += ms);
  } finally {
    delete performance.now;
  }
}

sandboxTest(
  "one address cannot take every seat, and the teacher frees those it took",
  (box) =>
    withClock(async (wait) => {
      const { ask, id, lesson } = hostLesson(box, "own");
      const post = async (name, address, sent) =>
        (await ask("/api/pupil", tokenOf(name), address, sent)).status;
      const join = (name, address) => post(name, address, { kind: "join", name });
      const statuses = [];
      for (let at = 0; at < 62; at++) statuses.push(await join(`P${at}`, "proxy"));
      assertEquals(statuses, [...Array(60).fill(200), 429, 429]);
      for (let at = 60; at < 240; at++) {
        wait(1001);
        assertEquals(await join(`P${at}`, "proxy"), 200);
      }
      wait(1001);
      assertEquals([await join("Late", "proxy"), await join("Ann", "tablet")], [403, 200]);

      const move = { kind: "move", lesson: id, turn: 0, moves: 0, move: { type: "hint" } };
      await post("Ann", "tablet", move);
      await ask("/api/teacher", TEACHER_KEY, "", {
        lesson: id,
        action: { kind: "removeNonPlayers" },
      });
      assertEquals(await join("Late", "proxy"), 200);
      assertEquals(lesson.pupils.map(({ name }) => name), ["Ann", "Late"]);
    }),
);

sandboxTest(
  "a flood from one address holds up no other, and not the projector",
  (box) =>
    withClock(async () => {
      const { room, ask } = hostLesson(box);
      for (let at = 0; at < 2000; at++) room.admits("", "proxy");
      const statuses = [];
      for (const [secret, address] of [["", "proxy"], ["", "tablet"], [PROJECTOR_KEY, "proxy"]]) {
        statuses.push((await ask("/api/projector", secret, address)).status);
      }
      assertEquals(statuses, [429, 200, 200]);
    }),
);

sandboxTest(
  "the teacher's and the projector's feeds stay live among anonymous ones",
  async (box) => {
    const { ask } = hostLesson(box);
    const open = async (...request) => {
      const feed = (await ask(...request)).body.getReader();
      await read(feed);
      return feed;
    };
    const flood = [];
    for (let at = 0; at < 100; at++) flood.push(await open("/api/projector", "", "proxy"));
    const live = [await open("/api/projector", "", "laptop")];
    for (let at = 0; at < 100; at++) flood.push(await open("/api/projector", "", `device ${at}`));
    live.push(await open("/api/projector", PROJECTOR_KEY, "proxy"));
    live.push(await open("/api/teacher", TEACHER_KEY, "proxy"));
    await ask("/api/pupil", tokenOf("Ann"), "tablet", { kind: "join", name: "Ann" });
    for (const feed of live) assertStringIncludes(await read(feed), '"joined":1');
    for (const feed of [...flood, ...live]) await feed.cancel();
    assertEquals((await ask("/api/teacher", PROJECTOR_KEY, "proxy")).status, 401);
  },
);

sandboxTest(
  "with --pace together, the first pupil to join does not reveal the word",
  async (box) => {
    const { ask, id, room } = hostLesson(box, "together");
    const move = { type: "guess", text: "Hund" };
    await ask("/api/pupil", tokenOf("Ann"), "", { kind: "join", name: "Ann" });
    await ask("/api/pupil", tokenOf("Ann"), "", {
      kind: "move",
      lesson: id,
      turn: 0,
      moves: 0,
      move,
    });
    const { done, phase, awaitsTeacher } = room.forTeacher().view;
    assertEquals([done, phase, awaitsTeacher], [1, "playing", true]);
  },
);
