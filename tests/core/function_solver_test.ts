// The parts that call an author's function, without the programs around them.
import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import * as javascript from "../../lib/core/functions/function_solver.js";
import { Game } from "../../lib/core/game.ts";
import { playInMemory } from "../../lib/core/protocol/dialogue.ts";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../lib/core/rules.ts";
import { ROOT } from "../../scripts/build.ts";
import { hasProgram } from "../support/gallows.ts";
import { seeded } from "../support/runs.ts";

const RULES = [HIRSIPUUTIN_RULES, CLASSIC_RULES];

/** Plays random guesses, repeats and words among them, and notes what each turn was given. */
function randomPlay(seed) {
  const { below, pick } = seeded(seed);
  const letters = [..."abä𐐨"];
  const randomWord = () => Array.from({ length: 1 + below(4) }, () => pick(letters)).join("");
  const list = Array.from({ length: 60 }, randomWord);
  const rules = RULES[seed % 2];
  const turns = [];
  const guess = ({ board, guessed_letters, candidates, lives }) => {
    turns.push({ board, guesses: guessed_letters, candidates: [...candidates], lives });
    candidates.length = 0;
    return below(4) ? pick([...letters, "x", "."]) : pick(list);
  };
  const solver = new javascript.FunctionSolver({ guess }, "guess", rules.maxMisses);
  const lines = [];
  const hear = (line) => (lines.push(line), solver.hear(line));
  const games = playInMemory(
    { name: "", hear },
    list,
    Array.from({ length: 8 }, randomWord),
    rules,
  );
  return { list, rules, turns, lines, games };
}

Deno.test("candidates are the listed words that would have shown the same board", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { list, rules, turns, games } = randomPlay(seed);
    const expected = games.flatMap(({ word, guesses }) =>
      guesses.map((_, turn) => {
        const before = guesses.slice(0, turn);
        const game = new Game(word, rules);
        before.forEach((guess) => game.guess(guess));
        const shown = (other) => [...other].map((it) => before.includes(it) ? it : ".").join("");
        const candidates = list.filter((it) => shown(it) === game.pattern && !before.includes(it));
        const lives = rules.maxMisses - game.misses;
        return { board: game.pattern, guesses: before, candidates, lives };
      })
    );
    assertEquals(turns, expected);
  }
});

Deno.test(
  { name: "Python is given what JavaScript is", ignore: !hasProgram("python3") },
  async () => {
    const plays = Array.from({ length: 10 }, (_, seed) => randomPlay(seed));
    const code = `import json, sys
from function_solver import FunctionSolver
turns = []
def guess(board, guessed_letters, candidates, lives):
    turns.append(dict(board=board, guesses=guessed_letters, candidates=candidates[:], lives=lives))
    candidates.clear()
    return "a"
for lives, lines in json.loads(sys.argv[1]):
    solver = FunctionSolver({"guess": guess}, "guess", lives)
    for line in lines: solver.hear(line)
print(json.dumps(turns))`;
    const input = JSON.stringify(plays.map(({ rules, lines }) => [rules.maxMisses, lines]));
    const { stdout } = await new Deno.Command("python3", {
      args: ["-B", "-X", "utf8", "-c", code, input],
      cwd: join(ROOT, "lib/core/functions"),
    }).output();
    assertEquals(JSON.parse(new TextDecoder().decode(stdout)), plays.flatMap(({ turns }) => turns));
  },
);
