import type { Job } from "../platform/threads.ts";
import { parJob } from "../runner/analysis/par_finder.ts";
import { skillJob } from "../runner/analysis/skill_judge.ts";
import { fifoJob } from "../runner/process/fifo_job.ts";
import { REVIEW_JOBS } from "./review/jobs.ts";

/** Every job that a worker can be asked for. */
export const JOBS: readonly Job<never, unknown>[] = [fifoJob, parJob, skillJob, ...REVIEW_JOBS];
