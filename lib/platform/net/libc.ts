// What a server needs of the C library on Linux and macOS, and Deno does not offer.

/** Each system's names and numbers. `received` is where a socket's TCP record has its byte count. */
const SYSTEMS: Partial<Record<typeof Deno.build.os, SystemNumbers>> = {
  linux: { library: "libc.so.6", openFiles: 7, tcpInfo: 11, received: 128 },
  darwin: { library: "/usr/lib/libSystem.B.dylib", openFiles: 8, tcpInfo: 0x106, received: 88 },
};

interface SystemNumbers {
  library: string;
  openFiles: number;
  tcpInfo: number;
  received: number;
}

const FUNCTIONS = {
  getrlimit: { parameters: ["i32", "buffer"], result: "i32" },
  setrlimit: { parameters: ["i32", "buffer"], result: "i32" },
  getpeername: { parameters: ["i32", "buffer", "buffer"], result: "i32" },
  getsockopt: { parameters: ["i32", "i32", "i32", "buffer", "buffer"], result: "i32" },
  shutdown: { parameters: ["i32", "i32"], result: "i32" },
} as const;

const IPPROTO_TCP = 6;
const SHUT_RDWR = 2;
const IPV4_ADDRESS_BYTES = 16;
/** A hard limit can be "unlimited", which no system lets a process have. */
const MOST_OPEN_FILES = 1n << 20n;

type Libc = SystemNumbers & Deno.DynamicLibrary<typeof FUNCTIONS>["symbols"];

let opened: Libc | null | undefined;

/** Null on Windows, and wherever the library cannot be loaded. A server runs without it. */
function libc(): Libc | null {
  if (opened !== undefined) return opened;
  const system = SYSTEMS[Deno.build.os];
  try {
    opened = system ? { ...system, ...Deno.dlopen(system.library, FUNCTIONS).symbols } : null;
  } catch {
    opened = null;
  }
  return opened;
}

/** Lets this process open as many files as it may. `deno run` does so, but an executable does not. */
export function raiseFileLimit(): void {
  const c = libc();
  const limits = new BigUint64Array(2);
  if (!c || c.getrlimit(c.openFiles, limits) !== 0) return;
  const [soft, hard] = limits;
  // macOS has a ceiling below its hard limit, and refuses anything above that.
  for (let wanted = hard < MOST_OPEN_FILES ? hard : MOST_OPEN_FILES; wanted > soft; wanted /= 2n) {
    if (c.setrlimit(c.openFiles, BigUint64Array.of(wanted, hard)) === 0) return;
  }
}

/** One of this process's TCP connections, as the system sees it. */
export interface TcpConnection {
  /** The other end, as {@link endpointOf} writes it. */
  endpoint: string;
  receivedBytes: number;
  /** Ends it, whatever Deno is doing with it. Call it at once, or the descriptor may be another's. */
  cut(): void;
}

/** Text that is the same however an address is spelled. */
export function endpointOf({ hostname, port }: Pick<Deno.NetAddr, "hostname" | "port">): string {
  const host = hostname.includes(":") ? `[${hostname.replace(/%.*/, "")}]` : hostname;
  return `${new URL(`http://${host}`).hostname}:${port}`;
}

function connectionAt(c: Libc, descriptor: number): TcpConnection | undefined {
  const [info, address] = [new Uint8Array(c.received + 8), new Uint8Array(128)];
  const size = Uint32Array.of(info.length);
  if (c.getsockopt(descriptor, IPPROTO_TCP, c.tcpInfo, info, size) !== 0) return undefined;
  size[0] = address.length;
  if (c.getpeername(descriptor, address, size) !== 0) return undefined;
  const view = new DataView(address.buffer);
  const hostname = size[0] === IPV4_ADDRESS_BYTES
    ? address.subarray(4, 8).join(".")
    : Array.from({ length: 8 }, (_, at) => view.getUint16(8 + 2 * at).toString(16)).join(":");
  return {
    endpoint: endpointOf({ hostname, port: view.getUint16(2) }),
    receivedBytes: Number(new DataView(info.buffer).getBigUint64(c.received, true)),
    cut: () => void c.shutdown(descriptor, SHUT_RDWR),
  };
}

/** This process's TCP connections, or undefined if the system does not tell, or cannot just now. */
export function tcpConnections(): TcpConnection[] | undefined {
  const c = libc();
  if (!c) return undefined;
  let descriptors: number[];
  try {
    descriptors = Array.from(Deno.readDirSync("/dev/fd"), ({ name }) => Number(name));
  } catch {
    return undefined; // Listing them takes one.
  }
  return descriptors.flatMap((descriptor) => connectionAt(c, descriptor) ?? []);
}
