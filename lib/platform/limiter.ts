/** Lets only so many jobs run at once. The others wait, and start in the order that they came. */
export class Limiter {
  readonly #waiting: (() => void)[] = [];
  #free: number;

  constructor(limit: number) {
    this.#free = limit;
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await job();
    } finally {
      const startNext = this.#waiting.shift();
      if (startNext) startNext();
      else this.#free++;
    }
  }
}
