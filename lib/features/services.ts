// The services that a worker thread can run. Each worker loads only the one that it needs.
import type { Service } from "../platform/threads.ts";

const LOADERS: Record<string, () => Promise<Service<never, unknown>>> = {
  fifos: async () => (await import("../runner/process/fifos.ts")).FIFO_SERVICE,
  skill: async () => (await import("./review/threads/skill_judge.ts")).SKILL_SERVICE,
  par: async () => (await import("./review/threads/par_finder.ts")).PAR_SERVICE,
  search: async () => (await import("./review/threads/review_parts.ts")).SEARCH_SERVICE,
  estimate: async () => (await import("./review/threads/review_parts.ts")).ESTIMATE_SERVICE,
};

/** Loads the service of that name. */
export function findService(name: string): Promise<Service<never, unknown>> {
  return LOADERS[name]();
}
