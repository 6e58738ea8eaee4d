import { quote } from "../../text/text.ts";
import { describeSourceError, type Fault, type FaultKind, type Phase } from "../run/run.ts";
import { MAX_LINE_BYTES } from "./protocol.ts";
import type { Reports } from "./reports.ts";

/** The state of the dialogue when it stopped. */
export interface DialogueState {
  phase: Phase;
  word: string | null;
  /** The last lines exchanged. */
  recent: readonly string[];
  /** The part of a line that the solver had sent, if it was rejected or had no newline yet. */
  unfinished: string;
}

/** What else is known about a fault. */
export interface Evidence extends Reports {
  /** For `timeout` and `not-reading`: the limit that ran out. */
  seconds?: number;
  /** For `flooding`: the limit that was exceeded. */
  maxBytes?: number;
  /** Whether the time limit is the user's own `--timeout` or `--startup-timeout`. */
  adjustable?: boolean;
  /** Whether the solver was using the CPU when its time ran out. */
  computing?: boolean;
  /** Whether the word list was not sent. */
  listWithheld?: boolean;
  /** Whether the exit status is one that shells use for a command that cannot be run. */
  unrunnable?: boolean;
  /** How the solver's process ended, such as `exit status 1`. */
  status?: string;
  /** The end of the solver's standard error, if that was hidden. */
  stderr?: readonly string[];
}

const COMPUTING = "It was still computing";
const USE_STDERR = "Send debug output to stderr, not stdout.";

function timeoutFix(state: DialogueState, evidence: Evidence, raise: string): string {
  if (evidence.computing) {
    return `${COMPUTING}, so look for a loop that never ends.${raise}`;
  }
  if (evidence.isFunction) return `Look for a call that waits and never returns.${raise}`;
  if (state.unfinished && state.phase === "name") {
    return "End each line with a newline. If that is a prompt for a person, name the function " +
      "that guesses, as in solver.py:guess.";
  }
  if (state.unfinished) return "End each line with a newline.";
  if (evidence.listWithheld && state.phase === "list") {
    return "If it is waiting for the word list, note that --skip-dictionary withholds it. " +
      "Otherwise, flush stdout.";
  }
  const nameFirst = state.phase === "name" ? " Print a name before reading anything." : "";
  return `Flush stdout after every line (in Python: print(guess, flush=True)).${nameFirst}${raise}`;
}

function exitFix({ phase }: DialogueState, { unrunnable, status, isFunction }: Evidence): string {
  if (isFunction) return "See what it wrote on stderr.";
  if (phase === "name" && unrunnable) {
    return "Check that the file exists, and that the command runs by itself. A script needs a #! line and chmod +x.";
  }
  if (phase === "name" && status === "exit status 0") {
    return "To play a function in it, name the function, as in solver.py:guess (for many solvers, use --call NAME). " +
      "A program must keep playing until its input ends.";
  }
  if (status !== undefined && status !== "exit status 0") return "See what it wrote on stderr.";
  return "See what it wrote on stderr. It must keep playing until its input ends.";
}

function whatAndFix(kind: FaultKind, state: DialogueState, evidence: Evidence): [string, string] {
  const option = state.phase === "game" ? "--timeout" : "--startup-timeout";
  const raise = evidence.adjustable ? ` If it only needs more time, raise ${option}.` : "";
  switch (kind) {
    case "timeout":
      return [`timed out after ${evidence.seconds} s`, timeoutFix(state, evidence, raise)];
    case "not-reading":
      return [
        `timed out after ${evidence.seconds} s without reading what it was sent`,
        evidence.computing || evidence.isFunction
          ? timeoutFix(state, evidence, raise)
          : `Read every line, and the word list first. ${USE_STDERR}${raise}`,
      ];
    case "exited":
      return ["exited", exitFix(state, evidence)];
    case "closed-output":
      return ["closed its output", "Keep stdout open, and keep guessing until the last game ends."];
    case "line-too-long":
      return [
        `sent a line of over ${MAX_LINE_BYTES / 1024} KiB`,
        `End each guess with a newline. ${USE_STDERR}`,
      ];
    case "bad-encoding":
      return [
        "sent bytes that are not UTF-8",
        "Write UTF-8, and whole letters: ä is two bytes (in Python, set PYTHONUTF8=1).",
      ];
    case "flooding":
      return [
        `sent over ${evidence.maxBytes! / 1024} KiB in one message, or ahead of the game`,
        "Send one guess for each board.",
      ];
    case "disconnected":
      return ["disconnected", "Stay connected until the server closes after the last game."];
  }
}

/**
 * What happened and the likely fix, short enough for a WebSocket's close reason. It never reveals
 * the secret word.
 */
export function briefFault(kind: FaultKind, state: DialogueState, evidence: Evidence): string {
  const [what, fix] = whatAndFix(kind, state, evidence);
  return `The solver ${what}. ${fix.split(/(?<=\.) /)[0]}`;
}

function when({ phase, word }: DialogueState, { isFunction }: Evidence): string {
  const playing = word === null ? "" : ` the word ${quote(word)}`;
  if (phase === "name") {
    return isFunction ? "while it was being loaded" : "at start-up, before sending its name";
  }
  if (phase === "list") return `at start-up, before its first guess${playing && ` at${playing}`}`;
  return `mid-game${playing && `, on${playing}`}`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function describeFault(kind: FaultKind, state: DialogueState, evidence: Evidence): string[] {
  const { status, stderr = [], error, isFunction } = evidence;
  if (error) {
    return [
      `The solver failed ${when(state, evidence)}.`,
      ...indented(describeSourceError(error).split("\n")),
      ...evidence.fix ? [`Likely fix: ${evidence.fix}`] : [],
    ];
  }
  const [what, fix] = whatAndFix(kind, state, evidence);
  const block = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [title, ...indented(lines)];
  const unfinished = state.unfinished ? [`< ${quote(state.unfinished)} (not accepted)`] : [];
  const exchanged = isFunction ? [] : [...state.recent, ...unfinished];
  return [
    `The solver ${what} ${when(state, evidence)}${status ? ` (${status})` : ""}.`,
    ...block("Last lines (< from the solver, > to it):", exchanged),
    ...block("The end of its stderr:", stderr),
    `Likely fix: ${fix}`,
  ];
}

/** Describes a fault so that the solver's author can fix it. */
export function makeFault(kind: FaultKind, state: DialogueState, evidence: Evidence = {}): Fault {
  const { error } = evidence;
  const message = describeFault(kind, state, evidence).join("\n");
  return { kind, phase: state.phase, word: state.word, message, ...error && { error } };
}

/** Whether a solver was using the CPU when this timeout ended it. */
export function wasComputing({ message }: Fault): boolean {
  return message.includes(COMPUTING);
}

/** What was seen of a solver that stopped before its last game. */
export interface Symptoms {
  /** What was wrong with its bytes. */
  problem?: "line-too-long" | "bad-encoding";
  /** Whether it sent more input than a server buffers. */
  flooded?: boolean;
  /** Whether its process ended without being told to. */
  exited?: boolean;
  /** The time limit that ran out. */
  expiry?: { kind: "timeout" | "not-reading" };
  overSocket?: boolean;
}

/**
 * Picks the kind of fault. A cause takes priority over its effect, such as bad bytes over an exit.
 */
export function classifyFault(symptoms: Symptoms): FaultKind {
  const { problem, flooded, exited, expiry, overSocket } = symptoms;
  if (problem) return problem;
  if (flooded) return "flooding";
  if (exited) return "exited";
  if (expiry) return expiry.kind;
  return overSocket ? "disconnected" : "closed-output";
}
