// This process's file descriptors, of which each socket and each open file takes one.

/** How many descriptors there are. Infinity if the system has no limit, or does not say. */
export interface Descriptors {
  /** How many may be open at once. */
  limit: number;
  /** How many connections may be open at once, so that the rest of a server still has enough. */
  connections: number;
  /** How many descriptors that rest has. */
  reserved: number;
}

/** A client's connection takes its own socket, and both ends of the relay's inner connection. */
export const DESCRIPTORS_PER_CONNECTION = 3;

/**
 * Descriptors that connections never get: for writing records, for a solver's pipes and for
 * threads. A thread keeps seven, and opens up to forty at once when it is run from source.
 */
const RESERVED = 72;

/** Each system's C library, and its number for the limit on open files. */
const SYSTEMS: Partial<Record<typeof Deno.build.os, { library: string; openFiles: number }>> = {
  linux: { library: "libc.so.6", openFiles: 7 },
  darwin: { library: "/usr/lib/libSystem.B.dylib", openFiles: 8 },
};
const LIMIT_CALL = { parameters: ["i32", "buffer"], result: "i32" } as const;
/** A hard limit can be "unlimited", which no system lets a process have. */
const MOST_OPEN_FILES = 1n << 20n;

/** Returns the new limit. `deno run` raises it too, but an executable does not. */
function raiseLimit(library: string, openFiles: number): number {
  const { symbols } = Deno.dlopen(library, { getrlimit: LIMIT_CALL, setrlimit: LIMIT_CALL });
  const limits = new BigUint64Array(2);
  symbols.getrlimit(openFiles, limits);
  const [soft, hard] = limits;
  // macOS has a ceiling below its hard limit, and refuses anything above that.
  for (let wanted = hard < MOST_OPEN_FILES ? hard : MOST_OPEN_FILES; wanted > soft; wanted /= 2n) {
    if (symbols.setrlimit(openFiles, BigUint64Array.of(wanted, hard)) === 0) return Number(wanted);
  }
  return Number(soft);
}

/** Raises the limit as far as it goes, and counts what it leaves for connections. */
export function countDescriptors(): Descriptors {
  const system = SYSTEMS[Deno.build.os];
  const unlimited = { limit: Infinity, connections: Infinity, reserved: 0 };
  if (!system) return unlimited;
  try {
    const limit = raiseLimit(system.library, system.openFiles);
    const reserved = Array.from(Deno.readDirSync("/dev/fd")).length + RESERVED;
    const connections = Math.floor((limit - reserved) / DESCRIPTORS_PER_CONNECTION);
    return { limit, connections, reserved };
  } catch {
    return unlimited; // Some sandboxes have no /dev/fd.
  }
}
