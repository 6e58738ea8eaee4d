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

const keptToken = storedValue("gallows.pupil");
/** The tokens of pupils who have handed the device over. Only the server stores their names. */
const keptEarlierPupils = storedValue("gallows.sharers");

/** A pupil who has played on this device, and may get it back. */
export interface EarlierPupil {
  name: string;
  token: string;
}

function storedEarlierPupils(): { lesson: string; token: string }[] {
  return JSON.parse(keptEarlierPupils.get() ?? "[]");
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
  #token = "";
  /** The earlier pupils' names, by token. */
  readonly #names = new Map<string, string>();
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor() {
    this.#use(keptToken.get() ?? freshToken());
    this.#askForNames();
    // Another tab may have switched to a different pupil.
    addEventListener("storage", () => {
      this.#askForNames();
      const token = keptToken.get();
      if (!token || token === this.#token) return;
      [this.#token, this.name] = [token, ""];
      this.connection.listen(token);
    });
  }

  /** The pupils who used this device earlier in this lesson. */
  get earlierPupils(): EarlierPupil[] {
    return storedEarlierPupils()
      .filter(({ lesson, token }) =>
        lesson === this.connection.latest?.lesson && this.#names.has(token)
      )
      .map(({ token }) => ({ name: this.#names.get(token)!, token }));
  }

  /** Whether the queue of requests is full, so that no further move may be made. */
  get isBackedUp(): boolean {
    return this.#waiting >= (this.connection.failure ? 1 : MAX_WAITING);
  }

  /** Returns the reason, if the server refuses. */
  async join(name: string): Promise<string | undefined> {
    const refusal = await this.#send(() => ({ kind: "join", name }));
    if (refusal) return refusal;
    this.name = name;
    this.connection.listen();
  }

  /** Sends a move, and returns the game's feedback, if any. */
  async move(turn: number, move: PupilMove): Promise<string | undefined> {
    const { connection } = this;
    const { lesson } = connection.latest!;
    return await this.#send(() => {
      return { kind: "move", lesson, turn, moves: connection.latest!.view.pupil?.moves ?? 0, move };
    });
  }

  async handOver(): Promise<void> {
    const token = this.#token;
    const { lesson, view: { pupil } } = this.connection.latest!;
    this.name = "";
    await this.#send(() => ({ kind: "leave" }));
    if (token !== this.#token) return;
    const others = storedEarlierPupils().filter((it) => it.lesson === lesson && it.token !== token);
    keptEarlierPupils.set(JSON.stringify(pupil ? [...others, { lesson, token }] : others));
    if (pupil) this.#names.set(token, pupil.name);
    this.#use(freshToken());
    this.connection.onChange();
  }

  /** Lets an earlier pupil continue where they left off. */
  async handBack({ name, token }: EarlierPupil): Promise<void> {
    this.name = name;
    this.#use(token);
    await this.#send(() => ({ kind: "return" }));
  }

  async #askForNames(): Promise<void> {
    for (const { token } of storedEarlierPupils().filter(({ token }) => !this.#names.has(token))) {
      const view = await this.connection.post({ kind: "look" }, token)
        .then(({ view }) => view, () => undefined);
      const name = view?.away ?? view?.pupil?.name;
      if (name !== undefined) this.#names.set(token, name);
      this.connection.onChange();
    }
  }

  #use(token: string): void {
    keptToken.set(this.#token = token);
    this.connection.listen(token);
  }

  /** Queues a request. It is built just before sending, since a move quotes the count of moves. */
  #send(make: () => PupilRequest): Promise<string | undefined> {
    this.#waiting++;
    const answered = this.#last.then(() => this.#sendWithRetries(make())).finally(() =>
      this.#waiting--
    );
    this.#last = answered;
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
