import { Admission, type Refusal } from "../../contest/admission.ts";
import type { Contest } from "../../contest/contest.ts";
import { makeLeaderboard, type Reference } from "../../report/contest/leaderboard.ts";
import { counted, quote } from "../../text/text.ts";
import type { ContestService, Entry } from "../contest_service.ts";
import type { RecordJudge } from "../folder/judge_record.ts";
import { route } from "../routes.ts";
import { ContestEntry, type EntryContext } from "./contest_entry.ts";
import { type Context, loggingFailure } from "./context.ts";
import { Judging } from "./judging.ts";
import { Organiser } from "./organiser.ts";
import type { PlayersFile } from "./players_file.ts";

/** How often the players file is read, for a change that no request has brought to light. */
const REREAD_MS = 1000;

/** What a contest may have. */
export interface LiveOptions {
  judge: RecordJudge;
  players: PlayersFile | undefined;
  /** Without one, there is no organiser's page. */
  organiserKey: string | undefined;
  saveScoreData: boolean;
}

/** A contest while its server runs. */
export class LiveContest implements ContestService {
  readonly contest: Contest;
  /** A built-in solver's result on the same terms, once it is known. */
  reference: Reference | null = null;
  /** Where other machines reach a server that listens on every address, as `HOST:PORT`. */
  address: string | null = null;
  readonly #context: EntryContext;
  readonly #admission: Admission;
  readonly #players: PlayersFile | undefined;
  readonly #organiser: Organiser | undefined;

  constructor(context: Context, { judge, players, organiserKey, saveScoreData }: LiveOptions) {
    const judging = new Judging(context, judge);
    this.contest = context.contest;
    this.#context = { ...context, judging, saveScoreData, running: new Map() };
    this.#admission = new Admission(context.round);
    this.#admission.tokens = players?.tokens;
    this.#players = players;
    this.#organiser = organiserKey === undefined ? undefined : new Organiser(context, organiserKey);
  }

  /** Stores the settings, and begins the work that goes on until the program ends. */
  async start(): Promise<void> {
    const context = this.#context;
    await this.#saveSettings();
    await loggingFailure(context, () => context.files.saveLists(this.contest));
    context.judging.catchUp();
    if (this.#players) setInterval(() => this.#rereadPlayers(), REREAD_MS);
  }

  admit(request: Request, busy: Refusal | undefined): Entry | Refusal {
    return this.#check(request, busy) ??
      new ContestEntry(this.#context, this.#admission.slot(request));
  }

  answer(request: Request, busy: Refusal | undefined): Response | Promise<Response> {
    return route(request, {
      leaderboard: () => this.#leaderboard(),
      check: () => this.#check(request, busy),
      organiser: this.#organiser,
    });
  }

  #check(request: Request, busy: Refusal | undefined): Refusal | undefined {
    if (this.#players?.looksChanged) this.#rereadPlayers();
    return this.#admission.check(request, Date.now()) ?? busy;
  }

  #leaderboard(): unknown {
    if (this.#players?.looksChanged) this.#rereadPlayers();
    const { round, running } = this.#context;
    return makeLeaderboard(round, {
      now: Date.now(),
      running: Array.from(
        running.values(),
        ({ player, progress: { games } }) => ({ player, games }),
      ),
      reference: this.reference,
      address: this.address,
    });
  }

  #rereadPlayers(): void {
    const players = this.#players!;
    if (!players.reread()) return;
    const { round, log, warn } = this.#context;
    const unlistedBefore = new Set(round.unlisted());
    this.#admission.tokens = players.tokens;
    round.setClassList(players.classList);
    log(`${players.path} has changed: admitting ${counted(players.tokens.size, "listed player")}`);
    for (const player of round.unlisted().filter((player) => !unlistedBefore.has(player))) {
      warn(
        `${quote(player)} has played, but is no longer listed. Runs go by name, so theirs are ` +
          "out of the table until that name is back.",
      );
    }
    this.#saveSettings();
  }

  async #saveSettings(): Promise<void> {
    const context = this.#context;
    await loggingFailure(context, () => context.files.saveSettings(context.round.settings));
  }
}
