const TURNS = 0;
const GAMES = 1;
const WRITING = 2;
const STOPPED = 3;

/**
 * A run's counters, in memory that threads share. The playing thread updates them with cheap
 * stores, and the watchdog and the progress bar poll them. Each cell has one writer, so no atomic
 * operations are needed.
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

  /** Records that a line arrived, and that its reply is about to be written. */
  heard(games: number): void {
    this.#cells[TURNS]++;
    this.#cells[GAMES] = games;
    this.#cells[WRITING] = 1;
  }

  /** The reply has been written. */
  replied(): void {
    this.#cells[WRITING] = 0;
  }

  /** Returns the progress for a restarted process. Its games are added to `gamesBefore` here. */
  restart(gamesBefore: number): Progress {
    this.#restarted = { gamesBefore, progress: new Progress() };
    return this.#restarted.progress;
  }

  stop(): void {
    this.#cells[STOPPED] = 1;
  }
}
