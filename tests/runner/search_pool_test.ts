// A worker starts from the main module, which here is this file.
import { assertEquals, assertRejects } from "@std/assert";
import { isWorker, serveJobs } from "../../lib/platform/threads.ts";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../lib/rules/rules.ts";
import { lengthJob, SearchPool } from "../../lib/runner/analysis/search_pool.ts";
import { opening } from "../../lib/solver/search/best_guess.ts";
import { UserError } from "../../lib/text/user_error.ts";
import fi from "../../wordlists/fi.txt" with { type: "text" };

const LIST = fi.split("\n").slice(0, 600);

const solve = lengthJob("solve", ({ words, searches }, lives) => {
  const search = searches.for(words[0]);
  return [words.length, search.cost(opening(search.lexicon, lives)), search.work];
});
const where = lengthJob("where", () => isWorker());
const refuse = lengthJob("refuse", () => {
  throw new UserError("no");
});
const spin = lengthJob("spin", () => {
  while (true);
});

async function withPool(words, options, use, rules = HIRSIPUUTIN_RULES) {
  const pool = new SearchPool(words, rules, options);
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}

const findJob = (wanted) =>
  Promise.resolve([solve, where, refuse, spin].find(({ name }) => name === wanted));

if (isWorker()) serveJobs(findJob);
else {
  Deno.test("results, and even the work done, are the same on any number of threads", async () => {
    const solveAll = (pool) =>
      Promise.all([3, 1, 2].flatMap((lives) => pool.lengths.map((n) => pool.run(solve, n, lives))));
    for (const rules of [HIRSIPUUTIN_RULES, CLASSIC_RULES]) {
      const local = await withPool(LIST, { threads: 0 }, solveAll, rules);
      assertEquals(local.reduce((sum, [words]) => sum + words, 0), 3 * LIST.length);
      assertEquals(await withPool(LIST, { threads: 3 }, solveAll, rules), local);
    }
  });

  Deno.test("a tiny list starts no thread", async () => {
    assertEquals(await withPool(["talo"], {}, (pool) => pool.run(where, 4)), false);
    assertEquals(await withPool(LIST, {}, (pool) => pool.run(where, 4)), true);
  });

  Deno.test("the costliest length goes first", async () => {
    const order = [];
    const note = lengthJob("note", ({ words }) => order.push(words[0].length));
    const words = ["ab", "talo", "palo", "salo", "kissankello"];
    await withPool(words, {}, (pool) => Promise.all([11, 2, 4].map((n) => pool.run(note, n))));
    assertEquals(order, [4, 2, 11]);
  });

  Deno.test("a job's refusal leaves the pool working", () =>
    withPool(LIST, { threads: 1 }, async (pool) => {
      await assertRejects(() => pool.run(refuse, 5), UserError, "no");
      assertEquals(await pool.run(where, 5), true);
    }));

  Deno.test("an abort rejects the running, the waiting and later jobs", async () => {
    const stop = new AbortController();
    await withPool(LIST, { threads: 1, signal: stop.signal }, async (pool) => {
      const [first, ...jobs] = [pool.run(where, 5), pool.run(spin, 5), pool.run(where, 5)];
      await first;
      stop.abort("enough");
      const results = await Promise.allSettled([...jobs, pool.run(where, 6)]);
      assertEquals(results.map(({ reason }) => reason), ["enough", "enough", "enough"]);
    });
  });
}
