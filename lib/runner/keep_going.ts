// Starts a solver again after each fault, so that a fault costs one game and not the whole run.
import { type Fault, joinTimes, noTimes, type Outcome } from "../core/run/run.ts";
import { counted, grouped, quote } from "../text/text.ts";
import type { Match } from "./match.ts";

/** How many starts in a row may fail to finish a game, by how far the solver has ever got. */
const MAX_FAILED_STARTS = { neverAnswered: 3, neverFinished: 10, hasFinished: 50 };
const WORDS_SHOWN = 10;

/** The combined outcome of a solver's starts. */
export interface RestartedOutcome extends Outcome {
  /** Every fault, in order. `fault` is the first. */
  faults: Fault[];
  gaveUp: boolean;
}

function maxFailedStarts({ games, faults }: RestartedOutcome): number {
  if (games.length > 0) return MAX_FAILED_STARTS.hasFinished;
  // A hang at start-up costs the whole timeout each time, whereas a crash in a game is quick.
  const onlyHangs = faults.every(({ phase, kind }) => phase !== "game" && kind !== "exited");
  return onlyHangs ? MAX_FAILED_STARTS.neverAnswered : MAX_FAILED_STARTS.neverFinished;
}

/** Plays the match with `play`. After each fault, it calls `play` again for the remaining words. */
export async function playWithRestarts(
  match: Match,
  play: (match: Match, isRestart: boolean) => Promise<Outcome>,
): Promise<RestartedOutcome> {
  const { script, signal } = match;
  const times = noTimes();
  const all: RestartedOutcome = {
    player: "",
    games: [],
    fault: null,
    times,
    faults: [],
    gaveUp: false,
  };
  let [done, failedStarts] = [0, 0];
  while (done < script.words.length && !all.gaveUp && !signal.aborted) {
    const rest = { ...script, words: script.words.slice(done) };
    const progress = match.progress.restart(done);
    const { player, games, fault, times, skipped } = await play(
      { ...match, script: rest, progress },
      done > 0,
    );
    all.player ||= player;
    if (skipped) all.skipped ??= skipped;
    for (const game of games) all.games.push(game);
    all.times = joinTimes([all.times, times]);
    if (!fault) break;
    all.fault ??= fault;
    all.faults.push(fault);
    done += games.length + 1;
    failedStarts = games.length > 0 ? 0 : failedStarts + 1;
    // A solver that fails before it sends its name has seen no word, so skipping one cannot help.
    const isHopeless = fault.phase === "name" || failedStarts >= maxFailedStarts(all);
    all.gaveUp = isHopeless && done < script.words.length;
  }
  return all;
}

/** A key for grouping faults: a function's line, or else the exception or the exit status. */
function kindOf({ kind, message, error }: Fault): string {
  if (error) return error.place;
  const exception = message.match(/(?<=^ {2})[\w.]*(?:Error|Exception)\b/gm)?.at(-1);
  return `${kind} ${exception ?? /\(exit status [^)]*\)/.exec(message)}`;
}

function describeKind(faults: readonly Fault[]): string {
  const words = faults.flatMap(({ word }) => word === null ? [] : [quote(word)]);
  if (words.length < 2) return faults[0].message;
  const more = words.length > WORDS_SHOWN
    ? `, and ${grouped(words.length - WORDS_SHOWN)} more`
    : "";
  const listed = words.slice(0, WORDS_SHOWN).join(", ");
  return `${faults[0].message}\nThis lost ${counted(words.length, "game")}: ${listed}${more}.`;
}

/**
 * The first fault, with a message that describes each kind of fault once. Null if there was none.
 */
export function summariseFaults(outcomes: readonly RestartedOutcome[]): Fault | null {
  const faults = outcomes.flatMap(({ faults }) => faults);
  if (faults.length === 0) return null;
  const kinds = Array.from(Map.groupBy(faults, kindOf).values(), describeKind).join("\n\n");
  const gaveUp = outcomes.some(({ gaveUp }) => gaveUp);
  const ending = gaveUp ? "\nIt was not started again, since restarting would not help." : "";
  return { ...faults[0], message: kinds + ending };
}
