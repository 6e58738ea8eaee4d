// Limits on how much a client may send, and how often.
import type * as v from "valibot";
import { checked, InvalidData } from "../text/stored_json.ts";
import { counted } from "../text/text.ts";
import type { Refusal } from "./http.ts";

/** A token bucket: allows a burst of requests, and then a fixed number per second. */
export class RateLimit {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #countedAt = 0;

  constructor(burst: number, perSecond: number) {
    this.#burst = this.#left = burst;
    this.#perSecond = perSecond;
  }

  /** Whether one more may pass at `now`, which is in milliseconds. */
  take(now: number): boolean {
    const earned = (now - this.#countedAt) * this.#perSecond / 1000;
    [this.#left, this.#countedAt] = [Math.min(this.#burst, this.#left + earned), now];
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}

/** Past this many addresses, the one that has been silent longest is forgotten. */
const MAX_ADDRESSES = 4096;

/** A {@link RateLimit} for each client address. */
export class AddressLimit {
  readonly #makeLimit: () => RateLimit;
  /** In the order of last use. */
  readonly #limits = new Map<string, RateLimit>();

  constructor(burst: number, perSecond: number) {
    this.#makeLimit = () => new RateLimit(burst, perSecond);
  }

  /** Whether one more from `address` may pass at `now`, which is in milliseconds. */
  take(address: string, now: number): boolean {
    const limit = this.#limits.get(address) ?? this.#makeLimit();
    this.#limits.delete(address);
    this.#limits.set(address, limit);
    if (this.#limits.size > MAX_ADDRESSES) this.#limits.delete(this.#limits.keys().next().value!);
    return limit.take(now);
  }
}

/** The JSON in a request, or why it is refused. A body that does not state its size is not read. */
export async function readRequest<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
  maxBytes: number,
): Promise<{ sent: v.InferOutput<Schema> } | Refusal> {
  const size = request.headers.get("content-length");
  if (size === null || request.headers.has("transfer-encoding")) {
    return { status: 411, reason: "A request needs a Content-Length." };
  }
  if (Number(size) > maxBytes) {
    return { status: 413, reason: `A request may have at most ${counted(maxBytes, "byte")}.` };
  }
  try {
    return { sent: checked(schema, JSON.parse(await request.text().catch(() => ""))) };
  } catch (error) {
    if (!(error instanceof InvalidData || error instanceof SyntaxError)) throw error;
    const cause = error instanceof InvalidData ? error.message : "it is not JSON";
    return { status: 400, reason: `That request is not valid: ${cause}.` };
  }
}
