// Keeps a contest's page up to date, and makes it plain when it is not.
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../../site/pages/browser.ts";
import { ThemeSwitch } from "../../../site/pages/controls.tsx";
import { type LiveFeed, Refused, type Stamped } from "../../../site/pages/live_feed.ts";
import { counted } from "../../../text/text.ts";
import type { EntryState } from "../views/leaderboard.ts";

const TICK_MS = 250;
/** With no good answer for this long, as when a cable is pulled, the page is not live. */
const SILENCE_MS = 5000;

/** The server answered, but the page failed to draw that. */
class DrawingFailure extends Error {}

/** What a page has heard from its server. */
export interface Contact<View> {
  /** The latest good answer, and when it came by this machine's clock. */
  view?: View;
  heardAt: number;
  /** Set if the latest request failed. */
  failure?: unknown;
}

/** Follows a feed. A view that the caller's children fail to draw is withheld until the next. */
export function useLiveView<View>(feed: LiveFeed<Stamped<View>>): Contact<View> {
  const [contact, setContact] = useState<Contact<View>>({ heardAt: 0 });
  const [, forgetError] = useErrorBoundary((error) => {
    setContact({ heardAt: 0, failure: new DrawingFailure(String(error)) });
  });
  useLayoutEffect(() => {
    feed.onChange = () => {
      forgetError();
      setContact({ view: feed.latest?.view, heardAt: feed.heardAt, failure: feed.failure });
    };
  }, []);
  return contact;
}

function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const days = Math.floor(seconds / 86_400);
  const time = new Date(1000 * seconds).toISOString().slice(11, 19);
  return days > 0 ? `${counted(days, "day")} ${time}` : time.replace(/^00:0?|^0/, "");
}

/** Counts down by the server's clock, since a phone's may be wrong. */
function EntryClock(
  { entry, age, isLive }: { entry?: EntryState; age: number; isLive: boolean },
): VNode {
  const left = entry?.deadline
    ? Date.parse(entry.deadline) - Date.parse(entry.now) - age
    : Infinity;
  const isClosed = entry?.open === false || (isLive && left <= 0);
  const countdown = isLive && left > 0 && left < Infinity && `Entry closes in ${clockText(left)}`;
  return (
    <p id="entry" role="timer" class={classes(isClosed && "closed")}>
      {isClosed ? "Entry is closed" : countdown}
    </p>
  );
}

function describeLoss({ view, heardAt, failure }: Contact<unknown>): string {
  if (failure instanceof Refused) return failure.message;
  if (failure instanceof DrawingFailure) {
    return `The server answers, but this page cannot show it. Reload the page. (${failure.message})`;
  }
  const since = view ? ` This is how it stood at ${new Date(heardAt).toLocaleTimeString()}.` : "";
  return `No contact with the server.${since}`;
}

function nameLoss(failure: unknown): string {
  if (failure instanceof Refused) return "No access";
  return failure instanceof DrawingFailure ? "Page error" : "Offline, retrying";
}

interface LiveHeaderProps {
  title: string;
  round?: string | null;
  /** A line about the contest. */
  about?: string;
  contact: Contact<{ entry: EntryState }>;
}

/** The top of a contest's page: its name, the countdown, and whether it is live. */
export function LiveHeader({ title, round, about, contact }: LiveHeaderProps): VNode {
  const { view, heardAt, failure } = contact;
  const age = useNow() - heardAt;
  const isLost = failure !== undefined || (view !== undefined && age > SILENCE_MS);
  const isLive = view !== undefined && !isLost;
  useLayoutEffect(() => void document.body.classList.toggle("stale", isLost), [isLost]);
  return (
    <>
      <p id="offline" role="alert">{isLost && describeLoss(contact)}</p>
      <header>
        <img src="icon.svg" alt="" />
        <div>
          <h1>
            {title} <bdi id="round">{round}</bdi>
          </h1>
          <p id="game" class="quiet">{about}</p>
        </div>
        <EntryClock entry={view?.entry} age={age} isLive={isLive} />
        <p id="status" role="status">{isLost ? nameLoss(failure) : isLive && "Live"}</p>
        <ThemeSwitch />
      </header>
    </>
  );
}
