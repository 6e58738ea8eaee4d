// A pupil's device. It stores a token, by which the server identifies the pupil.
import { storedValue } from "../../../../site/pages/browser.ts";
import {
  isRetryable,
  LiveFeed,
  pauseToRetry,
  type Refused,
} from "../../../../site/pages/live_feed.ts";
import type { PupilMove } from "../../logic/journal.ts";
import type { PupilRequest, Sent } from "../../logic/messages.ts";
import type { PupilView } from "../../logic/views.ts";

/** How many requests may be queued during fast typing. While offline, the limit is one. */
const MAX_WAITING = 12;
/** How often the join screen asks what has become of the device's earlier pupils. */
const NAMES_MS = 2000;
/** How many pupils a device remembers, over all its lessons. */
const MAX_SEATS = 1000;

const keptToken = storedValue("gallows.pupil");
const keptSeats = storedValue("gallows.sharers");

/** A pupil who has used this device in a lesson. Only the server stores their name. */
interface DeviceSeat {
  lesson: string;
  token: string;
}

/** A pupil who has played on this device, and may get it back. */
export interface EarlierPupil {
  name: string;
  token: string;
}

function storedSeats(): DeviceSeat[] {
  return JSON.parse(keptSeats.get() ?? "[]");
}

function keepSeat(seat: DeviceSeat): void {
  const seats = storedSeats();
  if (seats.some(({ lesson, token }) => lesson === seat.lesson && token === seat.token)) return;
  keptSeats.set(JSON.stringify([...seats, seat].slice(-MAX_SEATS)));
}

function freshToken(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(4)),
    (n) => n.toString(36).padStart(7, "0"),
  )
    .join("");
}

/** Sends a pupil's requests in order, and retries each until it is answered. */
export class Device {
  readonly connection = new LiveFeed<Sent<PupilView>>("api/pupil");
  /** The last name that was used here, to offer in the next lesson. */
  name = "";
  onChange = (): void => {};
  #token = "";
  /** The earlier pupils of one lesson, as the server last named them. */
  #earlier: { lesson?: string; pupils: EarlierPupil[] } = { pupils: [] };
  #isAsking = false;
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor() {
    this.connection.onChange = () => this.#update();
    this.#use(keptToken.get() ?? freshToken());
    setInterval(() => this.#askForNames(), NAMES_MS);
    // Another tab may have switched to a different pupil.
    addEventListener("storage", () => {
      const token = keptToken.get();
      if (!token || token === this.#token) return;
      [this.#token, this.name] = [token, ""];
      this.connection.listen(token);
    });
  }

  /** The pupils who used this device earlier in this lesson. */
  get earlierPupils(): EarlierPupil[] {
    return this.#earlier.lesson === this.connection.latest?.lesson ? this.#earlier.pupils : [];
  }

  /** Whether a request that is made now would be sent at once. */
  get isReady(): boolean {
    return this.#waiting === 0 && !this.connection.failure;
  }

  /** Whether the queue of requests is full, so that no further move may be made. */
  get isBackedUp(): boolean {
    return this.#waiting >= (this.connection.failure ? 1 : MAX_WAITING);
  }

  /** Returns the reason, if the server refuses. */
  async join(name: string): Promise<string | undefined> {
    // The token is an earlier pupil's if they handed over on another device, or in a past lesson.
    if (this.connection.latest!.view.away !== undefined) this.#use(freshToken());
    const refusal = await this.#send(() => ({ kind: "join", name }));
    if (refusal) return refusal;
    this.name = name;
    this.connection.listen();
  }

  /** Sends a move, and returns the game's feedback, if any. */
  async move(turn: number, move: PupilMove): Promise<string | undefined> {
    const { lesson } = this.connection.latest!;
    return await this.#send(() => this.#moveRequest(lesson, turn, move));
  }

  /**
   * Like {@link Device.move}, but throws if the server does not answer. A solution is never retried,
   * since it must not count after the pupil has given it up.
   */
  async solve(turn: number, text: string): Promise<string | undefined> {
    const { lesson } = this.connection.latest!;
    const request = this.#moveRequest(lesson, turn, { type: "guess", text });
    return await this.#queue(async () => (await this.connection.send(request)).remark);
  }

  async handOver(): Promise<void> {
    const token = this.#token;
    this.name = "";
    await this.#send(() => ({ kind: "leave" }));
    if (token === this.#token) this.#use(freshToken());
    this.onChange();
  }

  /** Lets an earlier pupil continue where they left off. */
  async handBack({ name, token }: EarlierPupil): Promise<void> {
    this.name = name;
    this.#use(token);
    await this.#send(() => ({ kind: "return" }));
  }

  #update(): void {
    const { latest } = this.connection;
    if (latest?.view.pupil || latest?.view.away) {
      keepSeat({ lesson: latest.lesson, token: this.#token });
    }
    if (latest?.view.pupil) this.#earlier = { pupils: [] };
    else if (this.#earlier.lesson !== latest?.lesson) this.#askForNames();
    this.onChange();
  }

  /** Updates the earlier pupils while nobody is playing here, since the teacher can change them. */
  async #askForNames(): Promise<void> {
    const { latest, failure } = this.connection;
    if (!latest || latest.view.pupil || failure || this.#isAsking) return;
    const { lesson } = latest;
    // Keyed by name, since two tokens are one pupil's after a merge.
    const pupils = new Map<string, EarlierPupil>();
    this.#isAsking = true;
    try {
      for (const { token } of storedSeats().filter((seat) => seat.lesson === lesson)) {
        const { view } = await this.connection.post({ kind: "look" }, token);
        const name = view.away ?? view.pupil?.name;
        if (name !== undefined) pupils.set(name, { name, token });
      }
      this.#earlier = { lesson, pupils: [...pupils.values()] };
    } catch { /* The names stay as they were until the next try. */ }
    this.#isAsking = false;
    this.onChange();
  }

  #moveRequest(lesson: string, turn: number, move: PupilMove): PupilRequest {
    const moves = this.connection.latest!.view.pupil?.moves ?? 0;
    return { kind: "move", lesson, turn, moves, move };
  }

  #use(token: string): void {
    keptToken.set(this.#token = token);
    this.connection.listen(token);
  }

  /** Queues a request. It is built just before sending, since a move quotes the count of moves. */
  #send(make: () => PupilRequest): Promise<string | undefined> {
    return this.#queue(() => this.#sendWithRetries(make()));
  }

  #queue(send: () => Promise<string | undefined>): Promise<string | undefined> {
    this.#waiting++;
    const answered = this.#last.then(send).finally(() => this.#waiting--);
    this.#last = answered.catch(() => {});
    return answered;
  }

  async #sendWithRetries(request: PupilRequest): Promise<string | undefined> {
    for (const token = this.#token; token === this.#token; await pauseToRetry()) {
      try {
        return (await this.connection.send(request)).remark;
      } catch (failure) {
        if (!isRetryable(failure)) return (failure as Refused).message;
      }
    }
  }
}
