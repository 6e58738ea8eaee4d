// What there is to say after a round, and after the last word of a list.
import { isLetter } from "../../text/text.ts";
import { replay } from "../guessing/perfect.ts";
import { type Dodge, gameOf, type Round } from "../round.ts";
import type { Setup, Word } from "../setup.ts";
import { standingOf, type State } from "../state.ts";
import { type Key, keysIn } from "./board.ts";

/** How the computer would have played the round. */
export interface ReplayView {
  sentence: string;
  letters: Key[];
  /** The word, if it named that after its letters. */
  solution: string | undefined;
}

/** A finished round. */
export interface EndingView {
  won: boolean;
  answer: string;
  /** Says that a hinted win left the streak as it was. */
  streakNote: string | undefined;
  /** On the evil level. The last of the dodges led to the answer. */
  evil: { sentence: string; dodges: readonly Dodge[] } | undefined;
}

/** A list whose words have all been played. */
export interface SummaryView {
  sentence: string;
  missed: Word[];
}

/** The end of a round. */
export function endingView(round: Round, { language }: Setup): EndingView {
  const won = gameOf(round).outcome === "won";
  const { dodges, hinted, word } = round;
  return {
    won,
    answer: word.text,
    streakNote: won && hinted ? language.hintedWin : undefined,
    evil: dodges && { sentence: language.dodged(dodges.length), dodges },
  };
}

/** The computer's play of a finished round. On a long list this takes a moment. */
export function replayView(played: Round, setup: Setup): ReplayView {
  const { guesser, listed, round } = replay(played, setup);
  const game = gameOf(round);
  const misses = game.outcome === "won" ? game.misses : undefined;
  const sentence = setup.language.replayed(guesser, listed, misses);
  return {
    sentence: round.word === played.word ? sentence : `${sentence} ${setup.language.dodgedToo}`,
    letters: keysIn(game, game.guesses.filter(isLetter)),
    solution: game.guesses.every(isLetter) ? undefined : round.word.text,
  };
}

/** The summary, if the chosen topic and level have just run out of words. */
export function summaryView(state: State, setup: Setup): SummaryView | undefined {
  const { screen, settings } = state;
  const isElsewhere = "round" in screen && screen.round.source.kind !== "list";
  if (isElsewhere || settings.mode === "own" || !state.progress[settings.topic]) return undefined;
  const { wanted, toCome, missed } = standingOf(state, setup);
  if (toCome.length > 0) return undefined;
  const { words } = setup.topics[settings.topic];
  return {
    sentence: setup.language.listDone(wanted.size - missed.length, wanted.size),
    missed: missed.map((at) => words[at]),
  };
}
