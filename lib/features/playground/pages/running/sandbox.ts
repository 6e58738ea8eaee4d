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
import { fetchFile, unlessAborted } from "../requests.ts";

/** The limit for starting Python. A slow computer takes about ten seconds. */
const PYTHON_START_SECONDS = 120;
/** A frame that has not answered by then did not load. */
const FRAME_START_SECONDS = 20;
/** Timeouts count these ticks and not clock time, so a sleeping computer causes no timeout. */
const TICK_MS = 250;

/** The worker failed for a reason that could not be traced to the student's code. */
export class SandboxError extends Error {}

/** Python could not be started. */
export class NoPythonError extends Error {}

/** A worker in its own iframe. Removing the iframe ends the worker, whatever it is doing. */
export class CodeSandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  /** Whether it cannot be reused: a request is unfinished, or exhausted the memory or the stack. */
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
      // Keep the braces: Safari loses the message's source if this call is a tail call.
      frame.contentWindow!.postMessage(null, "*", [port2]);
    };
    document.documentElement.append(frame);
  }

  /**
   * Sends a request, and resolves to the guess if it asked for one. `limits.startup` applies to the
   * first answer, and `limits.answer` to each later one.
   */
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
        // Only a new worker frees the memory, or is sure to have an intact stack.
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

/** Creates a sandbox, and waits until its worker runs. */
async function openSandbox(): Promise<CodeSandbox> {
  // An iframe does not report a failed load, so fetch its page first.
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

/** The sandbox for Python. It is slow to start, so it is reused until a run leaves it unusable. */
export function preparePython(): Promise<CodeSandbox> {
  if (!python) {
    python = startPython();
    python.catch(() => python = undefined);
  }
  return python;
}

/** Calls `work` with a sandbox for the language. The signal aborts it and closes the sandbox. */
export async function withSandbox<T>(
  language: CodeLanguage,
  signal: AbortSignal,
  work: (sandbox: CodeSandbox) => Promise<T>,
): Promise<T> {
  const isPython = language === "python";
  const opening = isPython ? preparePython() : openSandbox();
  const sandbox = await unlessAborted(opening, signal).catch((error) => {
    if (!isPython) opening.then((late) => late.close());
    throw error;
  });
  try {
    return await unlessAborted(work(sandbox), signal);
  } finally {
    const isKept = isPython && !sandbox.isOccupied && !signal.aborted;
    if (!isKept) sandbox.close();
    if (!isKept && isPython) {
      python = undefined;
      preparePython();
    }
  }
}
