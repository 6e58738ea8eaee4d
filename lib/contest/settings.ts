import type { Setup } from "./setup.ts";

/** Which of a player's finished runs counts: the best score, the last, or the best skill. */
export const RANKINGS = ["best", "last", "skill"] as const;
export type Ranking = typeof RANKINGS[number];

/** The players file without its tokens. */
export interface ClassList {
  /** The headings of the columns other than the name. */
  columns: readonly string[];
  players: readonly { name: string; details: readonly string[] }[];
}

/** When entry closes. */
export interface Deadline {
  /** As the organiser gave it, such as `14:30` or `45m`. */
  typed: string;
  /** In milliseconds since 1970. */
  time: number;
}

/** All that the organiser chose, and so all that the standings depend on besides the runs. */
export interface Settings extends Setup {
  round: string | null;
  ranking: Ranking;
  /** How many times each player may start. */
  attempts: number | null;
  deadline: Deadline | null;
  /** Without one, anyone may play under any name. */
  classList: ClassList | null;
}

/** The settings of runs that have none stored, as in a folder that release 1.0 wrote. */
export function defaultSettings(setup: Setup, round: string | null): Settings {
  return { ...setup, round, ranking: "best", attempts: null, deadline: null, classList: null };
}
