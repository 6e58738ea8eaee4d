import { assertEquals } from "@std/assert";
import { Dialogue } from "../../lib/core/protocol/dialogue.ts";
import { makeDictionary, parseRefereeLine } from "../../lib/core/protocol/protocol.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";

function dialogueOf(...words) {
  return new Dialogue({ dictionary: makeDictionary(words), words, rules: HIRSIPUUTIN_RULES });
}

Deno.test("each line decides the whole reply", () => {
  const dialogue = dialogueOf("yö", "puu");
  assertEquals(["bot", " Y\r", "yö", "puu"].map((line) => dialogue.answer(line)), [
    "yö\npuu\n\n..\n",
    "HIT 1/0 y\ny.\n",
    "HIT 2/0 yö\nWIN 2/0/10000 yö\n...\n",
    "HIT 1/0 puu\nWIN 1/0/10500 puu\n",
  ]);
  assertEquals([dialogue.done, dialogue.word], [true, null]);
});

Deno.test("a huge guess is echoed whole, kept short, and never taken for a long word", () => {
  const word = "a".repeat(256);
  const dialogue = dialogueOf(word);
  dialogue.answer("n".repeat(10_000));
  assertEquals(dialogue.answer("a".repeat(9000)).split("\n")[0], `MISS 0/1 ${"a".repeat(9000)}`);
  dialogue.answer(word);
  assertEquals(dialogue.games[0].guesses, [`${word}…`, word]);
  assertEquals(dialogue.player, `${"n".repeat(200)}…`);
});

Deno.test("the referee's lines are told apart", () => {
  assertEquals(["MISS 0/1 ", "LOSE 1/8/-20 win", "hit."].map(parseRefereeLine), [
    { type: "result", hit: false },
    { type: "end", won: false, score: -20, word: "win" },
    { type: "board", pattern: "hit." },
  ]);
});
