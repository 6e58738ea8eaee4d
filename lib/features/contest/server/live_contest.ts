import type { Refusal } from "../../../site/http.ts";
import { counted, quote } from "../../../text/text.ts";
import type { EntryStatus, Practice } from "../../playground/setup.ts";
import type { Contest } from "../round/settings.ts";
import type { PlayersFile } from "../store/players_file.ts";
import { entryStandingOf } from "../views/entry_standing.ts";
import { type LeaderboardView, makeLeaderboard, type Reference } from "../views/leaderboard.ts";
import { Admission } from "./admission.ts";
import { type ContestContext, JudgeQueue, loggingFailure } from "./judging.ts";
import { Organiser } from "./organiser.ts";
import { withPageToken } from "./playground.ts";
import type { RecordJudge } from "./record_judge.ts";
import { ContestSeat, type SeatContext } from "./seat.ts";
import type { ContestService, Seat } from "./sockets/contest_service.ts";

/** How often the players file is checked for changes, and a failed write is retried. */
const REREAD_MS = 1000;

/** What `results` needs besides the records. */
type StoredPart = "settings" | "word lists";

export interface LiveOptions {
  judge: RecordJudge;
  players: PlayersFile | undefined;
  /** Without a key, there is no organiser's page. */
  organiserKey: string | undefined;
  saveScoreData: boolean;
  /** Makes the playground's practice words. Undefined if the playground is turned off. */
  practice: (() => Promise<Practice>) | undefined;
}

/** A contest while its server runs. */
export class LiveContest implements ContestService {
  readonly contest: Contest;
  readonly organiser: Organiser | undefined;
  readonly practice: LiveOptions["practice"];
  /** A built-in solver's result on the same terms, once it is known. */
  reference: Reference | null = null;
  /** Where other machines reach a server that listens on every address, as `HOST:PORT`. */
  address: string | null = null;
  readonly #context: SeatContext;
  readonly #admission: Admission;
  readonly #players: PlayersFile | undefined;
  /** What could not be written, as when the disk was full. */
  readonly #unsaved = new Set<StoredPart>();
  /** The pending write of the settings after the class list last changed. */
  #saving: Promise<void> | undefined;

  constructor(
    context: ContestContext,
    { judge, players, organiserKey, saveScoreData, practice }: LiveOptions,
  ) {
    const judging = new JudgeQueue(context, judge);
    this.contest = context.contest;
    this.#context = { ...context, judging, saveScoreData, running: new Map() };
    this.#admission = new Admission(context.round);
    this.#admission.tokens = players?.tokens;
    this.#players = players;
    this.practice = practice;
    this.organiser = organiserKey === undefined ? undefined : new Organiser(context, organiserKey);
  }

  /** Stores the settings and lists, and starts the background work that lasts until exit. */
  async start(): Promise<void> {
    await this.#save("settings");
    await this.#save("word lists");
    this.#context.judging.catchUp();
    setInterval(() => {
      if (this.#players) this.#rereadPlayers();
      this.#saveAgain();
    }, REREAD_MS);
  }

  /** Retries any failed write. If the settings still cannot be stored, warns with a workaround. */
  async stop(): Promise<void> {
    await this.#saving;
    await this.#saveAgain();
    if (!this.#unsaved.has("settings")) return;
    this.#context.warn(
      "the latest settings and class list are not stored. Give gallows results --rank and --players.",
    );
  }

  admit(request: Request, busy: Refusal | undefined): Seat | Refusal {
    return this.check(request, busy) ??
      new ContestSeat(this.#context, this.#admission.slot(withPageToken(request)));
  }

  /** Why this request would be refused now, if it would. */
  check(request: Request, busy: Refusal | undefined): Refusal | undefined {
    if (this.#players?.looksChanged) this.#rereadPlayers();
    return this.#admission.check(withPageToken(request), Date.now()) ?? busy;
  }

  entryStatus(token: string | undefined, name: string): EntryStatus | undefined {
    if (this.#players?.looksChanged) this.#rereadPlayers();
    const admission = this.#admission;
    const listed = admission.tokens ? admission.playerOf(token) : null;
    if (listed === undefined) return undefined;
    const player = listed ?? name.trim().normalize("NFC");
    const bar = admission.blockerOf(player, Date.now());
    const standing = entryStandingOf(this.#context.round, player);
    return { player: listed, games: this.contest.count, bar, ...standing };
  }

  leaderboard(): LeaderboardView {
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
      hasPlayground: !!this.practice,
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
        `${quote(player)} has played, but is no longer listed. Runs are stored by name, so ` +
          "theirs are left out of the standings until that name is listed again.",
      );
    }
    this.#saving = this.#save("settings");
  }

  /** Saves a part. Only the first failure is logged, and then the write that finally succeeds. */
  async #save(part: StoredPart): Promise<void> {
    const { files, round, log } = this.#context;
    const context = this.#unsaved.has(part) ? { ...this.#context, log: () => {} } : this.#context;
    const failure = await loggingFailure(
      context,
      () =>
        part === "settings" ? files.saveSettings(round.settings) : files.saveLists(this.contest),
    );
    if (failure) this.#unsaved.add(part);
    else if (this.#unsaved.delete(part)) log(`the ${part} are stored now`);
  }

  async #saveAgain(): Promise<void> {
    for (const part of [...this.#unsaved]) await this.#save(part);
  }
}
