// Keeps a contest's page up to date, and shows clearly when it is out of date.
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../../site/pages/browser.ts";
import { ThemeSwitch } from "../../../site/pages/controls.tsx";
import { type LiveFeed, Refused, type Stamped } from "../../../site/pages/live_feed.ts";
import { counted } from "../../../text/text.ts";
import type { EntryState } from "../views/leaderboard.ts";

const TICK_MS = 250;
/** The page counts as offline after this long without a view, as when a cable is pulled. */
const SILENCE_MS = 5000;

/** The server answered, but the page failed to render the view. */
class RenderFailure extends Error {}

/** The state of a page's connection to its server. */
export interface FeedState<View> {
  /** The latest view. `heardAt` is when it arrived, by the browser's clock. */
  view?: View;
  heardAt: number;
  /** Set if the latest request failed. */
  failure?: unknown;
}

/** Subscribes to a feed. If rendering a view throws, nothing is shown until the next view. */
export function useLiveView<View>(feed: LiveFeed<Stamped<View>>): FeedState<View> {
  const [feedState, setFeedState] = useState<FeedState<View>>({ heardAt: 0 });
  const [, forgetError] = useErrorBoundary((error) => {
    setFeedState({ heardAt: 0, failure: new RenderFailure(String(error)) });
  });
  useLayoutEffect(() => {
    feed.onChange = () => {
      forgetError();
      setFeedState({ view: feed.latest?.view, heardAt: feed.heardAt, failure: feed.failure });
    };
  }, []);
  return feedState;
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

function describeOutage({ view, heardAt, failure }: FeedState<unknown>): string {
  if (failure instanceof Refused) return failure.message;
  if (failure instanceof RenderFailure) {
    return `The server answers, but this page cannot show it. Reload the page. (${failure.message})`;
  }
  const since = view ? ` Last updated at ${new Date(heardAt).toLocaleTimeString()}.` : "";
  return `No contact with the server.${since}`;
}

function outageLabel(failure: unknown): string {
  if (failure instanceof Refused) return "No access";
  return failure instanceof RenderFailure ? "Page error" : "Offline, retrying";
}

interface LiveHeaderProps {
  title: string;
  round?: string | null;
  /** A line about the contest. */
  about?: string;
  feedState: FeedState<{ entry: EntryState }>;
}

/** The top of a contest's page: its name, the countdown, and whether it is live. */
export function LiveHeader({ title, round, about, feedState }: LiveHeaderProps): VNode {
  const { view, heardAt, failure } = feedState;
  const age = useNow() - heardAt;
  const isStale = failure !== undefined || (view !== undefined && age > SILENCE_MS);
  const isLive = view !== undefined && !isStale;
  useLayoutEffect(() => void document.body.classList.toggle("stale", isStale), [isStale]);
  return (
    <>
      <p id="offline" role="alert">{isStale && describeOutage(feedState)}</p>
      <header>
        <img src="icon.svg" alt="" />
        <div>
          <h1>
            {title} <bdi id="round">{round}</bdi>
          </h1>
          <p id="game" class="quiet">{about}</p>
        </div>
        <EntryClock entry={view?.entry} age={age} isLive={isLive} />
        <p id="status" role="status">{isStale ? outageLabel(failure) : isLive && "Live"}</p>
        <ThemeSwitch />
      </header>
    </>
  );
}
