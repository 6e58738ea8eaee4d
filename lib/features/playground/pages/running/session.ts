// Executes a student's code, and keeps the progress and results that the page shows.
import { describeRules } from "../../../../core/rules.ts";
import {
  type GameRecord,
  noTimes,
  type Run,
  type Totals,
  totalsOf,
} from "../../../../core/run/run.ts";
import { drawWords } from "../../../../core/word_list.ts";
import { storedValue } from "../../../../site/pages/browser.ts";
import type { Review } from "../../../review/judging/results.ts";
import { challengeOf, type EntryStatus, type Practice } from "../../setup.ts";
import { type EntryBlocker } from "../../texts/en.ts";
import {
  CodeError,
  type CodeProblem,
  FILE_NAMES,
  type SandboxEvent,
  type ShownArguments,
  type SolverCode,
} from "../messages.ts";
import { fetchEntryStatus, RequestError, unlessAborted } from "../requests.ts";
import { ATTEMPT_DRAW, SavedWork } from "../saved_work.ts";
import type { LessonStep } from "../steps.ts";
import { findSyntaxErrorLine } from "../workbench/editor.tsx";
import { type AttemptReport, type EndedAttempt, followAttempt } from "./attempt_report.ts";
import { Judges } from "./judges.ts";
import { AttemptError, type Execution, playAttempt, playPractice, playTrial } from "./playing.ts";
import { NoPythonError, preparePython } from "./sandbox.ts";

/** The page is drawn no more often than this while games are played. */
const REDRAW_MS = 100;

/** What the student is waiting for. */
export type Activity =
  | { kind: "python" | "starting" | "reviewing" | "trial" }
  | { kind: "playing"; done: number; total: number };

/** One call of the function, in a game that is being tried. */
export interface TracedTurn {
  pattern: string;
  shown: ShownArguments;
  printed: string;
}

/** A game that is being tried. Its record comes when it ends. */
export interface TracedGame {
  turns: TracedTurn[];
  game?: GameRecord;
}

/** Why an execution ended early. */
export type ExecutionFailure =
  | { kind: "code"; problem: CodeProblem }
  | { kind: "blocked"; bar: EntryBlocker }
  | { kind: "stopped" | "unreachable" | "badToken" | "changed" | "lost" }
  | { kind: "ended" | "noPython" | "crashed"; message: string };

/** The state of the latest execution: a practice run, one traced word or a contest attempt. */
export interface ExecutionState {
  solver: SolverCode;
  /** Undefined once it is over. */
  activity?: Activity;
  /** What the code printed outside any traced turn. */
  printed: string;
  isCut: boolean;
  /** The latest board. */
  turn?: { word: string; pattern: string };
  trace?: TracedGame;
  /** `change` is the difference in score from the last run on the same words. */
  totals?: Totals & { change?: number };
  review?: Review;
  /** While a word is tried, the reviewed run before it, which stays on the page. */
  lastRun?: ExecutionState;
  attempt?: AttemptReport;
  /** Whether an attempt has been waiting for the server for a while. */
  isSilent?: boolean;
  failure?: ExecutionFailure;
}

/** The server would not let an attempt start. */
class EntryError extends Error {
  constructor(readonly bar: EntryBlocker) {
    super(bar);
  }
}

function failureOf(error: unknown, { language, code }: SolverCode): ExecutionFailure {
  if (error instanceof CodeError) {
    const { problem } = error;
    const isScriptSyntaxError = language === "javascript" && problem.mishap === "syntax";
    const line = problem.line ?? (isScriptSyntaxError ? findSyntaxErrorLine(code) : undefined);
    return { kind: "code", problem: { ...problem, line } };
  }
  if (error instanceof EntryError) return { kind: "blocked", bar: error.bar };
  if (error instanceof RequestError) {
    return { kind: error.status === 401 ? "badToken" : "unreachable" };
  }
  const { message } = error as Error;
  if (error instanceof AttemptError) return { kind: error.kind, message };
  return { kind: error instanceof NoPythonError ? "noPython" : "crashed", message };
}

/** Which practice words are played. */
export interface PracticeDraw {
  count: number;
  seed: bigint;
}

/** Does one thing at a time with a student's code. */
export class PlaygroundSession {
  readonly practice: Practice;
  readonly work: SavedWork;
  state: ExecutionState | undefined;
  /** The steps for the latest draw. Empty until they have been computed. */
  steps: readonly LessonStep[] = [];
  /** Called when the state, the steps or the saved work has changed. */
  onChange = (): void => {};
  readonly #judges: Judges;
  #draw: PracticeDraw | undefined;
  #stop = new AbortController();
  #isRedrawDue = false;

  constructor(practice: Practice, player: string | null) {
    this.practice = practice;
    this.work = new SavedWork(player);
    this.#judges = new Judges(challengeOf(practice));
    const [, count = practice.count, seed = practice.seed] =
      /^(\d+) (-?\d+)$/.exec(this.#keptDraw.get() ?? "") ?? [];
    this.#choose({ count: Number(count), seed: BigInt(seed) });
  }

  /** The words of the latest run. A reload keeps them, so that the next run can be compared. */
  get draw(): PracticeDraw {
    return this.#draw!;
  }

  get #keptDraw(): ReturnType<typeof storedValue> {
    const { terms, count, seed } = this.practice;
    return storedValue(`gallows.draw ${terms.list.sha256} ${count} ${seed}`, "sessionStorage");
  }

  /** Identifies the current words and rules. Runs with the same key have comparable scores. */
  get drawKey(): string {
    const { list, dictionary, rules, skipDictionary } = this.practice.terms;
    const { count, seed } = this.draw;
    const hashes = [list, dictionary].map((words) => words?.sha256.slice(0, 12));
    return [...hashes, describeRules(rules), skipDictionary, count, seed].join(" ");
  }

  /** Plays the words, and reviews the games. */
  run(solver: SolverCode, draw: PracticeDraw): Promise<void> {
    return this.#execute({ solver }, async (execution, state) => {
      const words = this.#choose(draw);
      const judge = this.#judges.follow(words);
      const onEvent = (event: SandboxEvent): void => {
        if (event.kind === "game") judge(event.game);
        execution.onEvent(event);
      };
      state.activity = { kind: "playing", done: 0, total: words.length };
      const games = await playPractice({ ...execution, onEvent }, words);
      const outcome = { player: FILE_NAMES[solver.language], games, fault: null, times: noTimes() };
      const plan = { ...this.practice.terms, seed: String(draw.seed), words };
      const run: Run = { ...plan, ...outcome, command: [], jobs: 1 };
      state.totals = this.#record(solver, totalsOf(run));
      state.activity = { kind: "reviewing" };
      this.onChange();
      state.review = await unlessAborted(this.#judges.review(run), execution.signal)
        .catch((error) => {
          this.#judges.stop();
          throw error;
        });
    });
  }

  /** Plays one word, and keeps every turn. */
  tryWord(solver: SolverCode, word: string): Promise<void> {
    const lastRun = this.state?.review ? this.state : this.state?.lastRun;
    return this.#execute({ solver, trace: { turns: [] }, lastRun }, async (execution, state) => {
      [state.trace!.game] = await playPractice(execution, [word], true);
    });
  }

  /** Plays a short trial and then, if that went well, an attempt at the contest. */
  enter(solver: SolverCode, name: string, token: string | undefined): Promise<void> {
    return this.#execute({ solver, attempt: { status: "unused" } }, async (execution, state) => {
      const fetchStatus = (): Promise<EntryStatus> => fetchEntryStatus(token, name);
      const checkEntry = async (): Promise<EntryStatus> => {
        const entry = await unlessAborted(fetchStatus(), execution.signal);
        if (entry.bar) throw new EntryError(entry.bar);
        return entry;
      };
      state.activity = { kind: "trial" };
      await playTrial(execution);
      const entry = await checkEntry();
      const onBegin = (total: number): void => {
        state.attempt = { status: "begun", entry };
        state.activity = { kind: "playing", done: 0, total };
        Object.assign(state, { turn: undefined, printed: "" });
        this.work.addRun({ ...solver, time: Date.now(), result: null });
        this.onChange();
      };
      const onSilence = (isSilent: boolean): void => {
        state.isSilent = isSilent;
        this.onChange();
      };
      try {
        state.totals = await playAttempt(execution, { name, token, onBegin, onSilence });
      } catch (error) {
        if (!(error instanceof AttemptError) || error.kind === "changed") throw error;
        // A browser is not told why a WebSocket was refused.
        if (state.attempt!.status === "unused") await checkEntry();
        else if (error.isGivenBack) state.attempt = { status: "given-back" };
        throw error;
      } finally {
        const ended = { earlier: entry.attempts.length, score: state.totals?.score, fetchStatus };
        if (state.attempt!.status === "begun") this.#settle(state, ended);
      }
    });
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Shows and saves what the server says of an attempt. Other executions need not wait for it. */
  async #settle(state: ExecutionState, ended: EndedAttempt): Promise<void> {
    state.attempt!.status = "unknown";
    for await (const report of followAttempt(ended)) {
      const { status, record, entry } = state.attempt = report;
      if (status === "unused" && entry!.bar) state.failure = { kind: "blocked", bar: entry!.bar };
      // The connection may have failed after the last guess had arrived.
      if (status === "judging" || status === "finished") {
        [state.totals, state.failure] = [record!.totals, undefined];
      }
      if (typeof record?.figure === "number") {
        const [time, { won, lost }] = [Date.now(), record.totals];
        const draw = `${ATTEMPT_DRAW}${time}`;
        const result = { score: record.figure, won, games: won + lost, draw };
        this.work.addRun({ ...state.solver, time, result });
      }
      this.onChange();
    }
    if (state.attempt!.status !== "unknown") return;
    [state.attempt, state.failure] = [undefined, { kind: "badToken" }];
    this.onChange();
  }

  #choose(draw: PracticeDraw): string[] {
    const words = drawWords(challengeOf(this.practice).secrets, draw.count, draw.seed);
    if (draw.count === this.#draw?.count && draw.seed === this.#draw.seed) return words;
    this.#draw = draw;
    this.#keptDraw.set(`${draw.count} ${draw.seed}`);
    this.steps = [];
    this.#judges.steps(words).then((steps) => {
      if (this.#draw === draw) this.steps = steps;
      this.onChange();
    });
    return words;
  }

  #record(solver: SolverCode, totals: Totals): ExecutionState["totals"] {
    const { won, lost, score } = totals;
    const draw = this.drawKey;
    const last = this.work.runs.find(({ result }) => result?.draw === draw)?.result;
    const result = { score, won, games: won + lost, draw };
    this.work.addRun({ ...solver, time: Date.now(), result });
    return { ...totals, change: last ? score - last.score : undefined };
  }

  async #execute(
    start: Pick<ExecutionState, "solver" | "trace" | "lastRun" | "attempt">,
    work: (execution: Execution, state: ExecutionState) => Promise<void>,
  ): Promise<void> {
    if (this.state?.activity) return;
    const { solver } = start;
    const { signal } = this.#stop = new AbortController();
    const state: ExecutionState = this.state = { ...start, printed: "", isCut: false };
    const onEvent = (event: SandboxEvent): void => this.#applyEvent(event, state);
    try {
      if (solver.language === "python") {
        state.activity = { kind: "python" };
        this.onChange();
        await unlessAborted(preparePython(), signal);
      }
      state.activity = { kind: "starting" };
      this.onChange();
      await work({ practice: this.practice, solver, signal, onEvent }, state);
    } catch (error) {
      state.failure = signal.aborted ? { kind: "stopped" } : failureOf(error, solver);
    }
    state.activity = undefined;
    this.onChange();
  }

  #applyEvent(event: SandboxEvent, state: ExecutionState): void {
    const { trace, activity } = state;
    if (event.kind === "turn") {
      state.turn = event;
      trace?.turns.push({ pattern: event.pattern, shown: [], printed: "" });
    } else if (event.kind === "arguments") trace!.turns.at(-1)!.shown = event.shown;
    else if (event.kind === "printed") {
      (trace?.turns.at(-1) ?? state).printed += event.text;
      state.isCut ||= event.isCut;
    } else if (activity?.kind === "playing") activity.done++;
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    setTimeout(() => {
      this.#isRedrawDue = false;
      this.onChange();
    }, REDRAW_MS);
  }
}
