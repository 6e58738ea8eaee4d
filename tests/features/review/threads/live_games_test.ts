import { assert, assertEquals } from "@std/assert";
import { delay } from "@std/async/delay";
import { SkillEstimator } from "../../../../lib/features/review/skill/skill.ts";
import { LiveGames } from "../../../../lib/features/review/threads/live_games.ts";
import { SearchedParts } from "../../../../lib/features/review/threads/review_parts.ts";
import en from "../../../../wordlists/en.txt" with { type: "text" };
import { runBy } from "../../../support/reviews.ts";
import { CRASH } from "../../../support/runs.ts";

const LIST = en.split("\n").filter((word) => word.length === 4 || word.length === 5).slice(0, 400);
const game = (word) => ({ word, guesses: [word] });

Deno.test("games are handed on in the planned order, each once", async () => {
  const live = new LiveGames(["a", "b", "a", "c"], 2, 1);
  const steps = [];
  const following = live.follow((games) => Promise.resolve(steps.push(games)));
  for (const words of [["b"], ["a", "c"], ["a", "unplanned"]]) {
    live.add(words.map(game));
    await delay(0);
  }
  live.end();
  await following;
  assertEquals(
    steps.map((games) => games.map(({ index, job, word }) => `${index}${word}${job}`)),
    [[], ["0a0", "1b1"], ["2a0", "3c1"]],
  );
});

for (const idleCores of [0, 1, 2]) {
  Deno.test(`with ${idleCores} idle cores, that many steps run at once`, async () => {
    const live = new LiveGames(["a"], 1, idleCores);
    const gate = Promise.withResolvers();
    let started = 0;
    for (let each = 0; each < 3; each++) live.follow(() => (started++, gate.promise));
    await delay(0);
    live.end();
    gate.resolve();
    await delay(0);
    assertEquals(started, idleCores);
  });
}

/** The parts of `run`, after `told` of its games were judged ahead, if any were. */
async function partsOf(run, told?) {
  const maker = new SearchedParts({ terms: run, secrets: LIST, dictionary: LIST }, 0);
  const live = new LiveGames(run.words, run.jobs, 1);
  if (told) maker.follow(live);
  for (let at = 0; at < (told?.length ?? 0); at += 60) {
    live.add(told.slice(at, at + 60));
    await delay(0);
  }
  live.end();
  const found = await maker.partsOf({ run, onProgress() {} });
  maker.close();
  return found;
}

Deno.test("judging ahead changes nothing, however the run goes", async () => {
  const [forgets, remembers] = [runBy("frequency", LIST, { jobs: 2 }), runBy("champion", LIST)];
  const crashed = { ...forgets, games: forgets.games.slice(0, 90), fault: CRASH };
  for (
    const [run, told] of [
      [forgets, forgets.games],
      [forgets, forgets.games.slice(0, 130).toReversed()],
      [forgets, remembers.games],
      [remembers, remembers.games],
      [remembers, remembers.games.slice(0, 10)],
      [crashed, crashed.games],
    ]
  ) {
    const found = await partsOf(run, told);
    assertEquals(JSON.stringify(found), JSON.stringify(await partsOf(run)));
    assertEquals(found.remembers, run === remembers);
  }
});

Deno.test("nor does it change skill", () => {
  const [run, other] = ["frequency", "optimal"].map((name) => ({
    ...runBy(name, LIST),
    drawnByServer: true,
    list: { size: 2 * LIST.length },
  }));
  const estimator = new SkillEstimator(LIST, run.rules);
  const expected = estimator.judge(run);
  assert(expected.luck !== 0);
  for (const told of [run.games, run.games.slice(0, 70), other.games]) {
    estimator.judgeAhead(told.slice(0, 30));
    estimator.judgeAhead(told.slice(30));
    assertEquals(estimator.judge(run), expected);
  }
});
