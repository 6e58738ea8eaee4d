import { distinguishingDetails } from "../roster/namesakes.ts";
import type { AttemptSummary, Judgement } from "./attempt_summary.ts";
import type { ClassList, Settings } from "./settings.ts";
import { byStart, rankPlayers, type Standing } from "./standings.ts";

/** Who or what closed entry. */
export type Closure = "organiser" | "deadline";

/** The attempts of one round, and what the organiser has done about them. */
export class Round {
  #settings: Settings;
  readonly #byRecord = new Map<string, AttemptSummary>();
  readonly #recordsByPlayer = new Map<string, Set<string>>();
  readonly #actions: TakenAction[] = [];
  readonly #granted = new Map<string, number>();
  readonly #setAside = new Set<string>();
  /** The organiser's latest closing or reopening. */
  #entry: TakenAction | undefined;
  /** Cached until something changes. */
  #standings: Standing[] | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** Oldest first. */
  get actions(): readonly TakenAction[] {
    return this.#actions;
  }

  /** Everyone who has an attempt, listed or not. */
  get playersWithAttempts(): string[] {
    return [...this.#recordsByPlayer.keys()];
  }

  setClassList(classList: ClassList): void {
    this.#settings = { ...this.#settings, classList };
    this.#standings = undefined;
  }

  /** Adds an attempt, or replaces the one that has the same record. */
  put(attempt: AttemptSummary): void {
    const { record, player } = attempt;
    this.#byRecord.set(record, attempt);
    this.#recordsByPlayer.set(player, (this.#recordsByPlayer.get(player) ?? new Set()).add(record));
    this.#standings = undefined;
  }

  /** Removes an attempt whose record could not be stored. */
  remove({ record, player }: AttemptSummary): void {
    this.#byRecord.delete(record);
    const records = this.#recordsByPlayer.get(player)!;
    records.delete(record);
    if (records.size === 0) this.#recordsByPlayer.delete(player);
    this.#standings = undefined;
  }

  setJudgement(record: string, judgement: Judgement): void {
    this.put({ ...this.#byRecord.get(record)!, judgement });
  }

  apply(action: TakenAction): void {
    this.#actions.push(action);
    this.#standings = undefined;
    if (action.kind === "grant") {
      this.#granted.set(action.player, this.grantedTo(action.player) + action.count);
    } else if (action.kind === "set-aside") this.#setAside.add(action.record);
    else if (action.kind === "restore") this.#setAside.delete(action.record);
    else this.#entry = action;
  }

  attempt(record: string): AttemptSummary | undefined {
    return this.#byRecord.get(record);
  }

  attemptsOf(player: string): AttemptSummary[] {
    const records = this.#recordsByPlayer.get(player) ?? [];
    return Array.from(records, (record) => this.#byRecord.get(record)!);
  }

  hasRunSetAside(player: string): boolean {
    return this.attemptsOf(player).some(({ record }) => this.#setAside.has(record));
  }

  grantedTo(player: string): number {
    return this.#granted.get(player) ?? 0;
  }

  /**
   * How many attempts a player may still start. Negative if the limit was lowered below their use.
   */
  attemptBalance(player: string): number {
    const { attempts } = this.#settings;
    if (attempts === null) return Infinity;
    const used = this.attemptsOf(player).filter(({ status }) => status !== "given-back").length;
    return attempts + this.grantedTo(player) - used;
  }

  /** When entry closes by itself. Reopening after the deadline lifts it. */
  get closesAt(): number | null {
    const { deadline } = this.#settings;
    const lifted = deadline && this.#entry?.kind === "reopen" && this.#entry.time >= deadline.time;
    return deadline && !lifted ? deadline.time : null;
  }

  /** Why no attempt can begin at `now`, or null if one can. */
  closureAt(now: number): Closure | null {
    if (this.#entry?.kind === "close") return "organiser";
    return now >= (this.closesAt ?? Infinity) ? "deadline" : null;
  }

  /** A row for each listed player or, with no class list, for each player who has started. */
  standings(): readonly Standing[] {
    const { classList, ranking, attempts } = this.#settings;
    return this.#standings ??= rankPlayers(
      (classList?.players.map(({ name }) => name) ?? this.playersWithAttempts).map((player) => ({
        player,
        attempts: this.attemptsOf(player).sort(byStart).map((attempt) => ({
          ...attempt,
          setAside: this.#setAside.has(attempt.record),
        })),
        attemptsLeft: attempts === null ? null : Math.max(0, this.attemptBalance(player)),
        granted: this.grantedTo(player),
      })),
      ranking,
    );
  }

  /** A detail from the class list that distinguishes each namesake, by name. */
  namesakeDetails(): Map<string, string> {
    const { players = [], columns = [] } = this.#settings.classList ?? {};
    const listed = players.map(({ name, details }) => ({ name, token: "", details: [...details] }));
    return distinguishingDetails(listed, columns);
  }

  /** The players who have attempts but no row, because they are not on the class list. */
  unlisted(): string[] {
    const shown = new Set(this.standings().map(({ player }) => player));
    return this.playersWithAttempts.filter((player) => !shown.has(player));
  }
}

/** Something that the organiser can do. A grant's `count` is negative if it takes one back. */
export type OrganiserAction =
  | { kind: "grant"; player: string; count: number }
  | { kind: "set-aside" | "restore"; record: string }
  | { kind: "close" | "reopen" };

/** An action that was taken, with its time in milliseconds since 1970. */
export type TakenAction = OrganiserAction & { time: number };
