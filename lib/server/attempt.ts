import type { Slot } from "../contest/admission.ts";
import type { Contest } from "../contest/contest.ts";
import type { Leaderboard } from "../contest/leaderboard.ts";
import { briefFault, classifyFault, type DialogueState, makeFault } from "../protocol/fault.ts";
import { makeGreeting } from "../protocol/protocol.ts";
import type { TurnListener } from "../protocol/transcript.ts";
import { makeScoreData, makeSummaryLine } from "../report/summary.ts";
import { type FaultKind, isComplete, type Plan, type Run, totalsOf } from "../run/run.ts";
import { Exchange } from "../runner/exchange.ts";
import { playExchange } from "../runner/link.ts";
import { Progress } from "../runner/progress.ts";
import { type Expiry, Watchdog } from "../runner/watchdog.ts";
import { saveScoreData } from "../storage/save_score_data.ts";
import { counted, quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { CLOSE, MAX_INCOMING_BYTES, type Peer } from "./peer.ts";
import { planAttempt } from "./plan_attempt.ts";
import type { Results } from "./results.ts";

/** What all of a server's attempts share. */
export interface ContestContext {
  contest: Contest;
  /** The list as it is sent. */
  dictionary: string;
  board: Leaderboard;
  results: Results;
  saveScoreData: boolean;
  listener?: TurnListener;
  /** Tells the operator. */
  log(line: string): void;
}

/** How a connection is to be closed. */
type CloseReason = readonly [code: number, reason: string];

const BEFORE_NAME: DialogueState = { phase: "name", word: null, recent: [], unfinished: "" };
const INPUT_LIMIT = { maxBytes: MAX_INCOMING_BYTES };
const CLOSE_CODES: Partial<Record<FaultKind, number>> = {
  "line-too-long": CLOSE.tooBig,
  "bad-encoding": CLOSE.badData,
};

/**
 * One connection's run. It counts from the name on, and is stored before the first board is sent,
 * so that no crash can give a free look at the words. The record is replaced when the run ends.
 */
export class Attempt {
  readonly progress: Progress = new Progress();
  /** Set once the attempt counts. */
  player: string | undefined;
  readonly #context: ContestContext;
  readonly #peer: Peer;
  readonly #slot: Slot;
  readonly #cancelled = Promise.withResolvers<undefined>();
  #game: { plan: Plan; exchange: Exchange } | undefined;
  #path = "";
  /** The write in progress, if there is one. The player's clock stops meanwhile. */
  #storing: Promise<void> | undefined;
  /** Set when the server is the one who ends the attempt. */
  #closeReason: CloseReason | undefined;

  constructor(context: ContestContext, peer: Peer, slot: Slot) {
    this.#context = context;
    this.#peer = peer;
    this.#slot = slot;
  }

  /** Ends the attempt early, with no fault of the player's. */
  cancel(code: number, reason: string): void {
    this.#closeReason ??= [code, reason];
    this.progress.stop();
    this.#cancelled.resolve(undefined);
  }

  /** Plays, stores the result, and closes the socket. */
  async run(): Promise<void> {
    const { timeouts } = this.#context.contest;
    const { inbox } = this.#peer;
    // A flood cannot wait for the disk: until it is closed, nothing else gets a turn.
    const floodClosed = inbox.ended.then(async () => {
      if (!inbox.overflowed) return;
      this.#slot.leave();
      await this.#peer.close(CLOSE.tooBig, briefFault("flooding", BEFORE_NAME, INPUT_LIMIT));
    });
    const isPaused = (): boolean => this.#storing !== undefined;
    const watchdog = new Watchdog(this.progress, { timeouts, isPaused, tickMs: 200 });
    const expiry = await Promise.race([watchdog.expired, this.#play(), this.#cancelled.promise]);
    watchdog.stop();
    this.progress.stop();
    await this.#storing;
    const closeReason = await this.#conclude(expiry);
    this.#slot.leave();
    await (inbox.overflowed ? floodClosed : this.#peer.close(...closeReason));
  }

  async #play(): Promise<undefined> {
    const { contest, dictionary, listener } = this.#context;
    const peer = this.#peer;
    await peer.opened;
    if (peer.batched) await peer.send(makeGreeting(contest.count));
    await peer.inbox.ready(); // An idle connection is not dealt any words.
    if (this.progress.stopped) return;
    const plan = planAttempt(contest);
    const script = { dictionary, words: plan.words, rules: plan.rules };
    const exchange = new Exchange(script, this.progress, listener, this.#slot.player);
    this.#game = { plan, exchange };
    await playExchange(exchange, {
      read: () => peer.inbox.read(),
      write: (reply) => this.#reply(reply),
    });
  }

  async #reply(reply: string): Promise<void> {
    const first = this.progress.turns === 1;
    if (first || this.#allPlayed) {
      await (this.#storing = first ? this.#begin() : this.#finish(this.#record()));
      this.#storing = undefined;
    }
    if (!this.#closeReason) await this.#peer.send(reply);
  }

  get #allPlayed(): boolean {
    return this.progress.games === this.#context.contest.count;
  }

  #record(): Run {
    const { plan, exchange } = this.#game!;
    const { player, games, times } = exchange.report();
    return {
      ...plan,
      player: player.normalize("NFC"),
      games,
      times,
      fault: null,
      command: [],
      jobs: 1,
    };
  }

  async #begin(): Promise<void> {
    const run = this.#record();
    const refusal = this.#slot.start(run.player);
    if (refusal) return this.cancel(CLOSE.policy, refusal.reason);
    this.#path = this.#context.results.newPath(run.player);
    if (await this.#store(run)) this.player = run.player;
    else this.#context.board.countAttempt(run.player, -1);
  }

  async #finish(run: Run): Promise<void> {
    const { board, log } = this.#context;
    const stored = await this.#store(run);
    if (stored) board.record(run);
    const ending = `${run.fault?.kind ?? "stopped"} after ${counted(run.games.length, "game")}`;
    const remark = !stored ? " (NOT STORED)" : isComplete(run) ? "" : ` (unfinished: ${ending})`;
    log(`${quote(run.player)}: ${makeSummaryLine(totalsOf(run))}${remark}`);
    if (!this.#context.saveScoreData) return;
    await this.#reporting(() => saveScoreData(run.player, makeScoreData(run.games)));
  }

  async #store(run: Run): Promise<boolean> {
    const failure = await this.#reporting(() => this.#context.results.store(this.#path, run));
    if (failure === undefined) return true;
    const cause = failure.message.includes("disk is full") ? ": its disk is full" : "";
    this.cancel(
      CLOSE.serverError,
      `The server could not store this run${cause}. Tell the organiser.`,
    );
    return false;
  }

  /** Tells the operator of a write that fails, and returns the error. */
  async #reporting(write: () => unknown): Promise<UserError | undefined> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#context.log(`gallows: ${error.message}`);
      return error;
    }
  }

  /** Stores an attempt that ended early, and says how to close. */
  async #conclude(expiry: Expiry | undefined): Promise<CloseReason> {
    if (this.#allPlayed && (this.#closeReason || !expiry)) {
      return this.#closeReason ?? [CLOSE.normal, ""];
    }
    const { state = BEFORE_NAME, problem } = this.#game?.exchange.report() ?? {};
    const { overflowed } = this.#peer.inbox;
    const kind = classifyFault({ problem, flooded: overflowed, expiry, overSocket: true });
    const listWithheld = this.#context.contest.terms.skipDictionary;
    const evidence = { listWithheld, seconds: expiry?.seconds, ...INPUT_LIMIT };
    const fault = this.#closeReason ? null : makeFault(kind, state, evidence);
    if (this.player !== undefined && !this.#allPlayed) {
      await this.#finish({ ...this.#record(), fault });
    }
    return this.#closeReason ??
      [CLOSE_CODES[kind] ?? CLOSE.policy, briefFault(kind, state, evidence)];
  }
}
