// A page's line to the lesson's server: a feed of views, which it opens again whenever it must.
import { Refused } from "../../contest/pages/live.tsx";
import type { Sent } from "../logic/messages.ts";

const RETRY_MS = 1500;
/** The server says something every few seconds, and answers a request at once. */
const SILENCE_MS = 10_000;

/** The server's reason for a refusal. Anything else, such as a network's login page, is no answer. */
async function failureOf(response: Response): Promise<Error> {
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  return isOurs
    ? new Refused((await response.text()).trim(), { cause: response.status })
    : new Error();
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(failure: unknown): boolean {
  return !(failure instanceof Refused) || failure.cause === 429 || failure.cause === 503;
}

/** Waits before a request is tried again. */
export function pauseToRetry(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** Keeps the latest view of one reader. */
export class LessonConnection<View> {
  latest?: Sent<View>;
  /** Set while there is no contact. */
  failure?: unknown;
  onChange = (): void => {};
  readonly #path: string;
  #secret = "";
  #listening = new AbortController();

  constructor(path: string) {
    this.#path = path;
    // A tablet's connections do not outlast its sleep.
    document.addEventListener("visibilitychange", () => this.listen());
    addEventListener("online", () => this.listen());
  }

  /** Opens the feed afresh, for the holder of `secret`.  */
  async listen(secret = this.#secret): Promise<void> {
    this.#secret = secret;
    this.#listening.abort();
    const { signal } = this.#listening = new AbortController();
    while (!signal.aborted) {
      await this.#readFeed(signal).catch((failure) => signal.aborted || this.#fail(failure));
      await pauseToRetry();
    }
  }

  /** Throws unless the server agrees. */
  async fetch(path: string, options?: RequestInit, secret = this.#secret): Promise<Response> {
    const headers = { authorization: `Bearer ${secret}` };
    const response = await fetch(path, { ...options, headers });
    if (response.ok) return response;
    throw await failureOf(response);
  }

  /** Sends a request, and takes the view that answers it. */
  async send(request: object): Promise<Sent<View>> {
    const secret = this.#secret;
    const body = JSON.stringify(request);
    try {
      const options = { method: "POST", body, signal: AbortSignal.timeout(SILENCE_MS) };
      const sent: Sent<View> = await (await this.fetch(this.#path, options)).json();
      if (secret === this.#secret) this.#take(sent);
      return sent;
    } catch (failure) {
      if (isPassing(failure)) this.#fail(failure);
      throw failure;
    }
  }

  /** What the holder of another secret would see. */
  async peek(secret: string): Promise<View> {
    const options = { method: "POST", body: JSON.stringify({ kind: "look" }) };
    const sent: Sent<View> = await (await this.fetch(this.#path, options, secret)).json();
    return sent.view;
  }

  /** Not an `EventSource`, which can neither send a secret nor notice that the network is gone. */
  async #readFeed(listening: AbortSignal): Promise<void> {
    const reading = new AbortController();
    const stop = (): void => reading.abort();
    listening.addEventListener("abort", stop);
    let silence = setTimeout(stop, SILENCE_MS);
    try {
      const { body } = await this.fetch(this.#path, { signal: reading.signal });
      const reader = body!.getReader();
      const decoder = new TextDecoder();
      let rest = "";
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(stop, SILENCE_MS);
        const events = (rest + decoder.decode(read.value, { stream: true })).split("\n\n");
        rest = events.pop()!;
        const data = events.filter((event) => event.startsWith("data: ")).pop();
        if (data) this.#take(JSON.parse(data.slice("data: ".length)));
        else if (this.failure && this.latest && events[0] === ":") this.#take(this.latest);
        // A browser allows a server only six connections, so a hidden tab holds on to none.
        if (data && document.hidden) return stop();
      }
    } finally {
      clearTimeout(silence);
      listening.removeEventListener("abort", stop);
    }
  }

  #take(sent: Sent<View>): void {
    if (sent.start !== this.latest?.start || sent.serial > this.latest.serial) this.latest = sent;
    this.failure = undefined;
    this.onChange();
  }

  #fail(failure: unknown): void {
    this.failure = failure;
    this.onChange();
  }
}
