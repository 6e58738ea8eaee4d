import { Admission, type Refusal } from "../contest/admission.ts";
import type { Contest } from "../contest/contest.ts";
import type { Leaderboard } from "../contest/leaderboard.ts";
import { makeScoreData, makeSummaryLine } from "../report/summary.ts";
import { isComplete, type Run, totalsOf } from "../run/run.ts";
import { saveScoreData } from "../storage/save_score_data.ts";
import { counted, printable, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import type { ContestService, Entry, Failure } from "./contest_service.ts";
import { planAttempt } from "./plan_attempt.ts";
import type { Results } from "./results.ts";
import { route } from "./routes.ts";

/** What a contest is made of. */
export interface ContestParts {
  contest: Contest;
  board: Leaderboard;
  results: Results;
  saveScoreData: boolean;
  /** Tells the operator. */
  log(line: string): void;
}

/** A contest while its server runs. */
export class LiveContest implements ContestService {
  /** A built-in solver's score on the same terms, once it is known. */
  reference: { name: string; score: number } | null = null;
  readonly contest: Contest;
  readonly #parts: ContestParts;
  readonly #admission: Admission;
  readonly #running = new Map<Entry, { player: string; progress: { readonly games: number } }>();

  constructor(parts: ContestParts) {
    this.contest = parts.contest;
    this.#parts = parts;
    this.#admission = new Admission(parts.contest, parts.board, Infinity);
  }

  admit(request: Request, busy: Refusal | undefined): Entry | Refusal {
    const refusal = this.#check(request, busy);
    if (refusal) return refusal;
    const { board, results } = this.#parts;
    const slot = this.#admission.slot(request);
    let path = "";
    const entry: Entry = {
      player: slot.player,
      plan: () => planAttempt(this.contest),
      begin: async (run, progress) => {
        const refusal = slot.start(run.player);
        if (refusal) return { kind: "refused", reason: refusal.reason };
        path = results.newPath(run.player);
        const failure = await this.#store(path, run);
        if (failure) board.countAttempt(run.player, -1);
        else this.#running.set(entry, { player: run.player, progress });
        return failure;
      },
      finish: (run) => this.#finish(path, run).finally(() => this.#running.delete(entry)),
      leave: () => {
        this.#running.delete(entry);
        slot.leave();
      },
    };
    return entry;
  }

  answer(request: Request, busy: Refusal | undefined): Response {
    return route(request, {
      leaderboard: () => this.#leaderboard(),
      check: (request) => this.#check(request, busy),
    });
  }

  #check(request: Request, busy: Refusal | undefined): Refusal | undefined {
    return this.#admission.check(request) ?? busy;
  }

  async #finish(path: string, run: Run): Promise<Failure | undefined> {
    const { board, log } = this.#parts;
    const failure = await this.#store(path, run);
    if (!failure) board.record(run);
    const ending = `${run.fault?.kind ?? "stopped"} after ${counted(run.games.length, "game")}`;
    const remark = failure ? " (NOT STORED)" : isComplete(run) ? "" : ` (unfinished: ${ending})`;
    log(`${quote(run.player)}: ${makeSummaryLine(totalsOf(run))}${remark}`);
    if (this.#parts.saveScoreData) {
      await this.#reporting(() => saveScoreData(run.player, makeScoreData(run.games)));
    }
    return failure;
  }

  async #store(path: string, run: Run): Promise<Failure | undefined> {
    const error = await this.#reporting(() => this.#parts.results.store(path, run));
    if (!error) return undefined;
    const cause = error.message.includes("disk is full") ? ": its disk is full" : "";
    const reason = `The server could not store this run${cause}. Tell the organiser.`;
    return { kind: "not-stored", reason };
  }

  async #reporting(write: () => unknown): Promise<UserError | undefined> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#parts.log(`gallows: ${error.message}`);
      return error;
    }
  }

  #leaderboard(): unknown {
    const { contest, board } = this.#parts;
    return {
      ...board.table(),
      running: [...this.#running.values()].map(({ player, progress }) => ({
        player: printable(player),
        games: progress.games,
      })),
      reference: this.reference,
      contest: {
        list: printable(contest.terms.list.name),
        listSize: contest.secrets.length,
        games: contest.count,
        attempts: contest.attempts ?? null,
        needsToken: contest.players !== undefined,
      },
    };
  }
}
