// A pupil's device. It keeps nothing but a token, by which the server knows who is at it.
import type { PupilMove } from "../../play/lesson/journal.ts";
import type { PupilRequest } from "../../play/lesson/messages.ts";
import type { PupilView } from "../../play/lesson/views.ts";
import { isPassing, LessonConnection, pauseToRetry } from "../lesson/connection.ts";
import { remembered } from "../ui/browser.ts";
import type { Refused } from "../ui/live.tsx";

/** Fast typing may get so far ahead of the server. Without contact, only one move waits. */
const MAX_WAITING = 12;

const keptToken = remembered("gallows.pupil");

function freshToken(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(4)),
    (n) => n.toString(36).padStart(7, "0"),
  )
    .join("");
}

/** Sends what a pupil does, in order, and each thing until it is answered. */
export class Device {
  readonly connection = new LessonConnection<PupilView>("api/pupil");
  /** The last name that was used here, to offer in the next lesson. It is never stored. */
  name = "";
  #token = "";
  /** The token from before "Next pupil", until that pupil has joined. */
  #previous: string | undefined;
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor() {
    this.#use(keptToken.get() ?? freshToken());
    // Another tab has handed the device on.
    addEventListener("storage", () => {
      const token = keptToken.get();
      if (!token || token === this.#token) return;
      [this.#token, this.name] = [token, ""];
      this.connection.listen(token);
    });
  }

  get canGoBack(): boolean {
    return this.#previous !== undefined;
  }

  /** Returns the reason, if the server refuses. */
  async join(name: string): Promise<string | undefined> {
    const refusal = await this.#send(() => ({ kind: "join", name }));
    if (refusal) return refusal;
    [this.name, this.#previous] = [name, undefined];
    this.connection.listen();
  }

  /** Returns what the game says to it, if anything. */
  async move(turn: number, move: PupilMove): Promise<string | undefined> {
    const { connection } = this;
    if (this.#waiting >= (connection.failure ? 1 : MAX_WAITING)) return undefined;
    const { lesson } = connection.latest!;
    return await this.#send(() => {
      return { kind: "move", lesson, turn, moves: connection.latest!.view.pupil?.moves ?? 0, move };
    });
  }

  async handOn(): Promise<void> {
    const token = this.#token;
    const hasJoined = this.connection.latest?.view.pupil !== undefined;
    this.name = "";
    await this.#send(() => ({ kind: "leave" }));
    if (token !== this.#token) return;
    this.#previous = hasJoined ? token : undefined;
    this.#use(freshToken());
    this.connection.onChange();
  }

  /** Takes "Next pupil" back. */
  async goBack(): Promise<void> {
    if (this.#previous === undefined) return;
    this.#use(this.#previous);
    this.#previous = undefined;
    await this.#send(() => ({ kind: "return" }));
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
        if (!isPassing(failure)) return (failure as Refused).message;
      }
    }
  }
}
