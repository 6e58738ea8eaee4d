// Keeps a page up to date, and makes it plain when it is not.
import { byId, counted, say } from "./dom.js";

const REFRESH_MS = 1000;
/** With no good answer for this long, as when a cable is pulled, the page is not live. */
const SILENCE_MS = 5000;
/** A request is given up later than that, so that a slow server can still be heard. */
const TIMEOUT_MS = 15_000;

/** A failure whose message is for the reader, in place of the usual one. */
export class Refused extends Error {}

/** The latest good answer's `entry`, and when it came by this machine's clock. */
let latest;
let isLive = false;

function clockText(ms) {
  const seconds = Math.ceil(ms / 1000);
  const days = Math.floor(seconds / 86_400);
  const time = new Date(1000 * seconds).toISOString().slice(11, 19);
  return days > 0 ? `${counted(days, "day")} ${time}` : time.replace(/^00:0?|^0/, "");
}

/** Counts down by the server's clock, since a phone's may be wrong. */
function drawEntry() {
  if (!latest) return;
  const { entry: { open, deadline, now }, at } = latest;
  const left = Date.parse(deadline) - Date.parse(now) - (Date.now() - at);
  const closed = !open || (isLive && left <= 0);
  const countdown = deadline && isLive ? `Entry closes in ${clockText(left)}` : "";
  say("entry", closed ? "Entry is closed" : countdown);
  byId("entry").classList.toggle("closed", closed);
}

function showLive(live, refusal) {
  isLive = live;
  document.body.classList.toggle("stale", !live);
  say("status", live ? "Live" : "Offline, retrying");
  const since = latest && new Date(latest.at).toLocaleTimeString();
  const lost = `No contact with the server.${since ? ` This is how it stood at ${since}.` : ""}`;
  say("offline", live ? "" : refusal ?? lost);
  drawEntry();
}

/**
 * Calls `ask(signal)` every second. It fetches and draws an answer, and returns its `entry`. If it
 * throws, for want of an answer or because that is not the expected JSON, the page is not live.
 */
export async function keepLive(ask) {
  setInterval(() => {
    if (isLive && Date.now() - latest.at > SILENCE_MS) showLive(false);
    drawEntry();
  }, 250);
  while (true) {
    try {
      const { open, deadline, now } = await ask(AbortSignal.timeout(TIMEOUT_MS));
      latest = { entry: { open, deadline, now }, at: Date.now() };
      showLive(true);
    } catch (error) {
      showLive(false, error instanceof Refused ? error.message : undefined);
    }
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
  }
}
