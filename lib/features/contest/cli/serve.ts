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
import { describeTime } from "../round/deadline.ts";
import type { Round } from "../round/round.ts";
import {
  type Contest,
  countsUnder,
  describeUnverified,
  sameSetup,
  type Settings,
  weaknessesOf,
} from "../round/settings.ts";
import { contestRoutes } from "../routes.ts";
import type { ContestContext } from "../server/judging.ts";
import { LiveContest } from "../server/live_contest.ts";
import { RecordJudge } from "../server/record_judge.ts";
import { measureReference } from "../server/reference.ts";
import { SolverSockets } from "../server/sockets/sockets.ts";
import { ContestFiles } from "../store/contest_files.ts";
import { PlayersFile } from "../store/players_file.ts";
import { claimRoundFolder } from "../store/round_folder.ts";
import { describeSuspicions } from "../views/organiser_view.ts";
import { checkRankable, type ServerOptions } from "./options.ts";

function reportDeadline(round: Round): void {
  const closure = round.closureAt(Date.now());
  const reopen = "or reopen it on the --organiser page.";
  if (closure === "organiser") {
    warn(
      `entry is closed, because the organiser closed it earlier. Begin another --round, ${reopen}`,
    );
  } else if (round.closesAt !== null) {
    const time = describeTime(round.closesAt);
    if (!closure) stderr.print(`entry closes at ${time}`);
    else warn(`entry closed at ${time}. Give a --deadline with a later date and time, ${reopen}`);
  }
}

function reportAttempts(round: Round, path: string, inFolder: number): void {
  const kept = round.standings().flatMap(({ attempts }) => attempts);
  const others = inFolder - kept.length;
  const apart = others > 0
    ? ` (and ${others} with another list, count, seed, rules or player)`
    : "";
  stderr.print(`results in ${path}: ${counted(kept.length, "earlier attempt")}${apart}`);
  const givenBack = kept.filter(({ status }) => status === "given-back").length;
  if (givenBack > 0 && round.settings.attempts !== null) {
    stderr.print(`given back: ${counted(givenBack, "attempt")} that the server ended`);
  }
  describeSuspicions(round).forEach(warn);
}

/** Locks the results folder, loads this contest's earlier attempts, and logs a summary of them. */
async function openRound(
  results: string,
  settings: Settings,
): Promise<Pick<ContestContext, "round" | "folder" | "files">> {
  const folder = await claimRoundFolder(results, settings.round, warn);
  const files = await ContestFiles.of(folder, settings);
  // A restart with the same command must not postpone `45m`, or move `14:30` to another day.
  const earlier = files.loadSettings()?.deadline;
  const deadline = earlier && earlier.typed === settings.deadline?.typed
    ? earlier
    : settings.deadline;
  const groups = folder.loadGroups(warn);
  const attempts = groups.find(({ setup }) => sameSetup(setup, settings))?.attempts ?? [];
  const round = files.loadRound({ ...settings, deadline }, attempts);
  const unverified = attempts.filter((attempt) => !countsUnder(settings, attempt));
  const inFolder = groups.flatMap(({ attempts }) => attempts).length - unverified.length;
  reportAttempts(round, folder.path, inFolder);
  describeUnverified(settings, attempts).forEach(log);
  reportDeadline(round);
  return { round, folder, files };
}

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

async function loadContest(
  { lists, count, seed, timeouts, settings }: ServerOptions,
): Promise<Contest> {
  const challenge = await loadChallenge(lists, warn);
  checkCount(secretsOf(challenge), count);
  checkRankable(settings.ranking, challenge.terms);
  return { ...challenge, count: count || challenge.secrets.length, seed, timeouts };
}

/** Runs a contest until it is interrupted, which is its normal end. */
export async function runServer(options: ServerOptions): Promise<number> {
  const { address, maxConnections, organiserKey, saveScoreData } = options;
  const contest = await loadContest(options);
  const players = options.players === undefined
    ? undefined
    : new PlayersFile(options.players, warn);
  const settings: Settings = {
    ...options.settings,
    terms: contest.terms,
    count: contest.count,
    seed: contest.seed?.toString() ?? null,
    classList: players?.classList ?? null,
  };
  if (saveScoreData) checkScoreDataFolder();
  warnOfWeaknesses(settings, options.command[0]);
  if (players) log(`admitting ${counted(players.tokens.size, "listed player")}`);

  const stored = await openRound(options.results, settings);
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
