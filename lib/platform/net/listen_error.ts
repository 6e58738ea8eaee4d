import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** Where to listen. */
export interface Address {
  host: string;
  /** 0 picks a free one. */
  port: number;
}

/** Says why a server could not listen there. */
export function listenError(error: unknown, { host, port }: Address): UserError {
  const cause = error instanceof Deno.errors.AddrInUse
    ? `port ${port} is in use. Stop what uses it, or choose another with --port (0 picks a free one)`
    : error instanceof Deno.errors.PermissionDenied
    ? `port ${port} needs privileges. Choose one above 1023 with --port`
    : "that is no address of this machine. Use --host 127.0.0.1, or 0.0.0.0 for the network";
  return new UserError(`cannot listen on ${quote(host)}: ${cause}.`);
}
