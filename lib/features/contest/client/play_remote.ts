import type { TurnListener } from "../../../core/protocol/transcript.ts";
import { HIRSIPUUTIN_RULES } from "../../../core/rules.ts";
import type { Fault, Run } from "../../../core/run/run.ts";
import type { Terms, Timeouts } from "../../../core/run/terms.ts";
import { identify } from "../../../lists/store.ts";
import type { Program } from "../../../platform/process/program.ts";
import { pipeLink } from "../../../runner/link.ts";
import { supervise } from "../../../runner/match.ts";
import { SolverProcess } from "../../../runner/process/solver_process.ts";
import type { Progress } from "../../../runner/progress.ts";
import type { Connection } from "./dial.ts";
import { Relay } from "./relay.ts";

/** The options of a run against a server. */
export interface RemoteOptions {
  /** The program that the solver's command resolves to. */
  program: Program;
  timeouts: Timeouts;
  signal: AbortSignal;
  progress: Progress;
  /** A name to send instead of the solver's own. */
  name?: string;
  listener?: TurnListener;
}

/** A run on a server, as its player saw it. */
export interface RemoteRun {
  run: Run;
  /** The words that the solver was sent. Empty if the list did not arrive completely. */
  dictionary: readonly string[];
  /** The server's own score of the finished games. */
  serverScore: number;
}

/** A server that does not state its terms plays by Hirsipuutin's, with the list that it sends. */
async function impliedTerms(words: readonly string[]): Promise<Terms> {
  return {
    list: await identify("the server's list", words),
    dictionary: null,
    rules: HIRSIPUUTIN_RULES,
    skipDictionary: words.length === 0,
  };
}

/** Plays a solver against a server, and leaves no process running. */
export async function playRemote(
  command: readonly string[],
  connection: Connection,
  options: RemoteOptions,
): Promise<RemoteRun> {
  const { greeting } = connection;
  const rules = greeting?.terms.rules ?? HIRSIPUUTIN_RULES;
  const relay = new Relay(connection, { ...options, rules });
  const process = new SolverProcess({ ...options.program, rules });
  const link = pipeLink(process.child);
  let serverFault: Fault | undefined;
  const over = relay.run(link).then(() => {
    // Check before closing the solver's input: an exit after that is not the solver's fault.
    if (!options.progress.stopped) serverFault = relay.serverFault();
    link.close();
  });
  const watch = { timeouts: options.timeouts, isPaused: (): boolean => relay.awaitingServer };
  const explain = await supervise({ process, over }, options, watch);

  const { complete, dialogue } = relay;
  const { state, problem, player, games, times } = relay.report();
  const dictionary = dialogue.started ? dialogue.dictionary : [];
  const listWithheld = greeting?.terms.skipDictionary;
  const fault = complete ? null : serverFault ?? explain({ state, problem }, { listWithheld });
  // Without a greeting the number of games is unknown, so only the game in progress counts.
  const unrevealed = complete ? 0 : greeting ? greeting.games - games.length : 1;
  const run: Run = {
    ...greeting?.terms ?? await impliedTerms(dictionary),
    seed: null,
    ...greeting && { drawnByServer: true },
    words: games.map(({ word }) => word),
    ...unrevealed > 0 && { unrevealed },
    player: greeting?.player ?? player,
    games: [...games],
    fault,
    times,
    command,
    jobs: 1,
  };
  return { run, dictionary, serverScore: dialogue.score };
}
