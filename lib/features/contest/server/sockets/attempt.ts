import {
  briefFault,
  classifyFault,
  type DialogueState,
  makeFault,
} from "../../../../core/protocol/fault.ts";
import type { TurnListener } from "../../../../core/protocol/transcript.ts";
import { CLOSE, type CloseReason, makeGreeting } from "../../../../core/protocol/websocket.ts";
import type { Fault, FaultKind, Plan, Run } from "../../../../core/run/run.ts";
import type { Clock } from "../../../../platform/clock.ts";
import { Exchange } from "../../../../runner/exchange.ts";
import { Progress } from "../../../../runner/progress.ts";
import { type Expiry, Watchdog } from "../../../../runner/watchdog.ts";
import type { Casing } from "../../../../text/casing.ts";
import type { Contest } from "../../round/settings.ts";
import {
  type AttemptEvent,
  type AttemptState,
  type EarlyEnd,
  isPlayersTurn,
  nextState,
} from "./attempt_state.ts";
import type { Failure, Seat } from "./contest_service.ts";
import type { Arrivals } from "./pacing.ts";
import { type ListMessages, MAX_INCOMING_BYTES, type Peer } from "./peer.ts";

/** What all of a server's attempts share. */
export interface AttemptContext {
  contest: Pick<Contest, "terms" | "count" | "timeouts">;
  list: ListMessages;
  arrivals: Pick<Arrivals, "burstEnd">;
  casing: Casing;
  clock: Clock;
  listener?: TurnListener;
  /** Reports a bug in one attempt, which must not end the other attempts. */
  onBug(error: unknown): void;
}

/**
 * A player's time is counted in ticks, not by the wall clock. Sockets are read between any two
 * ticks, so an overloaded server slows the clock instead of timing out a player who has answered.
 */
const TICK_MS = 100;
const BEFORE_NAME: DialogueState = { phase: "name", word: null, recent: [], unfinished: "" };
const CLOSE_CODES: Partial<Record<FaultKind, number>> = {
  "line-too-long": CLOSE.tooBig,
  "flooding": CLOSE.tooBig,
  "bad-encoding": CLOSE.badData,
};

function storedEvent(failure: Failure | undefined): AttemptEvent {
  if (!failure) return { kind: "stored" };
  const code = failure.kind === "refused" ? CLOSE.policy : CLOSE.serverError;
  return { kind: "notStored", close: { code, reason: failure.reason } };
}

/**
 * Runs one connection's attempt, through the states in attempt_state.ts. The constructor starts it.
 */
export class Attempt {
  /** Resolves once the record is stored, and the timer, seat and socket are released. */
  readonly closed: Promise<void>;
  readonly #context: AttemptContext;
  readonly #peer: Peer;
  readonly #seat: Seat;
  readonly #progress = new Progress();
  readonly #watchdog: Watchdog;
  readonly #done = Promise.withResolvers<void>();
  #state: AttemptState = { kind: "awaitingName" };
  /** Set by the first message: an idle connection is not dealt any words. */
  #game: { plan: Plan; exchange: Exchange } | undefined;

  constructor(context: AttemptContext, peer: Peer, seat: Seat) {
    this.#context = context;
    this.#peer = peer;
    this.#seat = seat;
    this.closed = this.#done.promise;
    this.#watchdog = new Watchdog(this.#progress, {
      timeouts: context.contest.timeouts,
      isPaused: () => !isPlayersTurn(this.#state, peer.blocked),
      clock: context.clock,
      tickMs: TICK_MS,
      maxGapMs: TICK_MS,
    });
    this.#when(this.#watchdog.expired, (expiry) => this.#faultEvent(expiry));
    const { inbox } = peer.socket;
    this.#when(inbox.ended, () => inbox.overflowed ? this.#closeFlooder() : undefined);
    inbox.onReadable = () => this.#handle(() => ({ kind: "readable" }));
    this.#handle(() => this.#greet());
  }

  /** Whether the player has yet to send its name, so that no attempt has been used. */
  get isNameless(): boolean {
    return this.#state.kind === "awaitingName";
  }

  /** Ends the attempt early, with no fault of the player's. */
  cancel(close: CloseReason): void {
    this.#handle(() => ({ kind: "ended", ending: { fault: null, close } }));
  }

  /** Handles the event that `cause` returns, and any events that follow from it synchronously. */
  #handle(cause: () => AttemptEvent | undefined): void {
    try {
      for (let event = cause(); event;) {
        const before = this.#state;
        this.#state = nextState(before, event);
        event = this.#state === before ? undefined : this.#enter(this.#state);
      }
    } catch (error) {
      this.#crash(error);
    }
  }

  /** Handles an event when `work` resolves. */
  #when<T>(work: Promise<T>, toEvent: (result: T) => AttemptEvent | undefined): undefined {
    work.then((result) => this.#handle(() => toEvent(result)), (error) => this.#crash(error));
  }

  #crash(error: unknown): void {
    this.#handle(() => ({ kind: "crashed" }));
    this.#context.onBug(error);
  }

  /** Starts a state's work. If it finishes synchronously, returns the resulting event. */
  #enter(state: AttemptState): AttemptEvent | undefined {
    const peer = this.#peer;
    switch (state.kind) {
      case "endedWhileStarting":
        return undefined;
      case "awaitingName":
      case "awaitingGuess":
        return this.#answer();
      case "storingStart":
        return this.#when(this.#begin(), storedEvent);
      case "sendingList":
        return this.#sent(peer.sendAll(this.#context.list.firstReply(state.board, peer.isBatched)));
      case "sendingReply":
        return this.#sent(peer.send(state.reply));
      case "storingResult":
        return this.#when(this.#seat.finish(this.#record(null)), storedEvent);
      case "storingEarlyEnd":
        return this.#when(this.#seat.finish(this.#record(state.ending.fault)), storedEvent);
      case "closing":
        if (state.lastReply) peer.sendNow(state.lastReply);
        // Release the seat before closing, so that the player can reconnect at once.
        this.#release();
        return this.#when(peer.socket.close(state.close), () => ({ kind: "closed" }));
      case "closed":
        this.#done.resolve();
        peer.socket.drop();
        this.#release();
        return undefined;
    }
  }

  /** Starting an attempt costs more than a handshake, so during a burst the handshakes go first. */
  async #begin(): Promise<Failure | undefined> {
    const namedAt = Date.now();
    const { burstEnd } = this.#context.arrivals;
    if (burstEnd) await burstEnd;
    return this.#seat.begin(this.#record(null), this.#progress, namedAt);
  }

  #release(): void {
    this.#watchdog.stop();
    this.#progress.stop();
    this.#seat.leave();
  }

  #greet(): undefined {
    const { count: games, terms } = this.#context.contest;
    const greeting = { games, terms, player: this.#seat.player };
    if (this.#peer.isBatched) this.#peer.sendNow(makeGreeting(greeting));
  }

  /** Answers the player's next line, if a whole one has come. */
  #answer(): AttemptEvent | undefined {
    while (true) {
      const reply = this.#game?.exchange.nextReply();
      if (reply !== undefined) {
        const isLast = this.#progress.games === this.#context.contest.count;
        return { kind: "answered", reply, isLast };
      }
      if (this.#game?.exchange.over) return this.#faultEvent();
      const message = this.#peer.socket.inbox.take();
      if (message === undefined) return undefined;
      if (message === null) return this.#faultEvent();
      this.#game ??= this.#deal();
      this.#game.exchange.receive(message);
    }
  }

  /** Draws the words. The exchange gets no list, since it would copy it into its first reply. */
  #deal(): { plan: Plan; exchange: Exchange } {
    const { listener, list, casing } = this.#context;
    const plan = this.#seat.plan();
    const script = { dictionary: "", words: plan.words, rules: plan.rules, casing };
    const withList: TurnListener | undefined = listener &&
      ((line, reply) => listener(line, this.#progress.turns === 1 ? list.text + reply : reply));
    return { plan, exchange: new Exchange(script, this.#progress, withList, this.#seat.player) };
  }

  /** Restarts the player's answer timer once a reply is sent: after `sending`, or else at once. */
  #sent(sending: Promise<void> | undefined): AttemptEvent | undefined {
    if (sending) return this.#when(sending, () => this.#sent(undefined));
    this.#progress.replied();
    this.#game!.exchange.restartClock();
    return { kind: "sent" };
  }

  #record(fault: Fault | null): Run {
    const { plan, exchange } = this.#game!;
    const { player, games, times } = exchange.report();
    return { ...plan, player: player.normalize("NFC"), games, times, fault, command: [], jobs: 1 };
  }

  #faultEvent(expiry?: Expiry): { kind: "ended"; ending: EarlyEnd } {
    const { state = BEFORE_NAME, problem } = this.#game?.exchange.report() ?? {};
    const flooded = this.#peer.socket.inbox.overflowed;
    const kind = classifyFault({ problem, flooded, expiry, overSocket: true });
    const listWithheld = this.#context.contest.terms.skipDictionary;
    const evidence = { listWithheld, seconds: expiry?.seconds, maxBytes: MAX_INCOMING_BYTES };
    const code = CLOSE_CODES[kind] ?? CLOSE.policy;
    const close = { code, reason: briefFault(kind, state, evidence) };
    return { kind: "ended", ending: { fault: makeFault(kind, state, evidence), close } };
  }

  /**
   * Closes a flooding socket before the record is stored, since its messages starve all other work.
   */
  #closeFlooder(): AttemptEvent {
    const event = this.#faultEvent();
    this.#when(this.#peer.socket.close(event.ending.close), () => undefined);
    return event;
  }
}
