// What the playground's page is given, by a server or as static files.
import type { Challenge, Terms, Timeouts } from "../../core/run/terms.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { EntryBar } from "./texts/en.ts";

/** Where the page's other files are, from the page's own folder. */
export const PLAYGROUND_FOLDER = "playground";
/** The last part of a slip's short address. The token follows it, after a `#`. */
export const SIGN_IN_PATH = "p";
/** Has the token, in hex. `Authorization` may be in use for a proxy's password. */
export const TOKEN_HEADER = "gallows-token";
/** A browser cannot give a WebSocket a header, so there it ends a subprotocol's name. */
export const TOKEN_PROTOCOL = "gallows.token.";

/** More in one run would keep a school's computer busy for minutes. */
export const MOST_PRACTICE_WORDS = 5000;

/** What is in the page itself, for anyone to see. */
export interface PlaygroundPageData {
  /** Holds until one has been chosen in the browser. Without it, the browser's own does. */
  language?: LanguageCode;
  isContest: boolean;
  /** Whether the game and the credits lie beside it. */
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
  /** The start of a command that plays on these terms, if a student could give one. */
  command: string | null;
}

/** Where a player stands with a contest. */
export interface EntryStatus {
  /** The name that goes with the token. Null if players choose their own. */
  player: string | null;
  games: number;
  /** Null if there is no limit. */
  attemptsLeft: number | null;
  bar: EntryBar | null;
}

/** The practice as the referee and the judges take it. */
export function challengeOf({ terms, dictionary, unseen }: Practice): Challenge {
  return { terms, dictionary, secrets: unseen ?? dictionary };
}
