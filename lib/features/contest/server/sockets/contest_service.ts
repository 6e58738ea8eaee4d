// The interface between the sockets and a contest. The sockets know nothing of rankings or storage.
import type { Plan, Run } from "../../../../core/run/run.ts";
import type { Refusal } from "../../../../site/http.ts";
import type { Contest } from "../../round/settings.ts";

/** Why an attempt cannot go on. `reason` is for the player. */
export interface Failure {
  kind: "refused" | "not-stored";
  reason: string;
}

/** One admitted connection's place in the contest. */
export interface Seat {
  /** The listed name, if there is a list of players. */
  readonly player: string | undefined;
  /** Draws the words. */
  plan(): Plan;
  /**
   * Counts the attempt and stores its first record, which must come before the first board is
   * sent. From then on it is listed as playing, with the finished games that `progress` counts.
   * The deadline applies to `namedAt`, the time at which the player sent its name.
   */
  begin(
    run: Run,
    progress: { readonly games: number },
    namedAt: number,
  ): Promise<Failure | undefined>;
  /**
   * Stores and ranks an attempt that has begun, which must come before the last result is sent.
   * A run that is incomplete and has no fault was ended by the server, and is given back.
   */
  finish(run: Run): Promise<Failure | undefined>;
  /** Releases the seat, however the connection ended. It may be called more than once. */
  leave(): void;
}

/** A contest, as the sockets see it. */
export interface ContestService {
  readonly contest: Contest;
  /**
   * Admits or refuses a request before its upgrade. `busy` is set if the server has no capacity.
   */
  admit(request: Request, busy: Refusal | undefined): Seat | Refusal;
}
