// A worker starts from the main module, which here is this file.
import { assertEquals, assertRejects } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../../lib/core/rules.ts";
import { SearchPool } from "../../../../lib/features/review/threads/search_pool.ts";
import { isWorker, serveCalls } from "../../../../lib/platform/threads.ts";
import { opening } from "../../../../lib/solver/search/best_guess.ts";
import { Searches } from "../../../../lib/solver/search/searches.ts";
import { UserError } from "../../../../lib/text/user_error.ts";
import fi from "../../../../wordlists/fi.txt" with { type: "text" };

const LIST = fi.split("\n").slice(0, 600);

const started = [];
const SERVICE = {
  name: "test",
  start({ words, rules }) {
    started.push(words[0].length);
    const searches = new Searches(words, rules);
    return {
      solve(lives) {
        const search = searches.for(words[0]);
        return [words.length, search.cost(opening(search.lexicon, lives)), search.work];
      },
      where: isWorker,
      refuse() {
        throw new UserError("no");
      },
      spin() {
        while (true);
      },
    };
  },
};
const [where, refuse, spin] = ["where", "refuse", "spin"].map((method) => (call) => call(method));

async function withPool(words, options, use, rules = HIRSIPUUTIN_RULES) {
  const pool = new SearchPool(SERVICE, words, rules, options);
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}

if (isWorker()) serveCalls(() => Promise.resolve(SERVICE));
else {
  Deno.test("results, and even the work done, are the same on any number of threads", async () => {
    const solveAll = (pool) =>
      Promise.all(
        [3, 1, 2].flatMap((lives) =>
          pool.lengths.map((n) => pool.run(n, (call) => call("solve", lives)))
        ),
      );
    for (const rules of [HIRSIPUUTIN_RULES, CLASSIC_RULES]) {
      const local = await withPool(LIST, { threads: 0 }, solveAll, rules);
      assertEquals(local.reduce((sum, [words]) => sum + words, 0), 3 * LIST.length);
      assertEquals(await withPool(LIST, { threads: 3 }, solveAll, rules), local);
    }
  });

  Deno.test("a tiny list starts no thread", async () => {
    assertEquals(await withPool(["talo"], {}, (pool) => pool.run(4, where)), false);
    assertEquals(await withPool(LIST, {}, (pool) => pool.run(4, where)), true);
  });

  Deno.test("the costliest length goes first", async () => {
    started.length = 0;
    const words = ["ab", "talo", "palo", "salo", "kissankello"];
    await withPool(words, {}, (pool) => Promise.all([11, 2, 4].map((n) => pool.run(n, where))));
    assertEquals(started, [4, 2, 11]);
  });

  Deno.test("a job's refusal leaves the pool working", () =>
    withPool(LIST, { threads: 1 }, async (pool) => {
      await assertRejects(() => pool.run(5, refuse), UserError, "no");
      assertEquals(await pool.run(5, where), true);
    }));

  Deno.test("an abort rejects the running, the waiting and later jobs", async () => {
    const stop = new AbortController();
    await withPool(LIST, { threads: 1, signal: stop.signal }, async (pool) => {
      const [first, ...jobs] = [pool.run(5, where), pool.run(5, spin), pool.run(5, where)];
      await first;
      stop.abort("enough");
      const results = await Promise.allSettled([...jobs, pool.run(6, where)]);
      assertEquals(results.map(({ reason }) => reason), ["enough", "enough", "enough"]);
    });
  });
}
