import { makeRoster, type Roster, tableOf } from "../../contest/roster/roster.ts";
import { makeToken } from "../../contest/roster/tokens.ts";
import { replaceFile } from "../../platform/files/files.ts";
import { networkAddresses } from "../../platform/net/network_addresses.ts";
import { stderr, stdout, warn } from "../../platform/terminal/terminal.ts";
import { DEFAULT_PORT } from "../../protocol/protocol.ts";
import { excelCsv, makeCsv } from "../../report/csv.ts";
import { parseServerUrl, withLastSlash } from "../../runner/remote/address.ts";
import { shellLine } from "../../text/shell.ts";
import { counted } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { makeSlipsPage } from "../../web/slips/slips.ts";
import { type Command, EXIT, positionalsOf } from "../command.ts";
import type { Arguments } from "../options/arguments.ts";
import { checkPaths, isInPlace, readClassFile, type RosterPaths } from "../roster/files.ts";

/** From the system's source of secrets. The remainder's bias is below one in a hundred million. */
function secretBelow(limit: number): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % limit;
}

/** Where the slips send the players: to `--address`, or else to this machine on its network. */
function serverOf(args: Arguments): URL {
  const address = args.text("address") ?? networkAddresses()[0];
  if (address === undefined) {
    throw new UserError("this machine is on no network. Name the server with --address HOST:PORT.");
  }
  const url = withLastSlash(parseServerUrl(address, undefined));
  if (url.hostname === "0.0.0.0" || url.hostname === "[::]") {
    throw new UserError(
      `players cannot connect to ${url.hostname}. Give --address the server's name or address on ` +
        "the network, or leave it out for this machine's.",
    );
  }
  return url;
}

async function writeRoster(made: Roster, paths: RosterPaths): Promise<void> {
  const [header, rows] = tableOf(made.columns, made.players);
  if (paths.csv === undefined) return stdout.write(makeCsv(header, rows));
  const notes = isInPlace(paths) ? made.notes.map((note) => [note]) : [];
  await replaceFile(paths.csv, makeCsv(header, [...rows, ...notes], excelCsv(navigator.language)));
}

async function runRoster(args: Arguments): Promise<number> {
  const [source] = positionalsOf(roster, args, ["FILE"]);
  const csv = args.text("csv") === "-" ? undefined : args.text("csv");
  const paths = { source, csv, slips: args.text("slips") };
  if (args.has("address") && !paths.slips) {
    throw new UserError("--address goes with --slips. Add --slips slips.html.");
  }
  const server = paths.slips === undefined ? undefined : serverOf(args);
  checkPaths(paths);
  const file = readClassFile(source);
  const made = makeRoster(file.text, source, () => makeToken(secretBelow));
  [...file.warnings, ...made.warnings].forEach(warn);

  // The roster comes first, since slips are no use if their tokens were not saved.
  await writeRoster(made, paths);
  const fresh = made.players.filter(({ isNew }) => isNew).length;
  const counts = `${counted(made.players.length, "player")}, ${counted(fresh, "new token")}`;
  stderr.print(csv === undefined ? counts : `wrote ${csv}: ${counts}`);
  if (paths.slips && server) {
    await replaceFile(paths.slips, makeSlipsPage(made.players, server));
    const whose = args.has("address") ? "" : " (this machine; --address names another server)";
    stderr.print(`wrote ${paths.slips}: open it and print it. It points to ${server.host}${whose}`);
  }
  if (csv === undefined && fresh > 0 && stdout.isTerminal) {
    // New tokens would not be those on the slips.
    const again = shellLine([
      source,
      "--csv",
      "players.csv",
      ...paths.slips ? ["--slips", paths.slips] : [],
    ]);
    warn(`these tokens are not saved. For a file to give the server, run: gallows roster ${again}`);
  }
  return EXIT.ok;
}

/** `gallows roster`. */
export const roster: Command = {
  name: "roster",
  usage: "[options] FILE",
  summary: "give a class list tokens, and slips to hand out",
  description: `Reads a class list as a school exports it, and prints a players file for
--players: a name, a token and the other columns. Run on that file again, it
keeps the tokens and fills only the blanks.`,
  examples: [
    "gallows roster class.csv --csv players.csv --slips slips.html",
    "gallows roster players.csv --csv players.csv",
    "gallows roster players.csv --slips slips.html --address lab.example:9000",
  ],
  options: [
    { name: "csv", value: "FILE", help: "write it here, for Excel too; may be FILE itself" },
    { name: "slips", value: "FILE", help: "write a page to print, with each player's command" },
    {
      name: "address",
      value: "URL",
      help: `the server on the slips (this machine, port ${DEFAULT_PORT})`,
    },
  ],
  run: runRoster,
};
