import { UserError } from "../text/user_error.ts";

/** Work that another thread can do. Its input and output are copied, so they are plain data. */
export interface Job<Input, Output> {
  /** What the worker finds it by. */
  name: string;
  run(input: Input): Output | Promise<Output>;
}

interface Request {
  id: number;
  name: string;
  input: unknown;
}

/** A bug is not a reply: it is thrown in the worker, and ends the program. */
type Reply = { id: number; output: unknown } | { id: number; userError: string };

/** Whether this thread is a worker. */
export function isWorker(): boolean {
  return "WorkerGlobalScope" in globalThis;
}

/** A worker's whole life: runs the jobs that it is asked for, one after another. */
export function serveJobs(findJob: (name: string) => Promise<Job<never, unknown>>): void {
  const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;
  const serve = async ({ id, name, input }: Request): Promise<void> => {
    const job = await findJob(name);
    try {
      scope.postMessage({ id, output: await job.run(input as never) } satisfies Reply);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      scope.postMessage({ id, userError: error.message } satisfies Reply);
    }
  };
  let latest = Promise.resolve();
  scope.onmessage = ({ data }: MessageEvent<Request>): void => {
    latest = latest.then(() => serve(data));
  };
}

/** Another thread. It starts from the main module, as a compiled program's workers must. */
export class Thread {
  readonly #worker = new Worker(Deno.mainModule, { type: "module" });
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #nextId = 0;

  constructor() {
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      const { resolve, reject } = this.#waiting.get(reply.id)!;
      this.#waiting.delete(reply.id);
      if ("output" in reply) resolve(reply.output);
      else reject(new UserError(reply.userError));
    };
  }

  /** Runs a job there. Jobs start in the order in which they were asked for. */
  run<Input, Output>({ name }: Job<Input, Output>, input: Input): Promise<Output> {
    const id = this.#nextId++;
    const result = Promise.withResolvers<unknown>();
    this.#waiting.set(id, result);
    this.#worker.postMessage({ id, name, input } satisfies Request);
    return result.promise as Promise<Output>;
  }

  /** Ends the thread. Jobs that have not finished never will. */
  terminate(): void {
    this.#worker.terminate();
  }
}
