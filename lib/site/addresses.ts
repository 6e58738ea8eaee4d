const EVERY_ADDRESS = ["0.0.0.0", "::"];
const LOOPBACK = /^(?:127\.|localhost$|::1$)/i;

/** Where a server can be reached. Each is `HOST:PORT`. */
export interface Addresses {
  listening: string;
  /** From this machine. */
  own: string;
  /** From other machines, likeliest first. Null unless the server listens on every address. */
  network: string[] | null;
  /** The one to show to a class. */
  best: string;
  /** Why no other machine can connect, if none can. */
  obstacle?: "onlyThisMachine" | "noNetwork";
}

/** The addresses of a server. `machine` lists this machine's network addresses. */
export function addressesOf(host: string, port: number, machine: readonly string[]): Addresses {
  const withPort = (name: string): string => `${name.includes(":") ? `[${name}]` : name}:${port}`;
  const listening = withPort(host);
  if (!EVERY_ADDRESS.includes(host)) {
    const obstacle = LOOPBACK.test(host) ? "onlyThisMachine" : undefined;
    return { listening, own: listening, network: null, best: listening, obstacle };
  }
  const own = withPort(host === "::" ? "::1" : "127.0.0.1");
  const network = machine.map(withPort);
  const obstacle = network.length === 0 ? "noNetwork" : undefined;
  return { listening, own, network, best: network[0] ?? own, obstacle };
}
