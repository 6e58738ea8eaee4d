import { assertEquals } from "@std/assert";
import { Game } from "../../lib/core/game.ts";
import { HIRSIPUUTIN_RULES, MAX_LIVES, SCORINGS } from "../../lib/core/rules.ts";
import { costsOf } from "../../lib/solver/search/costs.ts";
import { seeded } from "../support/runs.ts";

Deno.test("under any rules, a game's points are its ceiling less its costs", () => {
  const { below, pick, text, random } = seeded(19);
  for (let round = 0; round < 2000; round++) {
    const rules = {
      ...HIRSIPUUTIN_RULES,
      maxMisses: 1 + below(MAX_LIVES),
      lettersOnly: pick([false, true]),
      scoring: pick(SCORINGS),
    };
    const word = text("abcdefgh", 2, 9);
    const game = new Game(word, rules);
    const guesses = [..."abcdefghijklmnopqrstuvwxyz0123456789äöå", word];
    for (const guess of random.sample(guesses, guesses.length)) game.outcome || game.guess(guess);

    const { ceiling, hit, miss, loss, hiddenLetter } = costsOf(rules);
    const distinct = new Set(word).size;
    const forLosing = game.outcome === "lost" ? loss + hiddenLetter * (distinct - game.hits) : 0;
    const cost = hit * game.hits + miss * game.misses + forLosing;
    assertEquals(ceiling(distinct) - cost, game.points);
    // Where hits cost, the search counts guesses, and so takes these for granted.
    if (hit > 0) assertEquals([hit, miss, loss, hiddenLetter], [1, 1, 0, 2]);
  }
});
