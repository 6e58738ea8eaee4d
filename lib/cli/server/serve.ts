import type { Settings } from "../../contest/settings.ts";
import { weaknessesOf } from "../../contest/weaknesses.ts";
import { networkAddresses } from "../../platform/net/network_addresses.ts";
import { catchInterrupts } from "../../platform/process/interrupt.ts";
import { stderr, stdout, warn } from "../../platform/terminal/terminal.ts";
import { aborted } from "../../platform/waiting.ts";
import { makeTurnLog, type TurnListener } from "../../protocol/transcript.ts";
import type { Challenge } from "../../run/terms.ts";
import { LiveContest } from "../../server/contest/live_contest.ts";
import { PlayersFile } from "../../server/contest/players_file.ts";
import { ContestServer } from "../../server/contest_server.ts";
import { RecordJudge } from "../../server/folder/judge_record.ts";
import { BUILT_IN_LISTS } from "../../storage/load_word_list.ts";
import { checkScoreDataFolder } from "../../storage/save_score_data.ts";
import { counted, quote } from "../../text/text.ts";
import { EXIT } from "../command.ts";
import type { Arguments } from "../options/arguments.ts";
import { type Addresses, addressesOf } from "./addresses.ts";
import { openRound } from "./open_round.ts";
import { DEFAULTS } from "./options.ts";
import { organiserKey } from "./organiser_key.ts";
import { measureReference } from "./reference.ts";
import { contestOf, settingsOf } from "./settings.ts";

function log(line: string): void {
  stderr.print(line);
}

function listenerOf(args: Arguments): TurnListener | undefined {
  const verbosity = args.all("verbose").length;
  if (verbosity === 0) return undefined;
  return (line, reply) => stdout.print(makeTurnLog(line, reply, verbosity));
}

function warnOfWeaknesses(settings: Settings, args: Arguments): void {
  const { terms } = settings;
  const [, solver] = args.positionals;
  if (solver !== undefined) {
    warn(
      `--server launches no solver, so ${quote(solver)} is not used. Players use gallows connect.`,
    );
  }
  weaknessesOf(settings).forEach(warn);
  if (terms.dictionary && BUILT_IN_LISTS.includes(terms.list.name)) {
    warn(
      `the secrets come from ${terms.list.name}, which every copy of Gallows holds, so a player ` +
        "can work them out. For a contest that counts, use a list that they do not have.",
    );
  }
}

function announce({ listening, own, network }: Addresses, key: string | undefined): void {
  const [address, ...others] = network ?? [];
  const alternatives = others.length > 0 ? ` (this machine is also ${others.join(", ")})` : "";
  if (address) log(`players find the page at http://${address}/${alternatives}`);
  else if (network) warn("this machine seems to be on no network, so nobody else can connect.");
  if (key) log(`organiser's page (keep the link secret): http://${own}/organiser#key=${key}`);
  log(`listening on http://${listening}`);
}

/** Runs a contest until it is interrupted, which is its normal end. */
export async function runServer(challenge: Challenge, args: Arguments): Promise<number> {
  const host = (args.text("host") ?? DEFAULTS.host).replace(/^\[(.*)\]$/, "$1");
  const port = args.integer("port", 0, 65535) ?? DEFAULTS.port;
  const maxConnections = args.integer("max-connections", 1) ?? DEFAULTS.connections;
  const key = args.has("organiser") ? organiserKey() : undefined;
  const contest = contestOf(challenge, args);
  const players = args.has("players") ? new PlayersFile(args.text("players")!, warn) : undefined;
  const settings = settingsOf(contest, args, players?.classList);
  const saveScoreData = args.has("save-score-data");
  if (saveScoreData) checkScoreDataFolder();
  warnOfWeaknesses(settings, args);
  if (players) log(`admitting ${counted(players.tokens.size, "listed player")}`);

  const stored = await openRound(args.text("results") ?? DEFAULTS.results, settings, challenge);
  const judge = new RecordJudge(challenge);
  const context = { ...stored, contest, log, warn };
  const live = new LiveContest(context, { judge, players, organiserKey: key, saveScoreData });
  const signal = catchInterrupts();
  const listener = listenerOf(args);
  const server = new ContestServer(live, { host, port, maxConnections, listener, log });
  await live.start();
  server.warnings.forEach(warn);
  if (!args.has("host")) {
    log("only this machine can connect; --host 0.0.0.0 opens it to the network");
  }
  const addresses = addressesOf(host, server.port, networkAddresses());
  live.address = addresses.network?.[0] ?? null;
  announce(addresses, key);

  const measuring = measureReference(
    contest,
    settings.ranking === "skill" ? judge : undefined,
    signal,
  );
  await Promise.all([
    measuring.then((reference) => live.reference = reference),
    aborted(signal).then(() => server.stop()),
  ]);
  return EXIT.ok;
}
