import { EXIT } from "../../../cli/command.ts";
import { checkScoreDataFolder } from "../../../cli/outputs.ts";
import { makeTurnLog, type TurnListener } from "../../../core/protocol/transcript.ts";
import { secretsOf } from "../../../core/run/terms.ts";
import { checkCount } from "../../../core/word_list.ts";
import { BUILT_IN_LISTS } from "../../../lists/store.ts";
import { networkAddresses } from "../../../platform/net/http_listener.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { stderr, stdout, warn } from "../../../platform/terminal/terminal.ts";
import { aborted } from "../../../platform/waiting.ts";
import { loadChallenge } from "../../../runner/load_challenge.ts";
import { type Addresses, addressesOf } from "../../../site/addresses.ts";
import { serveRoutes } from "../../../site/http.ts";
import { counted, quote } from "../../../text/text.ts";
import { makeContestPractice } from "../../playground/cli/practice.ts";
import { type Contest, type Settings, weaknessesOf } from "../round/settings.ts";
import { contestRoutes } from "../routes.ts";
import { LiveContest } from "../server/live_contest.ts";
import { RecordJudge } from "../server/record_judge.ts";
import { measureReference } from "../server/reference.ts";
import { SolverSockets } from "../server/sockets/sockets.ts";
import { PlayersFile } from "../store/players_file.ts";
import { openRound } from "./open_round.ts";
import { checkRankable, type ServerOptions } from "./options.ts";

function log(line: string): void {
  stderr.print(line);
}

function listenerOf(verbosity: number): TurnListener | undefined {
  if (verbosity === 0) return undefined;
  return (line, reply) => stdout.print(makeTurnLog(line, reply, verbosity));
}

function warnOfWeaknesses(settings: Settings, solver: string | undefined): void {
  const { terms } = settings;
  if (solver !== undefined) {
    warn(
      `--server launches no solver, so ${quote(solver)} is not used. Players use gallows connect.`,
    );
  }
  weaknessesOf(settings).forEach(warn);
  if (terms.dictionary && BUILT_IN_LISTS.includes(terms.list.name)) {
    warn(
      `the secrets come from ${terms.list.name}, which is built into Gallows, so a player ` +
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
export async function runServer(options: ServerOptions): Promise<number> {
  const { address, count, ranking, seed, timeouts, maxConnections } = options;
  const { organiserKey, saveScoreData } = options;
  const challenge = await loadChallenge(options.lists, warn);
  if (count !== undefined) checkCount(secretsOf(challenge), count);
  checkRankable(ranking, challenge.terms);
  const players = options.players === undefined
    ? undefined
    : new PlayersFile(options.players, warn);
  if (saveScoreData) checkScoreDataFolder();
  if (players) log(`admitting ${counted(players.tokens.size, "listed player")}`);

  const stored = await openRound(options.results, {
    ...options.settings,
    terms: challenge.terms,
    count: count === 0 ? challenge.secrets.length : count,
    ranking,
    seed: seed?.toString() ?? null,
    classList: players?.classList ?? null,
  });
  const { settings } = stored.round;
  warnOfWeaknesses(settings, options.command[0]);
  const contest: Contest = { ...challenge, count: settings.count, seed, timeouts };
  const judge = new RecordJudge(contest);
  const context = { ...stored, contest, log, warn };
  const practice = options.hasPlayground
    ? () => makeContestPractice(contest, options.lists)
    : undefined;
  const live = new LiveContest(context, { judge, players, organiserKey, saveScoreData, practice });
  const signal = catchInterrupts();
  const listener = listenerOf(options.verbosity);
  const sockets = new SolverSockets(live, { maxConnections, listener, log });
  const port = serveRoutes(contestRoutes(live, sockets), address, log);
  await live.start();
  sockets.warnings.forEach(warn);
  if (!options.choseHost) {
    log("only this machine can connect; --host 0.0.0.0 opens it to the network");
  }
  const addresses = addressesOf(address.host, port, networkAddresses());
  live.address = addresses.network?.[0] ?? null;
  announce(addresses, organiserKey);

  const measuring = measureReference(
    contest,
    settings.ranking === "skill" ? judge : undefined,
    signal,
    warn,
  );
  await Promise.all([
    measuring.then((reference) => live.reference = reference),
    aborted(signal).then(() => sockets.stop()),
  ]);
  await live.stop();
  return EXIT.ok;
}
