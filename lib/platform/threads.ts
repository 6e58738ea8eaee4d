// The one way to work on another thread: start a service there, and call its methods.
import { UserError } from "../text/user_error.ts";

/** An object that runs on a thread. Its arguments and results must be plain data. */
export interface Service<Setup, Api> {
  /**
   * The worker looks the service up by this name: in `lib/features/services.ts`, unless it runs in
   * a browser.
   */
  name: string;
  start(setup: Setup): Api;
}

type ArgumentsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type ResultOf<Method> = Method extends (...args: never) => infer Result ? Awaited<Result> : never;

/** Calls a method of a service that has been started. Calls run in the order that they are made. */
export type Call<Api> = <Name extends keyof Api & string>(
  method: Name,
  ...args: ArgumentsOf<Api[Name]>
) => Promise<ResultOf<Api[Name]>>;

/** `instance` identifies a service within its thread. A service's first call starts it. */
interface CallMessage {
  id: number;
  instance: number;
  start?: { name: string; setup: unknown };
  method: string;
  args: unknown[];
}

/** A bug is not a reply: it is thrown in the worker, and ends the program. */
type ReplyMessage = { id: number; output: unknown } | { id: number; userError: string };

interface WaitingCall {
  resolve(output: never): void;
  reject(error: Error): void;
}

function invoke(api: unknown, method: string, args: unknown[]): unknown {
  return (api as Record<string, (...args: unknown[]) => unknown>)[method](...args);
}

/** Whether this thread is a worker. */
export function isWorker(): boolean {
  return "WorkerGlobalScope" in globalThis;
}

/** A worker's main loop: answers the calls that it gets, one after another. */
export function serveCalls(findService: (name: string) => Promise<Service<never, unknown>>): void {
  const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;
  const instances = new Map<number, unknown>();
  const serve = async ({ id, instance, start, method, args }: CallMessage): Promise<void> => {
    try {
      if (start) {
        instances.set(instance, (await findService(start.name)).start(start.setup as never));
      }
      const output = await invoke(instances.get(instance), method, args);
      if (method === "close") instances.delete(instance);
      scope.postMessage({ id, output } satisfies ReplyMessage);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      scope.postMessage({ id, userError: error.message } satisfies ReplyMessage);
    }
  };
  let latest = Promise.resolve();
  scope.onmessage = ({ data }: MessageEvent<CallMessage>): void => {
    latest = latest.then(() => serve(data));
  };
}

/** Another thread, in Deno or in a browser. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, WaitingCall>();
  #nextId = 0;
  #failure: Error | undefined;

  /** By default the worker runs the main module, as a compiled program's workers must. */
  constructor(worker = new Worker(Deno.mainModule, { type: "module" })) {
    this.#worker = worker;
    this.#worker.onmessage = ({ data: reply }: MessageEvent<ReplyMessage>): void => {
      const { resolve, reject } = this.#waiting.get(reply.id)!;
      this.#waiting.delete(reply.id);
      if ("output" in reply) resolve(reply.output as never);
      else reject(new UserError(reply.userError));
    };
  }

  /** Starts a service on the thread. It lasts until the thread ends, or its `close` is called. */
  start<Setup, Api>(
    { name }: { name: string } & Partial<Service<Setup, Api>>,
    setup: Setup,
  ): Call<Api> {
    const instance = this.#nextId++;
    let start: CallMessage["start"] = { name, setup };
    return (method, ...args) => {
      if (this.#failure) return Promise.reject(this.#failure);
      const id = this.#nextId++;
      this.#worker.postMessage({ id, instance, start, method, args } satisfies CallMessage);
      start = undefined;
      return new Promise<never>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    };
  }

  /** Rejects every call, now and later. For a worker that has failed without ending the program. */
  fail(error: Error): void {
    this.#failure = error;
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }

  /** Ends the thread. Calls that have not been answered never will be. */
  terminate(): void {
    this.#worker.terminate();
  }
}

/** Starts a service on the current thread, for work that is too small to be worth a worker. */
export function startOnThisThread<Setup, Api>(
  service: Service<Setup, Api>,
  setup: Setup,
): Call<Api> {
  const api = service.start(setup);
  return async (method, ...args) => await invoke(api, method, args) as never;
}
