import { type FaultKind, isComplete, type Plan, type Run, totalsOf } from "../game/run.ts";
import { counted, quote } from "../game/text.ts";
import { UserError } from "../game/user_error.ts";
import { Exchange } from "../io/exchange.ts";
import { carry } from "../io/link.ts";
import { Pulse } from "../io/pulse.ts";
import { saveScoreData } from "../io/save_score_data.ts";
import { type Expiry, Watchdog } from "../io/watchdog.ts";
import { briefFault, makeFault, type Scene } from "../referee/fault.ts";
import { makeGreeting } from "../referee/protocol.ts";
import type { TurnListener } from "../referee/transcript.ts";
import { makeScoreData, makeSummaryLine } from "../report/summary.ts";
import type { Seat } from "./admission.ts";
import { type Contest, planAttempt } from "./contest.ts";
import type { Leaderboard } from "./leaderboard.ts";
import { CLOSE, MAX_INCOMING_BYTES, type Peer } from "./peer.ts";
import type { Results } from "./results.ts";

/** What all of a server's attempts share. */
export interface Venue {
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
type Farewell = readonly [code: number, reason: string];

const BEFORE_NAME: Scene = { phase: "name", word: null, recent: [], unfinished: "" };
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
  readonly pulse: Pulse = new Pulse();
  /** Set once the attempt counts. */
  player: string | undefined;
  readonly #venue: Venue;
  readonly #peer: Peer;
  readonly #seat: Seat;
  readonly #calledOff = Promise.withResolvers<undefined>();
  #game: { plan: Plan; exchange: Exchange } | undefined;
  #path = "";
  /** The write in progress, if there is one. The player's clock stops meanwhile. */
  #storing: Promise<void> | undefined;
  /** Set when the server is the one who ends the attempt. */
  #farewell: Farewell | undefined;

  constructor(venue: Venue, peer: Peer, seat: Seat) {
    this.#venue = venue;
    this.#peer = peer;
    this.#seat = seat;
  }

  /** Ends the attempt early, with no fault of the player's. */
  callOff(code: number, reason: string): void {
    this.#farewell ??= [code, reason];
    this.pulse.stop();
    this.#calledOff.resolve(undefined);
  }

  /** Plays, stores the result, and closes the socket. */
  async run(): Promise<void> {
    const { timeouts } = this.#venue.contest;
    const { inbox } = this.#peer;
    // A flood cannot wait for the disk: until it is closed, nothing else gets a turn.
    const floodClosed = inbox.ended.then(async () => {
      if (!inbox.overflowed) return;
      this.#seat.leave();
      await this.#peer.close(CLOSE.tooBig, briefFault("flooding", BEFORE_NAME, INPUT_LIMIT));
    });
    const isExcused = (): boolean => this.#storing !== undefined;
    const watchdog = new Watchdog(this.pulse, { timeouts, isExcused, tickMs: 200 });
    const expiry = await Promise.race([watchdog.expired, this.#play(), this.#calledOff.promise]);
    watchdog.stop();
    this.pulse.stop();
    await this.#storing;
    const farewell = await this.#conclude(expiry);
    this.#seat.leave();
    await (inbox.overflowed ? floodClosed : this.#peer.close(...farewell));
  }

  async #play(): Promise<undefined> {
    const { contest, dictionary, listener } = this.#venue;
    const peer = this.#peer;
    await peer.opened;
    if (peer.batched) await peer.send(makeGreeting(contest.count));
    await peer.inbox.ready(); // An idle connection is not dealt any words.
    if (this.pulse.stopped) return;
    const plan = planAttempt(contest);
    const script = { dictionary, words: plan.words, rules: plan.rules };
    const exchange = new Exchange(script, this.pulse, listener, this.#seat.player);
    this.#game = { plan, exchange };
    await carry(exchange, { read: () => peer.inbox.read(), write: (reply) => this.#reply(reply) });
  }

  async #reply(reply: string): Promise<void> {
    const first = this.pulse.turns === 1;
    if (first || this.#allPlayed) {
      await (this.#storing = first ? this.#begin() : this.#finish(this.#record()));
      this.#storing = undefined;
    }
    if (!this.#farewell) await this.#peer.send(reply);
  }

  get #allPlayed(): boolean {
    return this.pulse.games === this.#venue.contest.count;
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
    const refusal = this.#seat.start(run.player);
    if (refusal) return this.callOff(CLOSE.policy, refusal.reason);
    this.#path = this.#venue.results.newPath(run.player);
    if (await this.#store(run)) this.player = run.player;
    else this.#venue.board.countAttempt(run.player, -1);
  }

  async #finish(run: Run): Promise<void> {
    const { board, log } = this.#venue;
    const stored = await this.#store(run);
    if (stored) board.record(run);
    const ending = `${run.fault?.kind ?? "stopped"} after ${counted(run.games.length, "game")}`;
    const remark = !stored ? " (NOT STORED)" : isComplete(run) ? "" : ` (unfinished: ${ending})`;
    log(`${quote(run.player)}: ${makeSummaryLine(totalsOf(run))}${remark}`);
    if (!this.#venue.saveScoreData) return;
    await this.#reporting(() => saveScoreData(run.player, makeScoreData(run.games)));
  }

  async #store(run: Run): Promise<boolean> {
    const failure = await this.#reporting(() => this.#venue.results.store(this.#path, run));
    if (failure === undefined) return true;
    const cause = failure.message.includes("disk is full") ? ": its disk is full" : "";
    this.callOff(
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
      this.#venue.log(`gallows: ${error.message}`);
      return error;
    }
  }

  /** Stores an attempt that ended early, and says how to close. */
  async #conclude(expiry: Expiry | undefined): Promise<Farewell> {
    if (this.#allPlayed && (this.#farewell || !expiry)) return this.#farewell ?? [CLOSE.normal, ""];
    const { scene = BEFORE_NAME, problem } = this.#game?.exchange.report() ?? {};
    const { overflowed } = this.#peer.inbox;
    const kind = problem ?? (overflowed ? "flooding" : expiry?.kind ?? "disconnected");
    const listWithheld = this.#venue.contest.skipDictionary;
    const evidence = { listWithheld, seconds: expiry?.seconds, ...INPUT_LIMIT };
    const fault = this.#farewell ? null : makeFault(kind, scene, evidence);
    if (this.player !== undefined && !this.#allPlayed) {
      await this.#finish({ ...this.#record(), fault });
    }
    return this.#farewell ?? [CLOSE_CODES[kind] ?? CLOSE.policy, briefFault(kind, scene, evidence)];
  }
}
