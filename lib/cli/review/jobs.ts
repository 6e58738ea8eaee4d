import type { Job } from "../../platform/threads.ts";

/** The jobs that reviews give to workers. */
export const REVIEW_JOBS: readonly Job<never, unknown>[] = [];
