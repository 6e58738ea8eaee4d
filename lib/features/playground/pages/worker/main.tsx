// The worker that runs a student's code and a referee. Its first message carries the port for the
// page's requests. The student's code cannot access that port.
import type { PyodideAPI } from "pyodide";
import { Dialogue, type Script } from "../../../../core/protocol/dialogue.ts";
import { shorten } from "../../../../text/text.ts";
import {
  CodeError,
  type SandboxMessage,
  type SandboxRequest,
  type ShownArguments,
} from "../messages.ts";
import type { HostedSolver } from "./hosted_solver.ts";
import { captureConsole, hostJavaScript } from "./javascript.ts";
import { hostPython, startPython } from "./python.ts";

/** How many characters one execution may print. The rest is dropped before it reaches the page. */
const MAX_PRINTED = 20_000;
/** The limit on the length of an error message. */
const MAX_MESSAGE = 4000;

let port: MessagePort;
let python: PyodideAPI;
let solver: HostedSolver;
let printed = 0;

function send(message: SandboxMessage): void {
  port.postMessage(message);
}

function print(text: string): void {
  const room = MAX_PRINTED - printed;
  if (room < 0) return;
  printed += text.length;
  send({ kind: "printed", text: text.slice(0, room), isCut: text.length > room });
}

async function play(script: Script): Promise<undefined> {
  const dialogue = new Dialogue(script);
  let reply = dialogue.answer("playground");
  while (!dialogue.done) {
    const pattern = reply.slice(reply.lastIndexOf("\n", reply.length - 2) + 1, -1);
    const played = dialogue.games.length;
    send({ kind: "turn", word: dialogue.word!, pattern });
    reply = dialogue.answer((await solver.hear(reply))!);
    if (dialogue.games.length > played) send({ kind: "game", game: dialogue.games[played] });
  }
}

async function serve(request: SandboxRequest): Promise<string | undefined> {
  switch (request.kind) {
    case "greet":
      return undefined;
    case "startPython":
      python = await startPython(request.interpreter, request.library, print);
      return undefined;
    case "load": {
      const { solver: { language, code }, rules, isTraced } = request;
      const onArguments = (shown: ShownArguments): void => send({ kind: "arguments", shown });
      const options = { code, rules, ...isTraced && { onArguments } };
      printed = 0;
      solver = language === "python" ? hostPython(python, options) : await hostJavaScript(options);
      return undefined;
    }
    case "play":
      return play(request.script);
    case "hear":
      return solver.hear(request.reply);
  }
}

function failureOf(error: unknown): SandboxMessage {
  if (!(error instanceof CodeError)) {
    return { kind: "broken", message: shorten(String(error), MAX_MESSAGE) };
  }
  const { message, details } = error.problem;
  const brief = { message: shorten(message, MAX_MESSAGE), details: details?.slice(-MAX_MESSAGE) };
  return { kind: "failed", problem: { ...error.problem, ...brief } };
}

captureConsole(print);
addEventListener("message", ({ ports }: MessageEvent) => {
  [port] = ports;
  port.onmessage = ({ data }: MessageEvent<SandboxRequest>) =>
    serve(data).then((guess) => send({ kind: "done", guess }), (error) => send(failureOf(error)));
}, { once: true });
