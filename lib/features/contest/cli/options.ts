import type { Arguments, Option } from "../../../cli/arguments.ts";
import { inGroup } from "../../../cli/command.ts";
import {
  addressOf,
  addressOptions,
  challengeRequestOf,
  DEFAULT_RESULTS,
  timeoutsOf,
} from "../../../cli/options.ts";
import { DEFAULT_PORT } from "../../../core/protocol/protocol.ts";
import { whyNoSkill } from "../../../core/run/statistics.ts";
import type { Terms, Timeouts } from "../../../core/run/terms.ts";
import type { Address } from "../../../platform/net/http_listener.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import { makeKey } from "../../../site/access.ts";
import { quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { parseDeadline } from "../round/deadline.ts";
import { type Deadline, RANK_BY, type RankBy, type Settings } from "../round/settings.ts";

const DEFAULT_CONNECTIONS = 2000;

/** Turns the referee into a server. */
export const SERVER_SWITCH: Option = {
  name: "server",
  help: "host a contest over WebSocket, with these options:",
};

/** The options that go with `--server`. */
export const SERVER_OPTIONS: readonly Option[] = [
  ...inGroup("The contest", [
    { name: "players", value: "FILE", help: "admit only the listed players (gallows roster)" },
    { name: "attempts", value: "N", help: "how many times each player may start" },
    { name: "rank", value: "HOW", help: "rank by the best score, the last, or skill" },
    { name: "round", value: "NAME", help: "keep this round separate from other rounds" },
    { name: "deadline", value: "TIME", help: "close entry at 14:30, 2030-05-17T14:30, or in 45m" },
    { name: "organiser", help: "turn on the organiser's page (needs a key)" },
    { name: "skip-playground", help: "turn off the page for writing a solver" },
  ]),
  ...inGroup("The server", [
    ...addressOptions(DEFAULT_PORT),
    { name: "results", value: "DIR", help: `where runs are stored (${DEFAULT_RESULTS})` },
    {
      name: "max-connections",
      value: "N",
      help: `how many may connect at once (${DEFAULT_CONNECTIONS})`,
    },
  ]),
];

/** A round's name becomes part of a folder name, which must not look like a run record's. */
const ROUND_NAME = /^[\p{L}\p{M}\p{N} ._-]{1,50}(?<![. ]|\.json)$/iu;

/** The name that `--round` gives, or null. */
export function roundOf(args: Arguments): string | null {
  const name = args.text("round");
  if (name === undefined || ROUND_NAME.test(name)) return name?.normalize("NFC") ?? null;
  throw new UserError(
    `--round needs a name of up to 50 letters, digits, spaces and dashes, such as final, not ` +
      `${quote(name)}.`,
  );
}

/** Refuses `--rank skill` if skill cannot be estimated on these terms. */
export function checkRankable(ranking: RankBy | undefined, terms: Terms): void {
  const whyNot = ranking === "skill" && whyNoSkill(terms);
  if (!whyNot) return;
  const other = terms.dictionary?.holdout
    ? "--holdout"
    : terms.dictionary
    ? "--dictionary"
    : "--skip-dictionary";
  throw new UserError(
    `--rank skill cannot be used with ${other}: there is no skill estimate where ${whyNot}. ` +
      "Use --rank best or last, with many words.",
  );
}

function deadlineOf(args: Arguments): Deadline | null {
  const typed = args.text("deadline");
  if (typed === undefined) return null;
  const time = parseDeadline(typed, Date.now());
  if (time !== undefined) return { typed, time };
  throw new UserError(
    "--deadline needs a time today (14:30), a date and time (2030-05-17T14:30) or a length of " +
      `time (45m, 1h30m), not ${quote(typed)}.`,
  );
}

const KEY_VARIABLE = "GALLOWS_ORGANISER_KEY";

/** The key in the organiser's link. It is new at each start, unless the environment sets it. */
function organiserKey(): string {
  const given = Deno.env.get(KEY_VARIABLE);
  if (!given) return makeKey();
  if (/^[\w-]{20,}$/.test(given)) return given;
  throw new UserError(
    `${KEY_VARIABLE} must be 20 or more letters, digits and dashes. Unset it to get a random key.`,
  );
}

/** The parsed options of a contest and its server. */
export interface ServerOptions {
  lists: ChallengeRequest;
  /** The number of words in an attempt, if it was given. 0 means the whole list. */
  count?: number;
  ranking?: RankBy;
  seed?: bigint;
  timeouts: Timeouts;
  settings: Pick<Settings, "round" | "attempts" | "deadline">;
  players?: string;
  organiserKey?: string;
  hasPlayground: boolean;
  results: string;
  address: Address;
  /** Whether the user said where to listen, and so knows who can connect. */
  choseHost: boolean;
  maxConnections: number;
  saveScoreData: boolean;
  verbosity: number;
  /** A solver's command, if one was given. A server only warns that it is unused. */
  command: readonly string[];
}

/** Reads the options of `--server`. */
export function readServerOptions(args: Arguments): ServerOptions {
  const [source, ...command] = args.positionals;
  return {
    lists: challengeRequestOf(source, args),
    count: args.integer("count", 0),
    ranking: args.choice("rank", RANK_BY),
    seed: args.bigInteger("seed"),
    timeouts: timeoutsOf(args),
    settings: {
      round: roundOf(args),
      attempts: args.integer("attempts", 1) ?? null,
      deadline: deadlineOf(args),
    },
    players: args.text("players"),
    organiserKey: args.has("organiser") ? organiserKey() : undefined,
    hasPlayground: !args.has("skip-playground"),
    results: args.text("results") ?? DEFAULT_RESULTS,
    address: addressOf(args, DEFAULT_PORT),
    choseHost: args.has("host"),
    maxConnections: args.integer("max-connections", 1) ?? DEFAULT_CONNECTIONS,
    saveScoreData: args.has("save-score-data"),
    verbosity: args.all("verbose").length,
    command,
  };
}
