// What the page asks of its server.
import { PLAYGROUND_FOLDER, TOKEN_HEADER } from "../setup.ts";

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
  const lost = (): never => {
    throw new RequestError(0);
  };
  const response = await fetch(`${PLAYGROUND_FOLDER}/${name}`, { headers, cache: "no-cache" })
    .catch(lost);
  if (!response.ok) throw new RequestError(response.status);
  return await response.arrayBuffer().catch(lost);
}

/** Fetches a file and parses it as JSON. */
export async function fetchJson<Value>(name: string, token?: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await fetchFile(name, token)));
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
