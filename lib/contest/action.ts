/** Something that the organiser can do. A grant's `count` is negative if it takes one back. */
export type Action =
  | { kind: "grant"; player: string; count: number }
  | { kind: "set-aside" | "restore"; record: string }
  | { kind: "close" | "reopen" };

/** An action that was taken, with its time in milliseconds since 1970. */
export type TakenAction = Action & { time: number };
