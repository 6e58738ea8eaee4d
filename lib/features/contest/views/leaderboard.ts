// The public view of a contest. It never reveals the words, the seed or an implausible run.
import { RULE_PRESETS, sameRules, type Scoring } from "../../../core/rules.ts";
import type { Totals } from "../../../core/run/run.ts";
import type { Estimate } from "../../../core/run/statistics.ts";
import { describeScore } from "../../../core/run/summary.ts";
import { printable } from "../../../text/text.ts";
import type { Closure, Round } from "../round/round.ts";
import type { RankBy } from "../round/settings.ts";
import type { PlayerState, Standing } from "../round/standings.ts";
import { type ContestAbout, describeContest, publicListName, STATE_NAMES } from "./about.ts";

/** A built-in solver's result on a contest's terms. */
export interface Reference {
  name: string;
  score: number;
  /** Set only if players are ranked by skill. */
  skill?: number;
}

/** What only a running server knows. */
export interface LiveState {
  now: number;
  running: readonly { player: string; games: number }[];
  reference: Reference | null;
  address: string | null;
  hasPlayground?: boolean;
}

/** A player, ranked or not. */
export interface PlayerRow {
  player: string;
  /** The attempts started, finished or not. */
  attempts: number;
  attemptsLeft: number | null;
  state: PlayerState;
  /** How many of their runs the organiser has taken out of the ranking. It does not say why. */
  setAside: number;
}

/** A player who has a run that counts. */
export interface RankedRow extends PlayerRow, Totals {
  rank: number;
  interval: Estimate["interval"];
  /** Null unless the ranking is by skill. */
  skill: Estimate | null;
  /** The figure that decides the rank, described in words. */
  inWords: string;
}

/** Whether a run can begin, and until when. */
export interface EntryState {
  open: boolean;
  closedBy: Closure | null;
  deadline: string | null;
  /** The server's time, which a countdown must use instead of the browser's. */
  now: string;
}

/** The answer of `/api/leaderboard`. */
export interface LeaderboardView extends Pick<LiveState, "running" | "reference"> {
  players: RankedRow[];
  unranked: PlayerRow[];
  notStarted: PlayerRow[];
  entry: EntryState;
  contest: {
    list: string;
    listSize: number;
    games: number;
    attempts: number | null;
    needsToken: boolean;
    round: string | null;
    rank: RankBy;
    rules: { preset: string | null; lives: number; lettersOnly: boolean; scoring: Scoring };
    unseen: boolean;
    address: string | null;
    playground: boolean;
    about: ContestAbout & { states: Record<PlayerState, string> };
  };
}

/** Whether a run can begin at `now`, and until when. */
export function entryStateOf(round: Round, now: number): EntryState {
  const closedBy = round.closureAt(now);
  const deadline = round.closesAt === null ? null : new Date(round.closesAt).toISOString();
  return { open: !closedBy, closedBy, deadline, now: new Date(now).toISOString() };
}

function rowOf({ player, attempts, attemptsLeft, state }: Standing): PlayerRow {
  const setAside = attempts.filter(({ setAside }) => setAside).length;
  return { player: printable(player), attempts: attempts.length, attemptsLeft, state, setAside };
}

function rankedRowOf(standing: Standing, scoring: Scoring, bySkill: boolean): RankedRow {
  const { rank, attempt, estimate } = standing.result!;
  return {
    rank,
    ...rowOf(standing),
    ...attempt.totals,
    interval: attempt.estimate.interval,
    skill: bySkill ? estimate : null,
    inWords: describeScore(estimate, scoring),
  };
}

export function makeLeaderboard(round: Round, live: LiveState): LeaderboardView {
  const { settings } = round;
  const { terms, ranking } = settings;
  const { maxMisses, lettersOnly, scoring } = terms.rules;
  const preset = [...RULE_PRESETS].find(([, rules]) => sameRules(rules, terms.rules))?.[0] ?? null;
  const standings = round.standings();
  const unranked = standings.filter(({ result }) => !result).map(rowOf);
  return {
    players: standings.filter(({ result }) => result)
      .map((standing) => rankedRowOf(standing, scoring, ranking === "skill")),
    unranked: unranked.filter(({ attempts }) => attempts > 0),
    notStarted: unranked.filter(({ attempts }) => attempts === 0),
    running: live.running.map(({ player, games }) => ({ player: printable(player), games })),
    reference: live.reference,
    entry: entryStateOf(round, live.now),
    contest: {
      list: publicListName(terms),
      listSize: terms.list.size,
      games: settings.count,
      attempts: settings.attempts,
      needsToken: settings.classList !== null,
      round: settings.round,
      rank: ranking,
      rules: { preset, lives: maxMisses, lettersOnly, scoring },
      unseen: terms.dictionary !== null,
      address: live.address,
      playground: live.hasPlayground ?? false,
      about: { ...describeContest(settings), states: STATE_NAMES },
    },
  };
}
