import type { Job } from "../../platform/threads.ts";
import { estimateJob } from "./estimated_parts.ts";
import { judgeJob, prepareJob } from "./searched_parts.ts";

/** The jobs that reviews give to workers. */
export const REVIEW_JOBS: readonly Job<never, unknown>[] = [prepareJob, judgeJob, estimateJob];
