// Checks the fields of stored JSON, so that a damaged file gets a message and not a crash.
import { UserError } from "./user_error.ts";

/** What is wrong with a file, before its name is known. */
export class Damage extends Error {}

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** Tells whether a value is of one kind. */
export type Is<T> = (value: unknown) => value is T;

export const isString = (value: unknown): value is string => typeof value === "string";
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";
export const isNumber = (value: unknown): value is number => Number.isFinite(value);
export const isInteger = (value: unknown): value is number => Number.isInteger(value);
export const isCount = (value: unknown): value is number => isInteger(value) && value >= 0;
export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Accepts an array of what `is` accepts. */
export function listOf<T>(is: Is<T>): Is<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(is);
}

/** Accepts null too. */
export function orNull<T>(is: Is<T>): Is<T | null> {
  return (value): value is T | null => value === null || is(value);
}

/** Accepts only these values. */
export function oneOf<T>(choices: readonly T[]): Is<T> {
  return (value): value is T => choices.includes(value as T);
}

/** Accepts text of this form. */
export function matching(pattern: RegExp): Is<string> {
  return (value): value is string => isString(value) && pattern.test(value);
}

/** A field's value. Throws {@link Damage} if it is missing or of another kind. */
export function field<T>(fields: Fields, key: string, is: Is<T>): T {
  const value = fields[key];
  if (is(value)) return value;
  throw new Damage(`"${key}" is ${value === undefined ? "missing" : "not of the right kind"}`);
}

/** A kind of stored file, whose `format` field has its version. */
export interface StoredFormat<T> {
  newest: number;
  /** What to do about a damaged one, as a sentence. */
  advice: string;
  read(stored: Fields): T;
}

/** Reads and validates a stored file. `name` is for messages. */
export function parseStored<T>(text: string, name: string, kind: StoredFormat<T>): T {
  try {
    const stored: unknown = JSON.parse(text);
    if (!isFields(stored)) throw new Damage("it is not a JSON object");
    const format = field(stored, "format", isCount);
    if (format === 0) throw new Damage("there is no format 0");
    if (format <= kind.newest) return kind.read(stored);
    throw new UserError(
      `${name} has format ${format}, which is newer than this Gallows reads (${kind.newest}). ` +
        "Upgrade Gallows.",
    );
  } catch (error) {
    if (!(error instanceof Damage || error instanceof SyntaxError)) throw error;
    const cause = error instanceof Damage ? error.message : "it is not JSON, or is cut short";
    throw new UserError(`${name} is damaged: ${cause}. ${kind.advice}`);
  }
}
