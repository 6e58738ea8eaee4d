// Checks JSON that was stored or sent, so that a damaged file gets a message and not a crash.
import * as v from "valibot";
import { UserError } from "./user_error.ts";

/** A defect in stored or received JSON. The code that catches it adds the file's name. */
export class InvalidData extends Error {}

/** A whole number of 0 or more. */
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A seed, in decimal. */
export const SEED = v.pipe(v.string(), v.regex(/^-?\d+$/));
/** An array of strings. It is checked without copying, since a record has one for every game. */
export const STRINGS = v.custom<string[]>((value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string")
);

/** Validates `value` against `schema`. Throws a {@link InvalidData} that names the first bad field. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input }] = result.issues;
  const field = path?.findLast(({ key }) => typeof key === "string")?.key;
  if (field === undefined) throw new InvalidData("it is not a JSON object");
  throw new InvalidData(`"${field}" is ${input === undefined ? "missing" : "not a valid value"}`);
}

/** A kind of stored file, whose `format` field has its version. */
export interface StoredFormat<T> {
  newest: number;
  /** The text after the file's name in the error message. By default, "is damaged". */
  problem?: string;
  /** What to do about such a file, as a sentence. */
  advice: string;
  /** Finds the part to read, in a file that may hold more. */
  unwrap?(whole: unknown): unknown;
  read(stored: unknown, format: number): T;
}

/** Reads and validates a stored file. `name` is for messages. */
export function parseStored<T>(text: string, name: string, kind: StoredFormat<T>): T {
  try {
    const whole: unknown = JSON.parse(text);
    const stored = kind.unwrap ? kind.unwrap(whole) : whole;
    const { format } = checked(v.object({ format: COUNT }), stored);
    if (format === 0) throw new InvalidData("there is no format 0");
    if (format <= kind.newest) return kind.read(stored, format);
    throw new UserError(
      `${name} has format ${format}, which is newer than this Gallows reads (${kind.newest}). ` +
        "Upgrade Gallows.",
    );
  } catch (error) {
    if (!(error instanceof InvalidData || error instanceof SyntaxError)) throw error;
    const cause = error instanceof InvalidData ? error.message : "it is not JSON, or is cut short";
    throw new UserError(`${name} ${kind.problem ?? "is damaged"}: ${cause}. ${kind.advice}`);
  }
}
