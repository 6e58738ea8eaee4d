import { DEFAULT_PORT } from "../../protocol/protocol.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { inGroup } from "../command.ts";
import type { Arguments, Option } from "../options/arguments.ts";

/** What a server does unless told otherwise. */
export const DEFAULTS = {
  host: "127.0.0.1",
  port: DEFAULT_PORT,
  results: "gallows-results",
  connections: 2000,
} as const;

/** Turns the referee into a server. */
export const SERVER_SWITCH: Option = {
  name: "server",
  help: "hold a contest over WebSocket, with these options:",
};

/** The options that go with `--server`. */
export const SERVER_OPTIONS: readonly Option[] = [
  ...inGroup("The contest", [
    { name: "players", value: "FILE", help: "admit only these (see gallows roster)" },
    { name: "attempts", value: "N", help: "how many times each player may start" },
    { name: "rank", value: "HOW", help: "by the best score (the default), last, or skill" },
    { name: "round", value: "NAME", help: "keep this round's runs and attempts apart" },
    { name: "deadline", value: "TIME", help: "close entry at 14:30, 2030-05-17T14:30, or in 45m" },
    { name: "organiser", help: "turn on the organiser's page, behind a key" },
  ]),
  ...inGroup("The server", [
    { name: "host", value: "HOST", help: `where to listen (${DEFAULTS.host}; 0.0.0.0: network)` },
    { name: "port", value: "N", help: `the port (${DEFAULTS.port}; 0: any free one)` },
    { name: "results", value: "DIR", help: `where runs are stored (${DEFAULTS.results})` },
    {
      name: "max-connections",
      value: "N",
      help: `how many may connect at once (${DEFAULTS.connections})`,
    },
  ]),
];

/** A round's name becomes part of a folder's, which must not look like a run record. */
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
