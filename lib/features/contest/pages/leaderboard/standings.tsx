// The table, with a row for every player.
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scoring } from "../../../../core/rules.ts";
import {
  classes,
  matchesSearch,
  storedValue,
  useMedia,
  useWindowEvent,
} from "../../../../site/pages/browser.ts";
import { SearchField } from "../../../../site/pages/controls.tsx";
import { counted } from "../../../../text/text.ts";
import type { LeaderboardView, PlayerRow, RankedRow } from "../../views/leaderboard.ts";
import { clearFit, fitToScreen, type TableLayout } from "./fitting.ts";

const ONE_TABLE: TableLayout = { columns: 1, isBrief: false };

/** The search is remembered, so that a student has to type their name only once. */
const lastSearch = storedValue("gallows.search");

/** Where a figure falls on a bar, as a percentage. */
type Scale = (figure: number) => string;

function figureOf({ skill, score }: RankedRow): number {
  return skill ? Math.round(skill.mean) : score;
}

/** A longer bar is always better, so with `misses` scoring it starts at the loss of every life. */
function scaleOf({ players, contest: { rules } }: LeaderboardView, reference = 0): Scale {
  const best = players.length > 0 ? figureOf(players[0]) : 0;
  const [from, to] = {
    points: [0, 1.05 * Math.max(1, reference, best)],
    wins: [0, 1000],
    misses: [-1000 * rules.lives, 0],
  }[rules.scoring];
  return (figure) => `${Math.min(100, Math.max(0, 100 * (figure - from) / (to - from)))}%`;
}

/** The text after a figure: its margin of error, preceded by the win rate or the mean misses. */
function remarkOn(row: RankedRow, scoring: Scoring): string {
  const { interval } = row.skill ?? row;
  const margin = (spell: (score: number) => string): string =>
    interval ? `±${spell((interval.high - interval.low) / 2)}` : "";
  const percent = (score: number): string => (score / 10).toFixed(1);
  const misses = (score: number): string => Math.abs(score / 1000).toFixed(2);
  switch (scoring) {
    case "points":
      return margin((score) => score.toFixed(0));
    case "wins":
      return `wins ${percent(figureOf(row))}% ${margin(percent)}`;
    case "misses":
      return `${misses(figureOf(row))} misses ${margin(misses)}`;
  }
}

function Bar({ row, scale }: { row: RankedRow; scale: Scale }): VNode {
  const figure = figureOf(row);
  const { low, high } = (row.skill ?? row).interval ?? { low: figure, high: figure };
  return (
    <div
      class="track"
      style={{ "--figure": scale(figure), "--low": scale(low), "--high": scale(high) }}
    >
      <i class="fill" />
      <i class="range" />
      <i class="mark" />
    </div>
  );
}

/** Once entry is closed, no attempt can be started, however many are unused. */
export function showsAttemptsLeft({ contest, entry }: LeaderboardView): boolean {
  return contest.attempts !== null && entry.open;
}

interface TableProps {
  rows: readonly (PlayerRow | RankedRow)[];
  board: LeaderboardView;
  scale: Scale;
}

function PlayerLine(
  { row, board, scale }: Omit<TableProps, "rows"> & { row: PlayerRow | RankedRow },
): VNode {
  const { contest, running } = board;
  const { player, state, attempts, attemptsLeft, setAside } = row;
  const ranked = "rank" in row ? row : undefined;
  const games = running.findLast((run) => run.player === player)?.games ?? 0;
  const progress = state === "playing" ? ` ${games}/${contest.games}` : "";
  const stateText = contest.about.states[state] + progress;
  const showsLeft = showsAttemptsLeft(board);
  return (
    <tr
      class={classes(ranked?.rank === 1 && "leader", !ranked && "unranked")}
      data-state={state}
      style={{ "--done": `${100 * games / contest.games}%` }}
    >
      <td class="rank">{ranked?.rank}</td>
      <th scope="row" class="player">
        <bdi>{player || "(no name)"}</bdi>
        {setAside > 0 && <small class="aside">{counted(setAside, "run")} set aside</small>}
      </th>
      <td class="bar">{ranked && <Bar row={ranked} scale={scale} />}</td>
      <td class="figure" title={ranked?.inWords}>
        {ranked
          ? (
            <>
              <b>{figureOf(ranked)}</b> <small>{remarkOn(ranked, contest.rules.scoring)}</small>
            </>
          )
          : <small class="instead">{stateText}</small>}
      </td>
      <td class="score" data-label="score">{ranked?.score}</td>
      <td class="lost" data-label="lost">{ranked?.lost}</td>
      <td class="tries" data-label={showsLeft ? "attempts left" : "tries"}>
        {showsLeft ? attemptsLeft : attempts}
      </td>
      <td class="state">
        {stateText}
      </td>
    </tr>
  );
}

function PlayerTable({ rows, board, scale }: TableProps): VNode {
  const { rank } = board.contest;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" class="rank">#</th>
          <th scope="col" class="player">Player</th>
          <th scope="col" class="bar">
            <span class="unseen">Bar</span>
          </th>
          <th scope="col" class="figure">{rank === "skill" ? "Skill" : "Score"}</th>
          <th scope="col" class="score">Score</th>
          <th scope="col" class="lost">Lost</th>
          <th scope="col" class="tries">{showsAttemptsLeft(board) ? "Left" : "Tries"}</th>
          <th scope="col" class="state">State</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => <PlayerLine key={row.player} row={row} board={board} scale={scale} />)}
      </tbody>
    </table>
  );
}

/** The layout in which `tables` has all its rows in view, if the screen is a wide one. */
function useFittedLayout(tables: RefObject<HTMLElement>, rows: number): TableLayout {
  const isFitted = useMedia("(min-width: 1000px)") && rows > 0;
  const [layout, setLayout] = useState(ONE_TABLE);
  const fit = (): void => {
    if (!isFitted) return clearFit(tables.current!);
    const better = fitToScreen(tables.current!, rows, layout);
    if (better) setLayout(better);
  };
  useLayoutEffect(fit);
  useWindowEvent("resize", fit);
  return isFitted ? layout : ONE_TABLE;
}

function describeEmptyRanking({ players, unranked, entry }: LeaderboardView): string {
  if (players.length > 0) return "";
  if (!entry.open) return "Nobody has a run that counts.";
  const hasFinished = unranked.some(({ state, setAside }) => state === "judging" || setAside > 0);
  return hasFinished ? "Nobody is ranked yet." : "Nobody has finished yet. Be the first.";
}

function describeTally({ players, running }: LeaderboardView, total: number): string {
  const playing = running.length > 0 ? `, ${running.length} playing now` : "";
  return total > 0 ? `${players.length} of ${counted(total, "player")} ranked${playing}` : "";
}

/** The players, with a field to find one by name. */
export function Standings({ board }: { board: LeaderboardView }): VNode {
  const { players, unranked, notStarted, reference, contest } = board;
  const [search, setSearch] = useState(() => lastSearch.get() ?? "");
  const bySkill = contest.rank === "skill";
  const mark = bySkill ? reference?.skill : reference?.score;
  const scale = scaleOf(board, mark);
  const rows = [...players, ...unranked, ...notStarted];
  const shown = rows.filter(({ player }) => matchesSearch(player, search));
  const tables = useRef<HTMLDivElement>(null);
  const layout = useFittedLayout(tables, shown.length);
  const length = Math.ceil(shown.length / layout.columns);
  const columns = Array.from(
    { length: layout.columns },
    (_, at) => shown.slice(at * length, (at + 1) * length),
  ).filter((part) => part.length > 0);
  const find = (typed: string): void => {
    lastSearch.set(typed);
    setSearch(typed);
  };
  return (
    <section id="standings" aria-labelledby="standings-title">
      <div id="standings-head">
        <h2 id="standings-title">Standings</h2>
        <p id="tally" class="quiet">{describeTally(board, rows.length)}</p>
        <p id="reference">
          {mark !== undefined && `${reference!.name} ${bySkill ? "has skill" : "scores"} ${mark}`}
        </p>
        <SearchField label="Find your name" value={search} onSearch={find} />
      </div>
      <p id="empty" class="quiet">
        {rows.length > 0 && shown.length === 0
          ? "No name here matches that."
          : describeEmptyRanking(board)}
      </p>
      <div
        id="tables"
        ref={tables}
        class={classes(
          columns.length > 1 && "crowded",
          layout.isBrief && "brief",
          bySkill && "by-skill",
          mark !== undefined && "marked",
        )}
        style={{ "--reference": scale(mark ?? 0) }}
      >
        {columns.map((part, at) => (
          <PlayerTable
            key={at}
            rows={part}
            board={board}
            scale={scale}
          />
        ))}
      </div>
    </section>
  );
}
