// A live page's connection to its server: a feed of views, which it reopens whenever that ends.
import { remembered } from "./browser.ts";

/** The media type of a feed. */
export const FEED_TYPE = "text/event-stream";

const RETRY_MS = 1500;
/** The server says something every few seconds, and answers a request at once. */
const SILENCE_MS = 10_000;

/** A view as it is sent. Views come by the feed and as answers, so a page must know their order. */
export interface Stamped<View> {
  /** When the server started, and how many views it has made since. */
  start: number;
  serial: number;
  view: View;
}

/** The server refused a request. The message is for the reader, and the cause is the HTTP status. */
export class Refused extends Error {}

/** The server's reason for a refusal. Anything else, such as a network's login page, is no answer. */
async function failureOf(response: Response): Promise<Error> {
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  return isOurs
    ? new Refused((await response.text()).trim(), { cause: response.status })
    : new Error(response.statusText);
}

/** Whether the same request may well succeed in a moment. */
export function isRetryable(failure: unknown): boolean {
  return !(failure instanceof Refused) || failure.cause === 429 || failure.cause === 503;
}

/** Waits before a request is tried again. */
export function pauseToRetry(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** Keeps the latest view of one reader. */
export class LiveFeed<Message extends Stamped<unknown>> {
  latest?: Message;
  /** When the server was last heard, by this machine's clock. */
  heardAt = 0;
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

  /** Opens the feed afresh, for the holder of `secret`. */
  async listen(secret = this.#secret): Promise<void> {
    this.#secret = secret;
    this.#listening.abort();
    const { signal } = this.#listening = new AbortController();
    while (!signal.aborted) {
      await this.#readFeed(signal).catch((failure) => signal.aborted || this.#fail(failure));
      await pauseToRetry();
    }
  }

  /**
   * Listens with the key in the page's link, which the tab keeps under `storageName`. The key comes
   * after a `#`, so no server or log is sent it, and it is taken off the screen at once.
   */
  listenWithKey(storageName: string): void {
    const kept = remembered(storageName, "sessionStorage");
    const takeKey = (): void => {
      const given = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
      if (given) {
        kept.set(given);
        history.replaceState(null, "", location.pathname);
      }
      this.listen(given ?? kept.get() ?? "");
    };
    addEventListener("hashchange", takeKey);
    takeKey();
  }

  /** Makes any request with the secret. Throws unless the server agrees. */
  async fetch(path: string, options?: RequestInit, secret = this.#secret): Promise<Response> {
    const headers = { ...options?.headers, ...secret && { authorization: `Bearer ${secret}` } };
    const response = await fetch(path, { ...options, headers });
    if (response.ok) return response;
    throw await failureOf(response);
  }

  /** Posts a request to the feed's path, and returns the JSON that answers it. */
  async post<Answer = Message>(request: object, secret = this.#secret): Promise<Answer> {
    const body = JSON.stringify(request);
    const options = { method: "POST", body, signal: AbortSignal.timeout(SILENCE_MS) };
    return await (await this.fetch(this.#path, options, secret)).json();
  }

  /** Posts a request, and shows the view that answers it. */
  async send(request: object): Promise<Message> {
    const secret = this.#secret;
    try {
      const message = await this.post(request);
      if (secret === this.#secret) this.#take(message);
      return message;
    } catch (failure) {
      if (isRetryable(failure)) this.#fail(failure);
      throw failure;
    }
  }

  /** Not an `EventSource`, which can neither send a secret nor notice that the network is gone. */
  async #readFeed(listening: AbortSignal): Promise<void> {
    const reading = new AbortController();
    const stop = (): void => reading.abort();
    listening.addEventListener("abort", stop);
    let silence = setTimeout(stop, SILENCE_MS);
    try {
      const options = { signal: reading.signal, headers: { accept: FEED_TYPE } };
      const { body, headers } = await this.fetch(this.#path, options);
      if (!headers.get("content-type")?.startsWith(FEED_TYPE)) throw new Error("Not a feed");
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
        // A browser allows a server only six connections, so a hidden tab keeps none open.
        if (data && document.hidden) return;
      }
    } finally {
      stop();
      clearTimeout(silence);
      listening.removeEventListener("abort", stop);
    }
  }

  #take(message: Message): void {
    const { latest } = this;
    if (message.start !== latest?.start || message.serial > latest.serial) this.latest = message;
    this.heardAt = Date.now();
    this.failure = undefined;
    this.onChange();
  }

  #fail(failure: unknown): void {
    this.failure = failure;
    this.onChange();
  }
}
