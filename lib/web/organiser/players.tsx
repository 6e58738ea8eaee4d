// A player on the organiser's page, with their attempts.
import type { VNode } from "preact";
import type { OrganiserAction } from "../../contest/round.ts";
import type {
  AttemptView,
  OrganiserView,
  PlayerView,
} from "../../report/contest/organiser_view.ts";
import { counted } from "../../text/text.ts";
import { classes } from "../ui/browser.ts";
import { BusyButton } from "../ui/controls.tsx";

/** Sends an action to the server, and says how it went. */
export type Act = (action: OrganiserAction) => Promise<void>;

/** Whether an attempt is implausible, and still waits for the organiser's decision. */
export function isMarked({ implausible, setAside }: AttemptView): boolean {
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
      return `${
        skill ? `skill ${Math.round(skill.mean)}, ` : ""
      }score ${score}: ${inWords}, lost ${lost}`;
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
        <span class="result">{describeAttempt(attempt, planned)}</span>
        <b class="tag">{setAside ? "set aside" : counts && "counts"}</b>
        {(status === "finished" || implausible || setAside) && (
          <BusyButton onPress={() => act({ kind: setAside ? "restore" : "set-aside", record })}>
            {setAside ? "Restore" : "Set aside"}
          </BusyButton>
        )}
      </div>
      <p class="evidence">{implausible && `Implausible: ${evidence}`}</p>
    </li>
  );
}

/** One player. */
export function PlayerCard(
  { row, view, act }: { row: PlayerView; view: OrganiserView; act: Act },
): VNode {
  const { player, shownAs, rank, state, attemptsLeft, granted, attempts } = row;
  const remarks = [
    view.about.states[state],
    attemptsLeft !== null && `${counted(attemptsLeft, "attempt")} left`,
    granted > 0 && `${granted} granted`,
  ];
  const grant = (count: number): Promise<void> => act({ kind: "grant", player, count });
  return (
    <article>
      <div class="line">
        <span class="rank quiet">{rank && `#${rank}`}</span>
        <h3>
          <bdi>{shownAs || "(no name)"}</bdi>
        </h3>
        <span class="state quiet">{remarks.filter(Boolean).join(", ")}</span>
        {granted > 0 && !!attemptsLeft && (
          <BusyButton onPress={() => grant(-1)}>Take one back</BusyButton>
        )}
        {attemptsLeft !== null && (
          <BusyButton onPress={() => grant(1)}>
            Grant an attempt
          </BusyButton>
        )}
      </div>
      <ol>
        {attempts.map((attempt) => (
          <AttemptLine key={attempt.record} attempt={attempt} planned={view.games} act={act} />
        ))}
      </ol>
    </article>
  );
}
