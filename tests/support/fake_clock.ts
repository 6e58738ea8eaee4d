/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A clock that moves only when it is told to. */
export class FakeClock {
  timers = new Set();
  #time = 0;

  now = () => this.#time;

  every(ms, tick) {
    const timer = { ms, tick, due: this.#time + ms };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  sleep(ms) {
    return new Promise((resolve) => {
      const stop = this.every(ms, () => resolve(void stop()));
    });
  }

  /** Time passes in a program that keeps up: every tick comes when it is due. */
  advance(ms) {
    for (let passed = 0; passed < ms; passed++) this.#jump(1);
    return settle();
  }

  /** Time passes in a program that is busy: each timer ticks once, afterwards. */
  stall(ms) {
    this.#jump(ms);
    return settle();
  }

  #jump(ms) {
    this.#time += ms;
    for (const timer of this.timers) {
      if (timer.due > this.#time) continue;
      timer.due = this.#time + timer.ms;
      timer.tick(this.#time);
    }
  }
}
