import { field, type Fields, isString } from "../../text/json_fields.ts";

const isTime = (value: unknown): value is string =>
  isString(value) && !Number.isNaN(Date.parse(value));

/** A thing as it is stored, with its `time` in ISO 8601. */
export function withIsoTime<T extends { time: number }>(
  timed: T,
): Omit<T, "time"> & { time: string } {
  return { ...timed, time: new Date(timed.time).toISOString() };
}

/** The `time` of a stored thing, in milliseconds since 1970. */
export function readTime(stored: Fields): number {
  return Date.parse(field(stored, "time", isTime));
}
