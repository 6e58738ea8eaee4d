// The state machine of one connection. An attempt counts once the name is sent. It is stored before
// the first board is sent, so that a crash gives no free look at the words, and again before the
// last result is sent.
import { CLOSE, type CloseReason } from "../../../../core/protocol/websocket.ts";
import type { Fault } from "../../../../core/run/run.ts";

/** Why an attempt ends early. A null fault means that the server ended it. */
export interface EarlyEnd {
  fault: Fault | null;
  close: CloseReason;
}

/** What an attempt is waiting for. */
export type AttemptState =
  | { kind: "awaitingName" }
  | { kind: "storingStart"; board: string }
  /**
   * The attempt ended while its first record was being stored, and that write must finish first.
   */
  | { kind: "endedWhileStarting"; ending: EarlyEnd }
  | { kind: "sendingList"; board: string }
  | { kind: "awaitingGuess" }
  | { kind: "sendingReply"; reply: string }
  | { kind: "storingResult"; lastReply: string }
  | { kind: "storingEarlyEnd"; ending: EarlyEnd }
  | { kind: "closing"; close: CloseReason; lastReply?: string }
  | { kind: "closed" };

/** What can happen to an attempt. */
export type AttemptEvent =
  /** The player has sent more, or has gone. */
  | { kind: "readable" }
  | { kind: "answered"; reply: string; isLast: boolean }
  | { kind: "sent" }
  | { kind: "stored" }
  | { kind: "notStored"; close: CloseReason }
  | { kind: "ended"; ending: EarlyEnd }
  /** Something threw. */
  | { kind: "crashed" }
  | { kind: "closed" };

const FINISHED: CloseReason = { code: CLOSE.normal, reason: "" };
const CRASHED: CloseReason = {
  code: CLOSE.serverError,
  reason: "The server had an internal error. Tell the organiser.",
};

/**
 * The state after `event`. If the event does not apply to the state, the same object is returned.
 */
export function nextState(state: AttemptState, event: AttemptEvent): AttemptState {
  if (state.kind === "closed") return state;
  if (state.kind === "closing") {
    return event.kind === "closed" || event.kind === "crashed" ? { kind: "closed" } : state;
  }
  if (event.kind === "crashed") return { kind: "closing", close: CRASHED };
  if (event.kind === "notStored") return { kind: "closing", close: event.close };

  switch (state.kind) {
    case "awaitingName":
      if (event.kind === "readable") return { kind: "awaitingName" };
      if (event.kind === "answered") return { kind: "storingStart", board: event.reply };
      if (event.kind === "ended") return { kind: "closing", close: event.ending.close };
      return state;
    case "storingStart":
      if (event.kind === "stored") return { kind: "sendingList", board: state.board };
      if (event.kind === "ended") return { kind: "endedWhileStarting", ending: event.ending };
      return state;
    case "endedWhileStarting":
      return event.kind === "stored" ? { kind: "storingEarlyEnd", ending: state.ending } : state;
    case "sendingList":
    case "sendingReply":
      if (event.kind === "sent") return { kind: "awaitingGuess" };
      if (event.kind === "ended") return { kind: "storingEarlyEnd", ending: event.ending };
      return state;
    case "awaitingGuess":
      if (event.kind === "readable") return { kind: "awaitingGuess" };
      if (event.kind === "ended") return { kind: "storingEarlyEnd", ending: event.ending };
      if (event.kind !== "answered") return state;
      return event.isLast
        ? { kind: "storingResult", lastReply: event.reply }
        : { kind: "sendingReply", reply: event.reply };
    case "storingResult":
      // Every game has been played, so nothing can end it early any more.
      if (event.kind !== "stored") return state;
      return { kind: "closing", close: FINISHED, lastReply: state.lastReply };
    case "storingEarlyEnd":
      return event.kind === "stored" ? { kind: "closing", close: state.ending.close } : state;
  }
}

/**
 * Whether the server is waiting for the player. `blocked`: sending waits for the player to read.
 */
export function isPlayersTurn({ kind }: AttemptState, blocked: boolean): boolean {
  if (kind === "sendingList" || kind === "sendingReply") return blocked;
  return kind === "awaitingName" || kind === "awaitingGuess";
}
