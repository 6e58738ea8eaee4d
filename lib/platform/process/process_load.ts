import { delay } from "@std/async/delay";
import { WINDOWS } from "../system.ts";

const SAMPLES = 4;
const SAMPLE_GAP_MS = 15;

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).filter((name) =>
      /^\d/.test(name)
    );
  } catch {
    return []; // The process has just ended.
  }
}

/** A Linux process's or thread's state and process group. */
function statOfTask(path: string): { state?: string; group?: number } {
  try {
    const [state, , group] = Deno.readTextFileSync(`${path}/stat`).replace(/^.*\) /s, "").split(
      " ",
    );
    return { state, group: Number(group) };
  } catch {
    return {};
  }
}

function isRunningOnLinux(group: number): boolean {
  return namesIn("/proc").filter((pid) => statOfTask(`/proc/${pid}`).group === group).some((pid) =>
    namesIn(`/proc/${pid}/task`).some((id) => statOfTask(`/proc/${pid}/task/${id}`).state === "R")
  );
}

function isRunningByPs(group: number): boolean {
  try {
    const { stdout } = new Deno.Command("ps", { args: ["-A", "-o", "pgid=,state="] }).outputSync();
    return new RegExp(`^\\s*${group}\\s+R`, "m").test(new TextDecoder().decode(stdout));
  } catch {
    return false;
  }
}

/** Whether a process group is computing, rather than waiting. Windows does not say, so there, no. */
export async function isComputing(group: number): Promise<boolean> {
  if (WINDOWS) return false;
  const isRunning = Deno.build.os === "linux" ? isRunningOnLinux : isRunningByPs;
  for (let sample = 0; sample < SAMPLES; sample++) {
    if (!isRunning(group)) return false;
    await delay(SAMPLE_GAP_MS);
  }
  return true;
}
