// The page's end of the worker that runs a student's code.
import type { Timeouts } from "../../../../core/run/terms.ts";
import type { PythonArchive } from "../../../../platform/pyodide.ts";
import { PLAYGROUND_FOLDER } from "../../setup.ts";
import {
  CodeError,
  type CodeLanguage,
  type SandboxEvent,
  type SandboxMessage,
  type SandboxRequest,
} from "../messages.ts";
import { fetchFile, unlessAbandoned } from "../requests.ts";

/** A slow computer takes ten seconds or so. */
const PYTHON_START_SECONDS = 120;
/** A frame that has not answered by then did not load. */
const FRAME_START_SECONDS = 20;
/** The clock counts these ticks, so a computer that has slept does not blame the solver. */
const TICK_MS = 250;

/** The worker failed, through no fault that it could name in the student's code. */
export class SandboxError extends Error {}

/** Python could not be started. */
export class NoPythonError extends Error {}

/** A worker in a frame of its own. Taking the frame away ends it, whatever it is doing. */
export class CodeSandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  /** Whether it is at work on a request, or never finished one. */
  isOccupied = false;
  #endRequest = (): void => {};

  constructor() {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    this.#port = port1;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.src = `${PLAYGROUND_FOLDER}/frame.html`;
    frame.onload = () => {
      // Safari loses the sender of a call whose result is returned.
      frame.contentWindow!.postMessage(null, "*", [port2]);
    };
    document.documentElement.append(frame);
  }

  /** Gives the guess, if one was asked for. The `limits` are for the first answer, and each later. */
  ask(
    request: SandboxRequest,
    limits: Timeouts,
    onEvent: (event: SandboxEvent) => void = () => {},
  ): Promise<string | undefined> {
    let [turns, waitedMs, timer] = [0, 0, 0];
    this.isOccupied = true;
    return new Promise<string | undefined>((resolve, reject) => {
      timer = Number(setInterval(() => {
        const seconds = turns > 1 ? limits.answer : limits.startup;
        waitedMs += TICK_MS;
        if (seconds === 0 || waitedMs <= 1000 * seconds) return;
        reject(new CodeError({ mishap: "timeout", message: `> ${seconds} s` }));
      }, TICK_MS));
      this.#port.onmessage = ({ data }: MessageEvent<SandboxMessage>) => {
        if (data.kind === "turn" && ++turns > 1) waitedMs = 0;
        if (data.kind === "done") resolve(data.guess);
        else if (data.kind === "failed") reject(new CodeError(data.problem));
        else if (data.kind === "broken") return reject(new SandboxError(data.message));
        else return onEvent(data);
        // Only a new worker gives the memory back, or is sure to have a sound stack.
        this.isOccupied = data.kind === "failed" && /memory|recursion/.test(data.problem.mishap);
      };
      this.#port.postMessage(request);
      this.#endRequest = () => reject(new SandboxError("closed"));
    }).finally(() => clearInterval(timer));
  }

  close(): void {
    this.#endRequest();
    this.#port.close();
    this.#frame.remove();
  }
}

/** A new sandbox, once its worker runs. */
async function openSandbox(): Promise<CodeSandbox> {
  // A frame does not tell that it failed to load, but this does.
  await fetchFile("frame.html");
  const sandbox = new CodeSandbox();
  await sandbox.ask({ kind: "greet" }, { startup: FRAME_START_SECONDS, answer: 0 }).catch(() => {
    sandbox.close();
    throw new SandboxError("The worker did not start.");
  });
  return sandbox;
}

let python: Promise<CodeSandbox> | undefined;

async function startPython(): Promise<CodeSandbox> {
  const [interpreter, library] = await Promise.all(
    (["pyodide.zip", "python_stdlib.zip"] satisfies PythonArchive[]).map((name) => fetchFile(name)),
  );
  const sandbox = await openSandbox();
  const limits = { startup: PYTHON_START_SECONDS, answer: 0 };
  await sandbox.ask({ kind: "startPython", interpreter, library }, limits).catch((error) => {
    sandbox.close();
    throw new NoPythonError(error.message);
  });
  return sandbox;
}

/** Python's sandbox. It is slow to start, so it is kept for as long as runs leave it in order. */
export function preparePython(): Promise<CodeSandbox> {
  if (!python) {
    python = startPython();
    python.catch(() => python = undefined);
  }
  return python;
}

/** Has `work` use a sandbox for that language. The signal ends both. */
export async function withSandbox<T>(
  language: CodeLanguage,
  signal: AbortSignal,
  work: (sandbox: CodeSandbox) => Promise<T>,
): Promise<T> {
  const isPython = language === "python";
  const opening = isPython ? preparePython() : openSandbox();
  const sandbox = await unlessAbandoned(opening, signal).catch((error) => {
    if (!isPython) opening.then((late) => late.close());
    throw error;
  });
  try {
    return await unlessAbandoned(work(sandbox), signal);
  } finally {
    const isKept = isPython && !sandbox.isOccupied && !signal.aborted;
    if (!isKept) sandbox.close();
    if (!isKept && isPython) {
      python = undefined;
      preparePython();
    }
  }
}
