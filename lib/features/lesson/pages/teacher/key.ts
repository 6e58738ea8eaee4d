// The teacher's key is never stored beyond its tab, so a new tab gets it from one that is open.
import { storedValue } from "../../../../site/pages/browser.ts";
import type { LiveFeed, Stamped } from "../../../../site/pages/live_feed.ts";

const KEY_NAME = "gallows.teacher-key";

/** Opens the feed with the key from the page's URL, from this tab, or from another of its tabs. */
export function listenAsTeacher(
  connection: LiveFeed<Stamped<unknown>>,
  onChange: () => void,
): void {
  const kept = storedValue(KEY_NAME, "sessionStorage");
  // A message is the key, or null to ask for it.
  const tabs = new BroadcastChannel(KEY_NAME);
  let isAdmitted = false;
  const offerKey = (): void => {
    if (isAdmitted && kept.get()) tabs.postMessage(kept.get());
  };
  tabs.onmessage = ({ data: key }: MessageEvent<string | null>) => {
    if (key === null) return offerKey();
    if (isAdmitted) return;
    kept.set(key);
    connection.listen(key);
  };
  connection.onChange = () => {
    const wasAdmitted = isAdmitted;
    isAdmitted = connection.failure === undefined;
    if (!wasAdmitted) offerKey();
    onChange();
  };
  connection.listenWithKey(KEY_NAME);
  tabs.postMessage(null);
}
