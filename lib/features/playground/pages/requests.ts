// What the page asks of its server.
import { PLAYGROUND_FOLDER, TOKEN_HEADER } from "../setup.ts";

/** A request that got no answer, or not the one that was wanted. */
export class RequestError extends Error {
  /** `status` is 0 if there was no answer. */
  constructor(readonly status: number) {
    super(`HTTP status ${status}`);
  }
}

/** A token in the form that a header can hold. `encodeHex` needs more than Safari 16 has. */
export function tokenInHex(token: string): string {
  return Array.from(new TextEncoder().encode(token), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** One of the playground's files. The browser's copy is used if the server says that it still holds. */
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

/** The same, of JSON. */
export async function fetchJson<Value>(name: string, token?: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await fetchFile(name, token)));
}

/** Settles as `work` does, unless the signal comes first. */
export function unlessAbandoned<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(signal.reason);
    if (signal.aborted) abandon();
    signal.addEventListener("abort", abandon);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abandon));
  });
}
