import { WINDOWS } from "../system.ts";

/** Files that were opened since the last count are not known of, so it is repeated this early. */
const MARGIN = 64;

function readLimit(): string | undefined {
  try {
    return /^Max open files +(\d+)/m.exec(Deno.readTextFileSync("/proc/self/limits"))?.[1];
  } catch {
    const { stdout } = new Deno.Command("/bin/sh", { args: ["-c", "ulimit -n"] }).outputSync();
    return new TextDecoder().decode(stdout);
  }
}

/** How many file descriptors this process has open. Throws if it cannot open one more to look. */
function countOpen(): number {
  return Array.from(Deno.readDirSync("/dev/fd")).length;
}

/** This process's file descriptors, of which each connection and each open file takes one. */
export class Descriptors {
  /** How many may be open at once. Infinity if the system has no limit, or does not say. */
  readonly limit: number = Infinity;
  /** How many were free at the start. */
  readonly freeAtStart: number = Infinity;
  /** Closings are not reported, so this is too low until it is counted again. */
  #free = Infinity;

  constructor() {
    if (WINDOWS) return;
    try {
      const [limit, open] = [Number(readLimit()) || Infinity, countOpen()];
      this.limit = limit;
      this.freeAtStart = this.#free = limit - open;
    } catch { /* Without the figures, a server still outlives a failed accept. */ }
  }

  /** Whether more than `reserve` are free. */
  exceed(reserve: number): boolean {
    if (this.#free > reserve + MARGIN) return true;
    try {
      this.#free = this.limit - countOpen();
    } catch {
      this.#free = 0;
    }
    return this.#free > reserve;
  }

  /** Notes that one more is open. */
  taken(): void {
    this.#free--;
  }
}
