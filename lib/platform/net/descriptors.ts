// This process's file descriptors, of which each connection and each open file takes one.
import { WINDOWS } from "../system.ts";
import { raiseFileLimit } from "./libc.ts";

/** How many descriptors there are. Infinity if the system has no limit, or does not say. */
export interface Descriptors {
  /** How many may be open at once. */
  limit: number;
  free: number;
}

function readLimit(): string | undefined {
  try {
    return /^Max open files +(\d+)/m.exec(Deno.readTextFileSync("/proc/self/limits"))?.[1];
  } catch {
    const { stdout } = new Deno.Command("/bin/sh", { args: ["-c", "ulimit -n"] }).outputSync();
    return new TextDecoder().decode(stdout);
  }
}

/** Raises the limit as far as it goes, reads it, and counts those that are open now. */
export function countDescriptors(): Descriptors {
  if (WINDOWS) return { limit: Infinity, free: Infinity };
  raiseFileLimit();
  try {
    const limit = Number(readLimit()) || Infinity;
    return { limit, free: limit - Array.from(Deno.readDirSync("/dev/fd")).length };
  } catch {
    return { limit: Infinity, free: Infinity };
  }
}

/** Files that only hold a descriptor each: `count` of them, or as many as can be had. */
export function placeholders(count: number): Deno.FsFile[] {
  const files: Deno.FsFile[] = [];
  try {
    while (!WINDOWS && files.length < count) files.push(Deno.openSync("/dev/null"));
  } catch { /* There are no more. */ }
  return files;
}

/** Frees the descriptors of {@link placeholders}. */
export function closeAll(files: readonly Deno.FsFile[]): void {
  for (const file of files) file.close();
}

/** Whether this many are free. Trying costs far less than counting a busy server's. */
export function areFree(count: number): boolean {
  const files = placeholders(count);
  closeAll(files);
  return WINDOWS || files.length === count;
}
