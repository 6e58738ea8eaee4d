// What the playground's page is given, by a server or as static files.
import { type Totals } from "../../core/run/run.ts";
import type { Challenge, Terms, Timeouts } from "../../core/run/terms.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { EntryBlocker } from "./texts/en.ts";

/** The folder of the page's other files, relative to the page. */
export const PLAYGROUND_FOLDER = "playground";
/** The last path segment of the short URL on a slip. The token follows it, after a `#`. */
export const SIGN_IN_PATH = "p";
/** The header that carries the token in hex. `Authorization` may be taken by a proxy's password. */
export const TOKEN_HEADER = "gallows-token";
/** Browsers cannot set WebSocket headers, so the token is appended to this subprotocol name. */
export const TOKEN_PROTOCOL = "gallows.token.";

/** More in one run would keep a school's computer busy for minutes. */
export const MAX_PRACTICE_WORDS = 5000;

/** The data embedded in the page, which anyone can read. */
export interface PlaygroundPageData {
  /** The default until the visitor chooses a language. If undefined, the browser's is used. */
  language?: LanguageCode;
  isContest: boolean;
  /** Whether this is a static site, which also has the game and the credits. */
  isSite: boolean;
}

/** The words and the rules to practise on. */
export interface Practice {
  terms: Terms;
  dictionary: readonly string[];
  /** The hidden words, if they are not the dictionary's. They are never a contest's secrets. */
  unseen: readonly string[] | null;
  count: number;
  seed: string;
  timeouts: Timeouts;
  /** The start of a command that plays on the same terms. */
  command: string;
  /** The text of each file that the command names. Empty if it uses only built-in lists. */
  listFiles: Record<string, string>;
}

/** One of a player's attempts, as the server has recorded it. */
export interface EnteredAttempt {
  /** `judging` means that it is finished, and waits for its skill estimate. */
  status: "playing" | "judging" | "finished" | "fault" | "given-back";
  totals: Totals;
  /** The score or the skill, whichever the contest ranks by. Null if the attempt has none. */
  figure: number | null;
}

/** What a player has done in the contest. */
export interface EntryStanding {
  /** Null if there is no limit. */
  attemptsLeft: number | null;
  /** Oldest first. */
  attempts: EnteredAttempt[];
  bySkill: boolean;
  /** The player's figure on the leaderboard, or null if they are not ranked. */
  ranked: number | null;
}

/** Whether a player can enter the contest, and what they have done in it. */
export interface EntryStatus extends EntryStanding {
  /** The name that goes with the token. Null if players choose their own. */
  player: string | null;
  games: number;
  bar: EntryBlocker | null;
}

/** Converts a practice to the `Challenge` that the referee and the judges take. */
export function challengeOf({ terms, dictionary, unseen }: Practice): Challenge {
  return { terms, dictionary, secrets: unseen ?? dictionary };
}
