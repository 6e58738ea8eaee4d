import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { totalsOf } from "../../../lib/core/run/run.ts";
import { SkillEstimator } from "../../../lib/features/review/skill/skill.ts";
import { SkillSimulation } from "../../../scripts/bench/skill_simulation.ts";
import en from "../../../wordlists/en.txt" with { type: "text" };
import { CRASH, played, runOf } from "../../support/runs.ts";

const LIST = en.split("\n").slice(0, 600);
const SIMULATION = new SkillSimulation(LIST, HIRSIPUUTIN_RULES);
const judge = (run, options?) => SIMULATION.estimator.judge(run, options);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function* draws(words, count) {
  if (count === 0) yield [];
  else {
    for (const [at, word] of words.entries()) {
      for (const rest of draws(words.toSpliced(at, 1), count - 1)) yield [word, ...rest];
    }
  }
}

/** A poor solver with memory: a letter, a repeat, then the unplayed words in turn, then letters. */
function gameOf(word, list, earlier, rules) {
  const unplayed = list.filter((other) => !earlier.includes(other) && other.length === word.length);
  const plan = ["a", "a", ...new Set(unplayed.slice(0, 2)), ..."lostpkiyöeu"];
  return played(word, plan, rules, { untilOver: true });
}

for (const scoring of ["points", "wins", "misses"]) {
  for (const lettersOnly of [false, true]) {
    Deno.test(`over every draw, luck sums to nothing: ${scoring}, letters only ${lettersOnly}`, () => {
      const list = ["talo", "palo", "salo", "sala", "talo", "yö", "kissa"];
      const rules = {
        ...HIRSIPUUTIN_RULES,
        maxMisses: scoring === "wins" ? 2 : 4,
        lettersOnly,
        scoring,
      };
      const estimator = new SkillEstimator(list, rules);
      for (const jobs of [1, 2]) {
        const lucks = Array.from(draws(list, 3), (words) => {
          const games = words.map((word, at) => {
            const earlier = words.filter((_, before) => before < at && before % jobs === at % jobs);
            return gameOf(word, list, earlier, rules);
          });
          const changes = { rules, jobs, drawnByServer: true, list: { size: list.length } };
          return estimator.judge(runOf(games, changes)).luck;
        });
        assert(lucks.some((luck) => Math.abs(luck) > 10));
        assertAlmostEquals(mean(lucks), 0, 1e-6);
      }
    });
  }
}

for (
  const [simulation, scenario] of [
    [SIMULATION, { solver: "frequency", games: 60 }],
    [SIMULATION, { solver: "champion", games: 60 }],
    [SIMULATION, { solver: "champion", games: 120, jobs: 3 }],
    [new SkillSimulation(LIST, { ...CLASSIC_RULES, maxMisses: 3 }), {
      solver: "frequency",
      games: 60,
    }],
  ]
) {
  Deno.test(`skill is steadier than the score, and covers: ${JSON.stringify(scenario)}`, () => {
    const result = simulation.simulate({ ...scenario, runs: 120 });
    const figures = JSON.stringify(result);
    assert(result.skillMargin < 0.6 * result.scoreMargin, figures);
    assert(result.coverage >= 0.9 && Math.abs(result.luckInErrors) < 3, figures);
    assertEquals(result.flagged, 0);
  });
}

for (const [games, throwsAway] of [[50, 0.02], [20, 0.05], [120, 0.02]]) {
  Deno.test(`the interval covers on ${games} words if ${throwsAway} are thrown away`, () => {
    const result = SIMULATION.simulate({ solver: "optimal", games, throwsAway, runs: 100 });
    assert(result.coverage >= 0.9, JSON.stringify(result));
  });
}

Deno.test("a long run that throws nothing away keeps its narrow interval", () => {
  const { skill } = judge(SIMULATION.play("optimal", 200, 1));
  assert(skill.interval.high - skill.mean < 60);
});

Deno.test("skill and luck add up to the score, and a whole list leaves no luck", () => {
  const run = SIMULATION.play("frequency", 50, 1);
  const { skill, luck, byGame } = judge(run, { byGame: true });
  assertAlmostEquals(skill.mean + luck, totalsOf(run).score, 1);
  assertAlmostEquals(1000 * mean(byGame), skill.mean, 1e-6);
  assertEquals(judge(SIMULATION.play("frequency", 0, 1)).luck, 0);
});

Deno.test("a few perfect games claim no narrow interval, and one game none", () => {
  const { skill } = judge(SIMULATION.play("optimal", 5, 1));
  assert(skill.interval.high - skill.mean > 500);
  assertEquals(judge(SIMULATION.play("optimal", 1, 1)).skill.interval, null);
});

Deno.test("a run without a skill estimate is told why", () => {
  const run = SIMULATION.play("frequency", 20, 1);
  for (
    const [changes, why] of [
      [{ seed: "2" }, /not drawn at random/],
      [{ seed: null, command: ["./bot"] }, /not drawn at random/],
      [{ seed: null, drawnByServer: false }, /not drawn at random/],
      [{ seed: null, words: LIST, games: [] }, /not drawn at random/],
      [{ skipDictionary: true }, /not sent the list/],
      [{ dictionary: { name: "other" } }, /not drawn from the solver's dictionary/],
      [{ games: run.games.slice(0, 5), fault: CRASH }, /not complete/],
    ]
  ) {
    const { skill, luck, whyNone } = judge({ ...run, ...changes });
    assertEquals([skill, luck], [null, null]);
    assertMatch(whyNone, why);
  }
  // As a server of 1.0 recorded it.
  assertEquals(judge({ ...run, seed: null }), judge(run));
});

function withCheating(run, every, cheat) {
  const games = run.games.map((game, at) =>
    at % every ? game : played(game.word, cheat(game.word))
  );
  return { ...run, games };
}

for (
  const [how, games, every, cheat] of [
    ["names a fifth of the words", 200, 5, (word) => [word]],
    ["hides that behind misses", 200, 5, (word) => [..."#%&$@*", word]],
    ["names five words of five", 5, 1, (word) => [word]],
    ["spells the words without a miss", 20, 1, (word) => [...new Set(word)]],
  ]
) {
  Deno.test(`a solver that ${how} is implausible, with or without skill`, () => {
    const run = withCheating(SIMULATION.play("optimal", games, 3), every, cheat);
    assert(judge(run).implausible && judge(run, { plausibilityOnly: true }).implausible);
    assert(judge({ ...run, skipDictionary: true }).implausible);
    assertMatch(judge(run).evidence, /were right, where the odds gave about .* 1 run in 10/);
  });
}

Deno.test("one lucky word is no evidence, nor is knowing the last words of a list", () => {
  assertEquals(judge(withCheating(SIMULATION.play("optimal", 1, 3), 1, (w) => [w])).evidence, null);
  for (const jobs of [1, 4]) {
    assertEquals(judge(SIMULATION.play("champion", 0, 3, jobs)).implausible, false);
  }
});
