// Measures a running child from the outside, where it cannot interfere.
import { WINDOWS } from "../system.ts";
import { within } from "../waiting.ts";
import type { Program } from "./program.ts";

const CHECK_EVERY_MS = 50;

const KERNEL32 = {
  OpenProcess: { parameters: ["u32", "i32", "u32"], result: "pointer" },
  K32GetProcessMemoryInfo: { parameters: ["pointer", "buffer", "u32"], result: "i32" },
  CloseHandle: { parameters: ["pointer"], result: "i32" },
} as const;
const QUERY_AND_READ = 0x410;
/** `PROCESS_MEMORY_COUNTERS` as 64-bit numbers, and the place of the working set's peak in it. */
const [COUNTERS, PEAK_WORKING_SET] = [9, 1];

let kernel32: Deno.DynamicLibrary<typeof KERNEL32>["symbols"] | undefined;

function memoryOnWindows(pid: number): number {
  kernel32 ??= Deno.dlopen("kernel32.dll", KERNEL32).symbols;
  const process = kernel32.OpenProcess(QUERY_AND_READ, 0, pid);
  if (!process) return 0;
  const counters = new BigUint64Array(COUNTERS);
  kernel32.K32GetProcessMemoryInfo(process, counters, counters.byteLength);
  kernel32.CloseHandle(process);
  return Number(counters[PEAK_WORKING_SET]);
}

/** A file under Linux's `/proc`, which is empty once its process has ended. */
function readProc(path: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${path}`);
  } catch {
    return "";
  }
}

/** The bytes of memory that a process holds. 0 if it has ended. */
export async function memoryOf(pid: number): Promise<number> {
  if (WINDOWS) return memoryOnWindows(pid);
  if (Deno.build.os === "linux") {
    return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0);
  }
  const args = ["-o", "rss=", "-p", `${pid}`];
  const { stdout } = await new Deno.Command("/bin/ps", { args }).output();
  return 1024 * Number(new TextDecoder().decode(stdout));
}

/** How many processes there are in the sandbox of the bubblewrap with this id. */
export function processesInSandbox(pid: number): number {
  const [first] = readProc(`${pid}/task/${pid}/children`).split(" ");
  try {
    // Until bubblewrap has started the program, its child still sees the whole system's /proc.
    if (!readProc(`${first}/task/${first}/children`)) return 0;
    return [...Deno.readDirSync(`/proc/${first}/root/proc`)].filter(({ name }) => /^\d/.test(name))
      .length;
  } catch {
    return 0; // It has just ended.
  }
}

/** The KiB that folders take on a Unix's disk, with a block for each entry, however empty. */
export async function diskUsageOf(folders: readonly string[]): Promise<number> {
  const options = { args: ["-akc", "--", ...folders], env: { LC_ALL: "C" } };
  const { stdout, stderr } = await new Deno.Command("du", options).output();
  // What cannot be measured could be of any size.
  if (/Permission denied/.test(new TextDecoder().decode(stderr))) return Infinity;
  const lines = new TextDecoder().decode(stdout).trimEnd().split("\n");
  return parseInt(lines.at(-1)!) + 4 * lines.length;
}

/** Watches an isolated program until it ends, and calls `kill` if it passes one of its limits. */
export async function enforceLimits(
  { isolation }: Program,
  child: Deno.ChildProcess,
  kill: (excess: string) => void,
): Promise<void> {
  while (isolation && !await within(CHECK_EVERY_MS, child.status)) {
    const excess = await isolation.findExcess(child.pid);
    if (excess) return kill(excess);
  }
}
