import { encodeHex } from "@std/encoding/hex";

/** The SHA-256 of `bytes`, in hexadecimal. */
export async function sha256(bytes: BufferSource): Promise<string> {
  return encodeHex(await crypto.subtle.digest("SHA-256", bytes));
}
