/** The WebSocket close codes in use. */
export const CLOSE = {
  normal: 1000,
  goingAway: 1001,
  /** Never sent: it stands for a close frame that had no code. */
  noCode: 1005,
  badData: 1007,
  /** A time limit ran out, or the name was refused. */
  policy: 1008,
  tooBig: 1009,
  serverError: 1011,
} as const;

/** How a connection is closed. */
export interface CloseReason {
  code: number;
  reason: string;
}
