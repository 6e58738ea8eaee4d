// What the page asks of its server.
import { type EntryStatus, PLAYGROUND_FOLDER, TOKEN_HEADER } from "../setup.ts";

/** A server that sends nothing for this long is taken to be unreachable. */
export const SILENCE_MS = 30_000;

/** A request that failed, with a network error or an HTTP error status. */
export class RequestError extends Error {
  /** `status` is 0 if there was no answer. */
  constructor(readonly status: number) {
    super(`HTTP status ${status}`);
  }
}

/** Encodes a token for use in a header. The library's `encodeHex` does not run on Safari 16. */
export function tokenInHex(token: string): string {
  return Array.from(new TextEncoder().encode(token), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** Fetches one of the playground's files. A cached copy is used if the server confirms it. */
export async function fetchFile(name: string, token?: string): Promise<ArrayBuffer> {
  const headers: HeadersInit = token ? { [TOKEN_HEADER]: tokenInHex(token) } : {};
  const silence = new AbortController();
  const startTimer = (): number => Number(setTimeout(() => silence.abort(), SILENCE_MS));
  let timer = startTimer();
  try {
    const options = { headers, cache: "no-cache", signal: silence.signal } as const;
    const response = await fetch(`${PLAYGROUND_FOLDER}/${name}`, options);
    if (!response.ok) throw new RequestError(response.status);
    // Python is a long download on a slow network, so each chunk restarts the timer.
    const [reader, chunks] = [response.body!.getReader(), [] as BlobPart[]];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      clearTimeout(timer);
      timer = startTimer();
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(0);
  } finally {
    clearTimeout(timer);
  }
}

/** Fetches a file and parses it as JSON. */
export async function fetchJson<Value>(name: string, token?: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await fetchFile(name, token)));
}

/** Fetches a player's entry status. `name` is used only if the contest has no roster. */
export function fetchEntryStatus(token: string | undefined, name = ""): Promise<EntryStatus> {
  return fetchJson(`entry${name && `?name=${encodeURIComponent(name)}`}`, token);
}

/** Settles as `work` does, but rejects as soon as the signal is aborted. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
