import { randomIntegerBetween } from "@std/random/integer-between";

/** A seed for a user who gave none: short enough to type again. */
export function freshSeed(): bigint {
  return BigInt(randomIntegerBetween(1, 999_999_999));
}
