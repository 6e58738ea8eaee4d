// A player on the organiser's page: a row of fixed height, and the dialog with their runs.
import type { VNode } from "preact";
import { classes } from "../../../../site/pages/browser.ts";
import { BusyButton } from "../../../../site/pages/controls.tsx";
import { counted } from "../../../../text/text.ts";
import type { OrganiserAction } from "../../round/round.ts";
import type { AttemptView, OrganiserView, PlayerView } from "../../views/organiser_view.ts";

/** Sends an action to the server, and shows the result. */
export type Act = (action: OrganiserAction) => Promise<void>;

/** Whether an attempt is implausible, and still waits for the organiser's decision. */
export function needsDecision({ implausible, setAside }: AttemptView): boolean {
  return implausible === true && !setAside;
}

/** A time as this browser writes it, with the date unless it is today. */
export function timeText(iso: string): string {
  const time = new Date(iso);
  const isToday = time.toDateString() === new Date().toDateString();
  return isToday ? time.toLocaleTimeString() : time.toLocaleString();
}

function describeAttempt(attempt: AttemptView, planned: number): string {
  const { status, fault, games, score, skill, lost, inWords } = attempt;
  switch (status) {
    case "playing":
      return "playing";
    case "finished":
      return (skill ? `skill ${Math.round(skill.mean)}, ` : "") +
        `score ${score}: ${inWords}, lost ${lost}`;
    case "fault":
      return `unfinished (${fault}) after ${games} of ${counted(planned, "game")}`;
    case "given-back":
      return "ended by the server, and given back";
  }
}

function AttemptLine(
  { attempt, planned, act }: { attempt: AttemptView; planned: number; act: Act },
): VNode {
  const { record, started, status, setAside, counts, implausible, evidence } = attempt;
  return (
    <li title={record} class={classes(setAside && "set-aside")}>
      <div class="line">
        <time class="quiet">{started && timeText(started)}</time>
        <b class="tag">{setAside ? "set aside" : counts && "counts"}</b>
        <span class={classes(!(status === "finished" || implausible || setAside) && "idle")}>
          <BusyButton onPress={() => act({ kind: setAside ? "restore" : "set-aside", record })}>
            {setAside ? "Restore" : "Set aside"}
          </BusyButton>
        </span>
      </div>
      <p class="result">{describeAttempt(attempt, planned)}</p>
      <p class="evidence">{implausible && `Implausible: ${evidence}`}</p>
    </li>
  );
}

function PlayerName({ row: { shownAs, which } }: { row: PlayerView }): VNode {
  return (
    <>
      <bdi>{shownAs || "(no name)"}</bdi> {which && <bdi class="which quiet">{which}</bdi>}
    </>
  );
}

function describeStanding(row: PlayerView, { about, entry }: OrganiserView): string {
  const { state, attemptsLeft, granted, attempts } = row;
  const setAside = attempts.filter(({ setAside }) => setAside).length;
  return [
    about.states[state],
    attemptsLeft !== null &&
    `${counted(attemptsLeft, "attempt")} ${entry.open ? "left" : "unused"}`,
    granted > 0 && `${granted} granted`,
    setAside > 0 && `${setAside} set aside`,
  ].filter(Boolean).join(", ");
}

interface PlayerProps {
  row: PlayerView;
  view: OrganiserView;
  act: Act;
}

/** One player's row. Every button keeps its place, even while it is hidden or disabled. */
export function PlayerCard({ row, view, act, onOpen }: PlayerProps & { onOpen(): void }): VNode {
  const { player, rank, attemptsLeft, granted, attempts } = row;
  const counting = attempts.find(({ counts }) => counts);
  const marked = attempts.filter(needsDecision).length;
  const grant = (count: number): Promise<void> => act({ kind: "grant", player, count });
  return (
    <article>
      <span class="rank quiet">{rank && `#${rank}`}</span>
      <h3>
        <PlayerName row={row} />
      </h3>
      <div class="summary">
        <p class="state quiet">{describeStanding(row, view)}</p>
        <p>
          {marked > 0 && <b class="evidence">{`${counted(marked, "implausible run")}; `}</b>}
          {counting && describeAttempt(counting, view.games)}
        </p>
      </div>
      <div class="buttons">
        <button type="button" disabled={attempts.length === 0} onClick={onOpen}>Runs</button>
        {attemptsLeft !== null && (
          <>
            <BusyButton onPress={() => grant(1)}>Grant an attempt</BusyButton>
            <span class={classes(!(granted > 0 && attemptsLeft > 0) && "idle")}>
              <BusyButton onPress={() => grant(-1)}>Take one back</BusyButton>
            </span>
          </>
        )}
      </div>
    </article>
  );
}

/** A player's runs, oldest first, so that a new one moves none of the others. */
export function PlayerRuns({ row, view, act, onClose }: PlayerProps & { onClose(): void }): VNode {
  return (
    <>
      <div class="line">
        <h2 id="runs-title">
          <PlayerName row={row} />
        </h2>
        {/* The second half of a double click on Runs must not close the dialog. */}
        <BusyButton onPress={() => Promise.resolve(onClose())}>Done</BusyButton>
      </div>
      <p class="quiet">
        A run that is set aside leaves the ranking, but still uses its attempt. The leaderboard says
        that it was set aside, but not why.
      </p>
      <ol>
        {row.attempts.map((attempt) => (
          <AttemptLine key={attempt.record} attempt={attempt} planned={view.games} act={act} />
        ))}
      </ol>
    </>
  );
}
