const UNIT_MS = [3_600_000, 60_000, 1000];
const DURATION = /^\+?(?:(\d{1,4}) ?h)? ?(?:(\d{1,5}) ?m(?:in)?)? ?(?:(\d{1,6}) ?s)?$/;
const DATE = /^(\d{4})-(\d\d)-(\d\d)[t ]/;
const CLOCK =
  /^(\d\d?)[:.]([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([ap]m)? ?(z|utc|[+-][01]\d:?[0-5]\d)?$/;

function parseDuration(text: string): number | undefined {
  const parts = DURATION.exec(text)?.slice(1);
  if (!parts?.some(Boolean)) return undefined;
  return parts.reduce((sum, part, at) => sum + Number(part ?? 0) * UNIT_MS[at], 0);
}

function parseHour(digits: string, half: string | undefined): number | undefined {
  const hour = Number(digits);
  if (!half) return hour < 24 ? hour : undefined;
  return hour >= 1 && hour <= 12 ? hour % 12 + (half === "pm" ? 12 : 0) : undefined;
}

/** How far a zone such as `+02:00` or `z` is ahead of UTC. */
function offsetMs(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The year, month (from 0) and day that `text` starts with, or else today's. */
function parseDay(text: string, now: number): [number, number, number] | undefined {
  const date = DATE.exec(text);
  const today = new Date(now);
  if (!date) return [today.getFullYear(), today.getMonth(), today.getDate()];
  const [year, month, day] = [Number(date[1]), Number(date[2]) - 1, Number(date[3])];
  const exists = new Date(Date.UTC(year, month, day)).getUTCMonth() === month;
  return exists ? [year, month, day] : undefined;
}

/**
 * The moment that `14:30` (today), `2026-03-14 14:30` or `45m` (from `now`) names, in milliseconds
 * since 1970. A time with no zone is in this machine's. Undefined if the text is none of these.
 */
export function parseDeadline(typed: string, now: number): number | undefined {
  const text = typed.trim().toLowerCase();
  const duration = parseDuration(text);
  if (duration !== undefined) return now + duration;
  const day = parseDay(text, now);
  const clock = CLOCK.exec(text.replace(DATE, ""));
  if (!day || !clock) return undefined;
  const [, hours, minutes, seconds = 0, half, zone] = clock;
  const hour = parseHour(hours, half);
  if (hour === undefined) return undefined;
  const minute = zone
    ? Date.UTC(...day, hour, Number(minutes)) - offsetMs(zone)
    : new Date(...day, hour, Number(minutes)).getTime();
  return minute + Math.round(1000 * Number(seconds));
}

/** A moment on this machine's clock: `2026-03-14 14:30`, with the seconds if there are any. */
export function describeTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", " ").replace(/:00$/, "");
}
