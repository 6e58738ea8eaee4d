// Tells whether a solver drops the words already played.
//
// When several words fit but only one is unplayed, a solver with memory knows the word and does not
// miss. To one without, each of them is as likely, so it misses as often as its guess would on them.
import type { Rules } from "../../rules/rules.ts";
import { isLetter } from "../../text/text.ts";
import type { Lexicon } from "../search/lexicon.ts";
import { type DealtGame, type ListedTurn, replayListed } from "./replay.ts";

/** A solver with memory is allowed this share of the misses that one without would make. */
const SLIP = 0.1;
/** A solver without memory reaches these odds in at most one run in as many. */
const CONVINCING_ODDS = 40;

/** The share of the words that fitted on which the guess would have missed. */
function shareMissed({ position: { members }, guess }: ListedTurn, lexicon: Lexicon): number {
  const hits = (word: string): boolean => isLetter(guess) ? word.includes(guess) : word === guess;
  return members.filter((id) => !hits(lexicon.words[id])).length / members.length;
}

/** The log of the odds that these games give for memory. The figures of several lengths add up. */
export function evidenceOfMemory(
  games: readonly DealtGame[],
  lexicon: Lexicon,
  rules: Rules,
): number {
  let evidence = 0;
  for (const { turns, isUnplayed } of replayListed(games, lexicon, rules)) {
    for (const turn of turns()) {
      const { members } = turn.position;
      if (members.length === 1) break;
      if (members.findIndex(isUnplayed) !== members.findLastIndex(isUnplayed)) continue;
      if (rules.lettersOnly && (!isLetter(turn.guess) || turn.tried.includes(turn.guess))) continue;
      const risk = shareMissed(turn, lexicon);
      // A guess that misses on every word is poor, but says nothing about memory.
      if (risk < 1) evidence += Math.log(turn.hit ? (1 - SLIP * risk) / (1 - risk) : SLIP);
    }
  }
  return evidence;
}

/** Whether a run's {@link evidenceOfMemory}, added up, is enough to judge it as having memory. */
export function showsMemory(evidence: number): boolean {
  return evidence >= Math.log(CONVINCING_ODDS);
}
