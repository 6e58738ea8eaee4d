// What Gallows tells the process that it starts to run a solver in a built-in runtime.

/** A program for a built-in runtime. */
export interface RuntimeJob {
  /** The folder with Python's files. Undefined for JavaScript. */
  python?: string;
  /** The real paths of the files that the program gets a copy of. */
  files: string[];
  /** What would follow `python3` or `node`. Paths here and below are those of the copies. */
  args: string[];
  cwd: string;
  env: Record<string, string>;
  memoryMib: number;
  /** Whether the program is the wrapper of a function. */
  isWrapper: boolean;
}

/** Files in memory, by their absolute paths. */
export type MemoryFiles = Map<string, Uint8Array>;

/** Starts the line on standard error with which a runtime says that it failed, not the solver. */
export const RUNTIME_FAILED = "The built-in runtime failed: ";
