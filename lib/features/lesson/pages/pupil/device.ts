// A pupil's device. It keeps a token, by which the server knows who is at it.
import { remembered } from "../../../../site/pages/browser.ts";
import {
  isRetryable,
  LiveFeed,
  pauseToRetry,
  type Refused,
} from "../../../../site/pages/live_feed.ts";
import type { PupilMove } from "../../logic/journal.ts";
import type { PupilRequest, Sent } from "../../logic/messages.ts";
import type { PupilView } from "../../logic/views.ts";

/** Fast typing may get so far ahead of the server. Without contact, only one move waits. */
const MAX_WAITING = 12;

const keptToken = remembered("gallows.pupil");
/** The tokens of those who have handed the device on. Only the server keeps their names. */
const keptSharers = remembered("gallows.sharers");

/** A pupil who has played on this device, and may get it back. */
export interface Sharer {
  name: string;
  token: string;
}

function storedSharers(): { lesson: string; token: string }[] {
  return JSON.parse(keptSharers.get() ?? "[]");
}

function freshToken(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(4)),
    (n) => n.toString(36).padStart(7, "0"),
  )
    .join("");
}

/** Sends what a pupil does, in order, and each thing until it is answered. */
export class Device {
  readonly connection = new LiveFeed<Sent<PupilView>>("api/pupil");
  /** The last name that was used here, to offer in the next lesson. */
  name = "";
  #token = "";
  /** The sharers' names, by token. */
  readonly #names = new Map<string, string>();
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor() {
    this.#use(keptToken.get() ?? freshToken());
    this.#askForNames();
    // Another tab has handed the device on.
    addEventListener("storage", () => {
      this.#askForNames();
      const token = keptToken.get();
      if (!token || token === this.#token) return;
      [this.#token, this.name] = [token, ""];
      this.connection.listen(token);
    });
  }

  /** The earlier pupils of this lesson. */
  get sharers(): Sharer[] {
    return storedSharers()
      .filter(({ lesson, token }) =>
        lesson === this.connection.latest?.lesson && this.#names.has(token)
      )
      .map(({ token }) => ({ name: this.#names.get(token)!, token }));
  }

  /** Whether so many moves wait for the server that another must not be made. */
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

  /** Returns what the game says to it, if anything. */
  async move(turn: number, move: PupilMove): Promise<string | undefined> {
    const { connection } = this;
    const { lesson } = connection.latest!;
    return await this.#send(() => {
      return { kind: "move", lesson, turn, moves: connection.latest!.view.pupil?.moves ?? 0, move };
    });
  }

  async handOn(): Promise<void> {
    const token = this.#token;
    const { lesson, view: { pupil } } = this.connection.latest!;
    this.name = "";
    await this.#send(() => ({ kind: "leave" }));
    if (token !== this.#token) return;
    const others = storedSharers().filter((it) => it.lesson === lesson && it.token !== token);
    keptSharers.set(JSON.stringify(pupil ? [...others, { lesson, token }] : others));
    if (pupil) this.#names.set(token, pupil.name);
    this.#use(freshToken());
    this.connection.onChange();
  }

  /** Lets an earlier pupil go on where they were. */
  async handBack({ name, token }: Sharer): Promise<void> {
    this.name = name;
    this.#use(token);
    await this.#send(() => ({ kind: "return" }));
  }

  async #askForNames(): Promise<void> {
    for (const { token } of storedSharers().filter(({ token }) => !this.#names.has(token))) {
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

  /** The request is made when its turn comes, since a move names how many came before it. */
  #send(make: () => PupilRequest): Promise<string | undefined> {
    this.#waiting++;
    const answered = this.#last.then(() => this.#insist(make())).finally(() => this.#waiting--);
    this.#last = answered;
    return answered;
  }

  async #insist(request: PupilRequest): Promise<string | undefined> {
    for (const token = this.#token; token === this.#token; await pauseToRetry()) {
      try {
        return (await this.connection.send(request)).remark;
      } catch (failure) {
        if (!isRetryable(failure)) return (failure as Refused).message;
      }
    }
  }
}
