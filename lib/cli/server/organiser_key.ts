import { encodeHex } from "@std/encoding/hex";
import { UserError } from "../../text/user_error.ts";

const VARIABLE = "GALLOWS_ORGANISER_KEY";
const KEY_BYTES = 16;

/** The secret in the organiser's link: a new one for each start, unless the environment has one. */
export function organiserKey(): string {
  const given = Deno.env.get(VARIABLE);
  if (!given) return encodeHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
  if (/^[\w-]{20,}$/.test(given)) return given;
  throw new UserError(
    `${VARIABLE} must be 20 or more letters, digits and dashes. Unset it to have a key made.`,
  );
}
