import { pointsForWin, type Rules } from "../../rules/rules.ts";
import type { Lexicon } from "../search/lexicon.ts";
import { Search } from "../search/search.ts";
import type { Valuer } from "./outcomes.ts";
export const P = { small: 60, width: 3, big: 1 };
export function makeValuer(lexicon: Lexicon, rules: Rules): Valuer {
  const [narrow, wide] = [new Search(lexicon, P.big), new Search(lexicon, P.width)];
  return (members, game) => {
    const search = members.length <= P.small ? wide : narrow;
    const cost = search.cost({
      members,
      lives: rules.maxMisses - game.misses,
      found: game.hits - game.repeats,
    });
    let sum = 0;
    for (const w of members) sum += pointsForWin(lexicon.distinct[w], game.guesses.length, rules);
    return (sum - cost) / members.length;
  };
}
