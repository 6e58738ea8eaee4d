// Hashes, and random numbers from the system.
import { timingSafeEqual } from "@std/crypto/timing-safe-equal";
import { encodeHex } from "@std/encoding/hex";
import { randomIntegerBetween } from "@std/random/integer-between";

/** The SHA-256 of `bytes`, in hexadecimal. */
export async function sha256(bytes: BufferSource): Promise<string> {
  return encodeHex(await crypto.subtle.digest("SHA-256", bytes));
}

/** A seed for a user who gave none: short enough to type again. */
export function freshSeed(): bigint {
  return BigInt(randomIntegerBetween(1, 999_999_999));
}

/**
 * A cryptographically random integer below `limit`. The modulo bias is below one in a hundred
 * million.
 */
export function secureRandomBelow(limit: number): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % limit;
}

/**
 * Compares in constant time, so that timing does not reveal where `given` differs from `secret`.
 */
export function equalsSecret(given: string, secret: string): boolean {
  const [a, b] = [given, secret].map((text) => new TextEncoder().encode(text));
  return a.length === b.length && timingSafeEqual(a, b);
}
