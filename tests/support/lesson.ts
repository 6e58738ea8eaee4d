// Holds a lesson on loopback, and takes part in it without a browser.
import { assert } from "@std/assert";
import { TextLineStream } from "@std/streams/text-line-stream";
import { until } from "./gallows.ts";

export const LESSON_LIST = "word,clue\nHund,dog\nBär,bear\nKatze (f.),cat\n";
/** By clue. */
export const ANSWERS = { dog: "Hund", bear: "Bär", cat: "Katze" };

export async function serveLesson(box, args = [], port = 0) {
  if (!box.files().includes("week.csv")) box.write("week.csv", LESSON_LIST);
  const command = ["play", "week.csv", "--server", "--class", `--port=${port}`, "--lang=en"];
  const process = box.start([...command, ...args]);
  let hasEnded = false;
  process.finished.then(() => hasEnded = true);
  const [link, origin, key] = await until(() => {
    assert(!hasEnded, process.stderr);
    return /(http:\S+)\/teacher#key=(\w+)(?=\n)/.exec(process.stdout);
  });
  const ask = (path, secret, options = {}) =>
    fetch(origin + path, { ...options, headers: { authorization: `Bearer ${secret}` } });

  /** Whoever holds `secret`, with the last answer that they had. */
  const reader = (path, secret) => ({
    sent: undefined,
    async *feed() {
      const lines = (await ask(path, secret)).body.pipeThrough(new TextDecoderStream())
        .pipeThrough(new TextLineStream());
      for await (const line of lines) {
        if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
      }
    },
    async view() {
      for await (const sent of this.feed()) return (this.sent = sent).view;
    },
    /** The view that answers, or the refusal. */
    async post(request) {
      const response = await ask(path, secret, { method: "POST", body: JSON.stringify(request) });
      if (!response.ok) return { status: response.status, reason: await response.text() };
      return (this.sent = await response.json()).view;
    },
  });

  return {
    process,
    origin,
    link,
    key,
    port: Number(new URL(origin).port),
    ask,
    projector: reader("/api/projector", ""),
    teacher: {
      ...reader("/api/teacher", key),
      async act(action, lesson = undefined) {
        await this.view();
        return this.post({ lesson: lesson ?? this.sent.lesson, action });
      },
      async download(name) {
        await this.view();
        return (await ask(`/api/teacher/${name}?lesson=${this.sent.lesson}`, key)).text();
      },
    },
    device: (id) => ({
      ...reader("/api/pupil", id.padEnd(16, "_")),
      join(name = id) {
        return this.post({ kind: "join", name });
      },
      /** The request for a move in the view that the device has now. */
      async request(move) {
        const { pupil: { moves }, screen: { turn } } = await this.view();
        return { kind: "move", lesson: this.sent.lesson, turn, moves, move };
      },
      async move(move) {
        return this.post(await this.request(move));
      },
      guess(text) {
        return this.move({ type: "guess", text });
      },
      async solve() {
        return this.guess(ANSWERS[(await this.view()).screen.board.clue]);
      },
    }),
    /** Ends it as a power switch would. */
    crash() {
      process.child.kill("SIGKILL");
      return process.finished;
    },
  };
}
