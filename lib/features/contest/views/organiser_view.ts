import type { Totals } from "../../../core/run/run.ts";
import type { Estimate } from "../../../core/run/statistics.ts";
import { describeScore } from "../../../core/run/summary.ts";
import { counted, printable, quote } from "../../../text/text.ts";
import type { AttemptSummary } from "../round/attempt_summary.ts";
import type { OrganiserAction, Round } from "../round/round.ts";
import type { Standing } from "../round/standings.ts";
import { describeContest, STATE_NAMES } from "./about.ts";
import { type EntryState, entryStateOf, type LeaderboardView } from "./leaderboard.ts";

/** An attempt, as the organiser sees it. */
export interface AttemptView
  extends Totals, Pick<AttemptSummary, "record" | "started" | "status" | "fault" | "games"> {
  inWords: string;
  /** These three are null until the run has been judged. */
  skill: Estimate | null;
  implausible: boolean | null;
  evidence: string | null;
  setAside: boolean;
  counts: boolean;
}

/** A player, as the organiser sees them. */
export interface PlayerView
  extends Pick<Standing, "player" | "state" | "attemptsLeft" | "granted"> {
  shownAs: string;
  /**
   * A detail from the class list that distinguishes them from a namesake. Empty if there is none.
   */
  which: string;
  rank: number | null;
  attempts: AttemptView[];
}

/** The answer of `/api/organiser`. */
export interface OrganiserView {
  round: string | null;
  games: number;
  about: LeaderboardView["contest"]["about"];
  entry: EntryState;
  players: PlayerView[];
  unlisted: string[];
  actions: { time: string; text: string }[];
}

/** What the organiser did: `granted "Ann" 1 attempt`. */
export function describeAction(action: OrganiserAction, round: Round): string {
  const runOf = (record: string): string => {
    const player = round.attempt(record)?.player;
    return player === undefined ? quote(record, 300) : `a run of ${quote(player)}`;
  };
  switch (action.kind) {
    case "grant": {
      const attempts = counted(Math.abs(action.count), "attempt");
      return action.count < 0
        ? `took ${attempts} back from ${quote(action.player)}`
        : `granted ${quote(action.player)} ${attempts}`;
    }
    case "set-aside":
      return `set aside ${runOf(action.record)}`;
    case "restore":
      return `restored ${runOf(action.record)}`;
    case "close":
      return "closed entry";
    case "reopen":
      return "reopened entry";
  }
}

function playerView(standing: Standing, round: Round, which = ""): PlayerView {
  const { player, state, result, attemptsLeft, granted } = standing;
  const { scoring } = round.settings.terms.rules;
  return {
    player,
    shownAs: printable(player),
    which: printable(which),
    rank: result?.rank ?? null,
    state,
    attemptsLeft,
    granted,
    attempts: standing.attempts.map(({ record, judgement, totals, estimate, ...attempt }) => ({
      record,
      started: attempt.started,
      status: attempt.status,
      fault: attempt.fault,
      games: attempt.games,
      ...totals,
      inWords: describeScore(estimate, scoring),
      skill: judgement?.skill ?? null,
      implausible: judgement?.implausible ?? null,
      evidence: judgement?.evidence ?? null,
      setAside: attempt.setAside,
      counts: record === result?.attempt.record,
    })),
  };
}

/** Every player, attempt and organiser action. */
export function makeOrganiserView(round: Round, now: number): OrganiserView {
  const { settings } = round;
  const details = round.namesakeDetails();
  return {
    round: settings.round,
    games: settings.count,
    about: { ...describeContest(settings), states: STATE_NAMES },
    entry: entryStateOf(round, now),
    players: round.standings().map((standing) =>
      playerView(standing, round, details.get(standing.player))
    ),
    unlisted: round.unlisted().map(printable),
    actions: round.actions.map((action) => ({
      time: new Date(action.time).toISOString(),
      text: describeAction(action, round),
    })),
  };
}

/** For the organiser alone: whose run is implausible, and why. */
export function describeSuspicion({ player, record, judgement }: AttemptSummary): string {
  return `${quote(player)} has an implausible run, ${record}: ${judgement?.evidence}`;
}

/** Describes each implausible run that has not been set aside. */
export function describeSuspicions(round: Round): string[] {
  return round.standings().flatMap(({ attempts }) => attempts)
    .filter(({ judgement, setAside }) => judgement?.implausible && !setAside)
    .map(describeSuspicion);
}
