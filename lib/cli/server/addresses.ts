const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Where a server can be reached. Each is `HOST:PORT`. */
export interface Addresses {
  listening: string;
  /** From this machine. */
  own: string;
  /** From others, likeliest first. Null unless the server listens on every address. */
  network: string[] | null;
}

/** The addresses of a server, on a machine whose own are `machine`. */
export function addressesOf(host: string, port: number, machine: readonly string[]): Addresses {
  const withPort = (name: string): string => `${name.includes(":") ? `[${name}]` : name}:${port}`;
  const listening = withPort(host);
  if (!EVERY_ADDRESS.includes(host)) return { listening, own: listening, network: null };
  const own = withPort(host === "::" ? "::1" : "127.0.0.1");
  return { listening, own, network: machine.map(withPort) };
}
