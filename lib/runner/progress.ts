const TURNS = 0;
const GAMES = 1;
const WRITING = 2;
const STOPPED = 3;

/**
 * Signs of life from a run, in memory that threads share. Whoever plays updates it for the price
 * of a store, and the watchdog and the progress bar look at it now and then. Each cell has one
 * writer and is polled, so plain stores do.
 */
export class Progress {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: Int32Array;
  #restarted: { gamesBefore: number; progress: Progress } | undefined;

  constructor(buffer: SharedArrayBuffer = new SharedArrayBuffer(16)) {
    this.buffer = buffer;
    this.#cells = new Int32Array(buffer);
  }

  /** Lines taken from the solver, its name included. */
  get turns(): number {
    return this.#cells[TURNS];
  }

  /** Games finished. */
  get games(): number {
    if (!this.#restarted) return this.#cells[GAMES];
    return this.#restarted.gamesBefore + this.#restarted.progress.games;
  }

  /** Whether a reply is on its way to the solver. If not, the referee is waiting for a line. */
  get writing(): boolean {
    return this.#cells[WRITING] === 1;
  }

  /** Whether the run has been cancelled. Nothing that the solver says after that counts. */
  get stopped(): boolean {
    return this.#cells[STOPPED] === 1;
  }

  /** A line came, and its reply is about to be written. */
  heard(games: number): void {
    this.#cells[TURNS]++;
    this.#cells[GAMES] = games;
    this.#cells[WRITING] = 1;
  }

  /** The reply has been written. */
  replied(): void {
    this.#cells[WRITING] = 0;
  }

  /** The progress of a new process, whose games this one counts on from `gamesBefore`. */
  restart(gamesBefore: number): Progress {
    this.#restarted = { gamesBefore, progress: new Progress() };
    return this.#restarted.progress;
  }

  stop(): void {
    this.#cells[STOPPED] = 1;
  }
}
