import { saveScoreData } from "../../../cli/outputs.ts";
import { Random } from "../../../core/random.ts";
import type { Plan, Run } from "../../../core/run/run.ts";
import { makeScoreData, makeSummaryLine } from "../../../core/run/summary.ts";
import { drawWords } from "../../../core/word_list.ts";
import { DiskFullError } from "../../../platform/files.ts";
import { counted, quote } from "../../../text/text.ts";
import { type AttemptSummary, summarise } from "../round/attempt_summary.ts";
import type { Contest } from "../round/settings.ts";
import type { Slot } from "./admission.ts";
import { type ContestContext, type JudgeQueue, loggingFailure } from "./judging.ts";
import type { Failure, Seat } from "./sockets/contest_service.ts";

/** The progress of each running attempt, by record name. */
export type RunsInProgress = Map<string, { player: string; progress: { readonly games: number } }>;

/** What all of a contest's seats share. */
export interface SeatContext extends ContestContext {
  running: RunsInProgress;
  judging: JudgeQueue;
  saveScoreData: boolean;
}

function remarkOn({ status, fault, games }: AttemptSummary): string {
  if (status === "finished") return "";
  const givenBack = status === "given-back" ? "; the attempt is given back" : "";
  return ` (unfinished: ${fault ?? "stopped"} after ${counted(games, "game")}${givenBack})`;
}

/** Counts, stores and ranks one connection's attempt. */
export class ContestSeat implements Seat {
  readonly player: string | undefined;
  readonly #context: SeatContext;
  readonly #slot: Slot;
  /** While the attempt runs, its summary as stored on disk, which a restart would give back. */
  #onDisk: AttemptSummary | undefined;

  constructor(context: SeatContext, slot: Slot) {
    this.player = slot.player;
    this.#context = context;
    this.#slot = slot;
  }

  plan(): Plan {
    return planAttempt(this.#context.contest);
  }

  async begin(
    run: Run,
    progress: { readonly games: number },
    namedAt: number,
  ): Promise<Failure | undefined> {
    const { round, folder, running } = this.#context;
    const refusal = this.#slot.start(run.player, namedAt);
    if (refusal) return { kind: "refused", reason: refusal.reason };
    const attempt = summarise(folder.newRecord(run.player), run);
    // Count it before the write, or two connections could both take a player's last attempt.
    round.put({ ...attempt, status: "playing" });
    const failure = await this.#store(attempt.record, run);
    if (failure) round.remove(attempt);
    else {
      this.#onDisk = attempt;
      running.set(attempt.record, { player: run.player, progress });
    }
    return failure;
  }

  async finish(run: Run): Promise<Failure | undefined> {
    const context = this.#context;
    const begun = this.#onDisk!;
    this.#onDisk = undefined;
    const attempt = summarise(begun.record, run);
    const failure = await this.#store(attempt.record, run);
    this.#end(failure ? begun : attempt);
    const remark = failure ? " (NOT STORED); the attempt is given back" : remarkOn(attempt);
    context.log(`${quote(run.player)}: ${makeSummaryLine(attempt.totals)}${remark}`);
    if (context.saveScoreData) {
      await loggingFailure(context, () => saveScoreData(run.player, makeScoreData(run.games)));
    }
    return failure;
  }

  leave(): void {
    this.#slot.leave();
    if (this.#onDisk) this.#end(this.#onDisk);
    this.#onDisk = undefined;
  }

  #end(attempt: AttemptSummary): void {
    const { round, running, judging } = this.#context;
    running.delete(attempt.record);
    round.put(attempt);
    judging.add(attempt);
  }

  async #store(record: string, run: Run): Promise<Failure | undefined> {
    const context = this.#context;
    const admittedByToken = this.player !== undefined;
    const error = await loggingFailure(
      context,
      () => context.folder.store(record, { ...run, admittedByToken }),
    );
    if (!error) return undefined;
    const cause = error instanceof DiskFullError ? ": its disk is full" : "";
    const reason = `The server could not store this run${cause}. Tell the organiser. ` +
      "The attempt is given back.";
    return { kind: "not-stored", reason };
  }
}

/** Draws from the system's generator, since a Mersenne Twister can be predicted from its output. */
class SecretRandom extends Random {
  readonly #pool = new Uint32Array(256);
  #left = 0;

  protected override next(): number {
    if (this.#left === 0) this.#left = crypto.getRandomValues(this.#pool).length;
    return this.#pool[--this.#left];
  }
}

/** The words for one attempt. They are always shuffled: the list's order would give them away. */
export function planAttempt({ terms, secrets, count, seed }: Contest): Plan {
  const words = seed === undefined
    ? new SecretRandom(0n).sample(secrets, count)
    : drawWords(secrets, count, seed);
  return { ...terms, seed: seed?.toString() ?? null, words };
}
