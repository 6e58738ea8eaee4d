import type { Job } from "../platform/threads.ts";

/** Every job that a worker can be asked for. It loads only as far as it must, so light ones lead. */
const LOADERS: readonly (() => Promise<readonly Job<never, unknown>[]>)[] = [
  async () => [(await import("../runner/process/fifo_job.ts")).fifoJob],
  async () => [(await import("../runner/analysis/skill_judge.ts")).skillJob],
  async () => [(await import("../runner/analysis/par_finder.ts")).parJob],
  async () => (await import("./review/jobs.ts")).REVIEW_JOBS,
];

/** Loads the job of that name. */
export async function findJob(name: string): Promise<Job<never, unknown>> {
  for (const load of LOADERS) {
    const job = (await load()).find((job) => job.name === name);
    if (job) return job;
  }
  throw new Error(`Cannot run the job "${name}": it is not listed`);
}
