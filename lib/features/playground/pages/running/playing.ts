// Plays a student's code on practice words, or in a contest over its WebSocket.
import { makeDictionary, splitReply } from "../../../../core/protocol/protocol.ts";
import { RemoteDialogue } from "../../../../core/protocol/remote_dialogue.ts";
import {
  BATCHED_PROTOCOL,
  CLOSE,
  type Greeting,
  parseGreeting,
} from "../../../../core/protocol/websocket.ts";
import { sameRules } from "../../../../core/rules.ts";
import type { GameRecord, Totals } from "../../../../core/run/run.ts";
import { drawWords } from "../../../../core/word_list.ts";
import { casingOf } from "../../../../text/casing.ts";
import { challengeOf, type Practice, TOKEN_PROTOCOL } from "../../setup.ts";
import { CodeError, type SandboxEvent, type SolverCode } from "../messages.ts";
import { SILENCE_MS, tokenInHex } from "../requests.ts";
import { type CodeSandbox, withSandbox } from "./sandbox.ts";

/** How many practice words a solver must play without an error before it may use an attempt. */
const TRIAL_WORDS = 5;
/** The server's clock may have started this much before the page's. */
const LATENCY_MS = 500;
/** The student is told after this long that the server does not answer. */
const SLOW_SERVER_MS = 5000;
/** The server closes with these codes if it ends an attempt itself, which gives the attempt back. */
const GIVING_BACK: number[] = [CLOSE.goingAway, CLOSE.serverError];

/** What is needed to execute a student's code once, and to report its progress. */
export interface Execution {
  practice: Practice;
  solver: SolverCode;
  signal: AbortSignal;
  onEvent(event: SandboxEvent): void;
}

function load(sandbox: CodeSandbox, execution: Execution, isTraced = false): Promise<unknown> {
  const { solver, practice: { terms: { rules }, timeouts }, onEvent } = execution;
  return sandbox.ask({ kind: "load", solver, rules, isTraced }, timeouts, onEvent);
}

/** Plays the words. With `isTraced`, the events also report the function's arguments. */
export function playPractice(
  execution: Execution,
  words: readonly string[],
  isTraced = false,
): Promise<GameRecord[]> {
  const { terms: { rules, skipDictionary }, dictionary, timeouts } = execution.practice;
  const sent = skipDictionary ? "" : makeDictionary(dictionary);
  const script = { dictionary: sent, words, rules, casing: casingOf(dictionary) };
  return withSandbox(execution.solver.language, execution.signal, async (sandbox) => {
    const games: GameRecord[] = [];
    await load(sandbox, execution, isTraced);
    await sandbox.ask({ kind: "play", script }, timeouts, (event) => {
      if (event.kind === "game") games.push(event.game);
      execution.onEvent(event);
    });
    return games;
  });
}

/** Plays a few practice words, to see that the code works at all. */
export async function playTrial(execution: Execution): Promise<void> {
  const { secrets } = challengeOf(execution.practice);
  const count = Math.min(TRIAL_WORDS, secrets.length);
  await playPractice(execution, drawWords(secrets, count, BigInt(execution.practice.seed)));
}

/** An attempt ended early, and not because of an error in the code. */
export class AttemptError extends Error {
  /** `reason` is the server's close reason, if it gave one. */
  constructor(
    readonly kind: "changed" | "lost" | "ended",
    reason = "",
    readonly isGivenBack = false,
  ) {
    super(reason);
  }
}

/** The player who enters the contest, and callbacks for the attempt's progress. */
export interface AttemptOptions {
  name: string;
  token: string | undefined;
  /** Called when the attempt begins to count, with how many games it has. */
  onBegin(games: number): void;
  /** Called every second, with whether the server has been silent for a while. */
  onSilence(isSilent: boolean): void;
}

function openSocket(token: string | undefined): WebSocket {
  const address = new URL(".", location.href).href.replace(/^http/, "ws");
  const identity = token ? [TOKEN_PROTOCOL + tokenInHex(token)] : [];
  return new WebSocket(address, [BATCHED_PROTOCOL, ...identity]);
}

function relay(
  socket: WebSocket,
  sandbox: CodeSandbox,
  { practice: { terms, timeouts }, onEvent }: Execution,
  { name, onBegin, onSilence }: AttemptOptions,
): Promise<Totals> {
  const dialogue = new RemoteDialogue(terms.rules);
  let greeting: Greeting | undefined;
  let reply = "";
  /** When the server's timeout expires. It is finite only while the solver is computing a guess. */
  let dueAt = Infinity;
  const say = (line: string): void => {
    dialogue.say(line);
    socket.send(`${line}\n`);
  };
  const greet = (message: string): void => {
    greeting = parseGreeting(message);
    const isSame = greeting && sameRules(greeting.terms.rules, terms.rules);
    if (!isSame) throw new AttemptError("changed");
    onBegin(greeting!.games);
    say(name);
  };
  const hear = async (message: string): Promise<void> => {
    if (!greeting) return greet(message);
    const [lines, played] = [splitReply(message), dialogue.games.length];
    const isAsked = lines.map((line) => dialogue.hear(line)).at(-1);
    for (const game of dialogue.games.slice(played)) onEvent({ kind: "game", game });
    reply += message;
    if (!isAsked) return;
    const request = { kind: "hear", reply } as const;
    reply = "";
    // Only the server knows the word.
    onEvent({ kind: "turn", word: "", pattern: lines.at(-1)! });
    const seconds = dialogue.phase === "game" ? timeouts.answer : timeouts.startup;
    if (seconds > 0) dueAt = Date.now() + 1000 * seconds;
    const guess = await sandbox.ask(request, { startup: seconds, answer: seconds }, onEvent);
    dueAt = Infinity;
    say(guess!);
  };
  return new Promise((resolve, reject) => {
    let heardAt = Date.now();
    // A socket does not notice a lost network. Giving up costs the attempt, so it waits until the
    // server's own time limit has run out too.
    const watch = setInterval(() => {
      if (socket.readyState >= WebSocket.CLOSING) return clearInterval(watch);
      if (sandbox.isOccupied) heardAt = Date.now();
      const silentMs = Date.now() - heardAt;
      onSilence(silentMs > SLOW_SERVER_MS);
      if (silentMs > SILENCE_MS + 1000 * timeouts.answer) reject(new AttemptError("lost"));
    }, 1000);
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      hear(data).catch(reject);
    };
    socket.onclose = ({ code, reason }) => {
      const { games, score } = dialogue;
      const won = games.filter((game) => game.won).length;
      const isComplete = games.length === greeting?.games;
      if (isComplete) resolve({ won, lost: games.length - won, score });
      else if (reason && GIVING_BACK.includes(code)) {
        reject(new AttemptError("ended", reason, true));
      } else if (Date.now() > dueAt - LATENCY_MS) {
        reject(new CodeError({ mishap: "timeout", message: reason }));
      } else reject(new AttemptError(reason ? "ended" : "lost", reason));
    };
  });
}

/** Plays an attempt at the contest that serves this page. */
export function playAttempt(execution: Execution, attempt: AttemptOptions): Promise<Totals> {
  let socket: WebSocket | undefined;
  return withSandbox(execution.solver.language, execution.signal, async (sandbox) => {
    await load(sandbox, execution);
    execution.signal.throwIfAborted();
    socket = openSocket(attempt.token);
    return await relay(socket, sandbox, execution, attempt);
  }).finally(() => socket?.close());
}
