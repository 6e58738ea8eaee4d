// A live page's connection to its server: a feed of views, which it reopens whenever that ends.
import { storedValue } from "./browser.ts";

/** The media type of a feed. */
export const FEED_TYPE = "text/event-stream";

const RETRY_MS = 1500;
/**
 * The server sends a heartbeat every few seconds, so a silence this long means a lost connection.
 */
const SILENCE_MS = 10_000;

/** A view with a sequence number. Views arrive both in the feed and in responses, in any order. */
export interface Stamped<View> {
  /** When the server started, and how many views it has made since. */
  start: number;
  serial: number;
  view: View;
}

/** The server refused a request. The message is for the reader, and the cause is the HTTP status. */
export class Refused extends Error {}

/**
 * The error for a failed response. Only plain text is our server's refusal. Anything else, such as
 * a network's login page, counts as a connection failure.
 */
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

/** Keeps one client's view up to date. */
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
    // A tablet drops its connections when it sleeps.
    document.addEventListener("visibilitychange", () => this.listen());
    addEventListener("online", () => this.listen());
  }

  /** Opens or reopens the feed, authenticating with `secret`. */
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
   * Listens with the key from the page's URL, and keeps it in session storage under `storageName`.
   * The key is in the URL's fragment, so it is not sent with the page's request or logged. It is
   * removed from the address bar at once.
   */
  listenWithKey(storageName: string): void {
    const kept = storedValue(storageName, "sessionStorage");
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

  /** Makes a request with the secret. Throws if the response is not successful. */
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

  /**
   * Reads the feed with `fetch`, since `EventSource` can neither send a secret nor detect a lost
   * network.
   */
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
