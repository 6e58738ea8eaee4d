import type { Rules } from "../../rules/rules.ts";
import type { GameRecord } from "../../run/run.ts";
import { isLetter } from "../../text/text.ts";
import { ABSENT, type Lexicon } from "../search/lexicon.ts";

/** A guess that could have hit or missed. */
export interface HitOdds {
  kind: "letters" | "words";
  hit: boolean;
  /** The chance that it had of hitting. */
  chance: number;
}

/**
 * The odds of each guess in a game. `left` says, by word, how many times it could still come.
 * This needs no search, so a server can afford it for every run.
 */
export function oddsOfHits(
  lexicon: Lexicon,
  left: Int32Array,
  { word, guesses }: GameRecord,
  { lettersOnly }: Rules,
): HitOdds[] {
  const hidden = lexicon.wordId(word)!;
  let members = lexicon.everyWord();
  return guesses.map((guess, at): HitOdds => {
    const kind = isLetter(guess) ? "letters" : "words";
    const isFutile = guesses.indexOf(guess) < at || (kind === "words" && lettersOnly);
    const letter = isFutile || kind === "words" ? undefined : lexicon.letterId(guess);
    const named = isFutile || kind === "letters" ? undefined : lexicon.wordId(guess);
    const placings = letter === undefined ? undefined : lexicon.column(letter, members);
    const answerFor = (member: number): number =>
      placings ? placings[member] : member === named ? 1 : ABSENT;

    const given = answerFor(hidden);
    let [all, hitting, kept] = [0, 0, 0];
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const answer = answerFor(member);
      all += left[member];
      if (answer !== ABSENT) hitting += left[member];
      if (answer === given) members[kept++] = member;
    }
    members = members.subarray(0, kept);
    return { kind, hit: given !== ABSENT, chance: hitting / all };
  });
}
