// The referee as an autograder.
import { assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { ROOT } from "../../../../scripts/build.ts";
import { GALLOWS, hasProgram, sandboxTest, shellLine } from "../../../support/gallows.ts";
import { GOOD, PYTHON, SAME_WORDS, writeAll } from "../../../support/hand_ins.ts";

sandboxTest("the referee gives Gradescope a result, even for no program", async (box) => {
  writeAll(box, { "good.py": GOOD, "empty/report.pdf": "" });
  const args = ["words.txt", ...SAME_WORDS, "--marks", "20000=10", "--gradescope", "r.json"];
  const { stdout, stderr } = await box.run([...args, "good.py"]);
  const { score, tests, leaderboard } = box.json("r.json");
  assertEquals(leaderboard, [{ name: "Score", value: Number(/Score: (\d+)/.exec(stdout)[1]) }]);
  assertAlmostEquals(score, leaderboard[0].value / 2000, 0.005);
  assertMatch(stderr, new RegExp(`Mark: ${score} of 10`));
  assertMatch(tests[1].output, /Fix this first: word[^]*For example/);
  box.write(
    "crash.py",
    "def guess(board, candidates):\n    assert len(board) > 4\n    return candidates[0]",
  );
  await box.run([...args, "--keep-going", "crash.py:guess"]);
  assertMatch(box.json("r.json").tests[1].output, /\n\nFix the fault above/);
  await box.run([...args, "empty"]);
  assertEquals([box.json("r.json").score, box.json("r.json").tests[0].status], [0, "failed"]);
}, PYTHON);

sandboxTest(
  "the documented autograder marks a hand-in, which cannot read the list",
  async (box) => {
    const page = Deno.readTextFileSync(join(ROOT, "docs/marking.md"));
    const [setup, run] = Array.from(
      page.matchAll(/^#!\/bin\/sh\n[^`]*/gm),
      ([script]) => script.replaceAll("/autograder", box.dir),
    );
    const peeking =
      `import os\nassert not os.access("../source/words.txt", os.R_OK) and not os.access("../results", os.W_OK)\n`;
    writeAll(box, {
      "source/gallows": `#!/bin/sh\nexec ${shellLine(GALLOWS)} "$@"\n`,
      "source/words.txt": box.read("words.txt"),
      "submission/solver.py": peeking + GOOD,
      "results/stdout": "",
    });
    Deno.chmodSync(box.dir, 0o755);
    const shell = async (script) =>
      (await box.spawn(["sh", "-c", script], {
        input: "",
        env: { PATH: "/usr/bin:/bin" },
      }).finished).code;
    assertEquals(await shell(setup), 0);
    const grade = async (script) => {
      assertEquals(await shell(`rm -f results/results.json\n${script}`), 0);
      return box.json("results/results.json");
    };
    const assertMarked = ({ score, tests }) =>
      assertEquals([score > 50, tests[0].status, tests[1].max_score], [true, "passed", 100]);
    const failure = async (script) => {
      const results = await grade(script);
      assertEquals(results.score, 0);
      return JSON.stringify(results);
    };
    assertMarked(await grade(run.replace("--sandbox submission", /^-- env .*/m.exec(page)[0])));
    assertMarked(await grade(run));
    box.write("submission/solver.py", `${peeking}def guess(candidates): return candidates[0]`);
    assertMarked(await grade(run));
    box.write("submission/solver.py", "while True: input");
    assertMatch(await failure(run.replace("limit 300", "limit 0.2")), /time limit of 0.2 s/);
    Deno.removeSync(box.path("submission/solver.py"));
    assertMatch(await failure(run), /No program was handed in/);
    Deno.removeSync(box.path("source/words.txt"));
    assertMatch(await failure(run), /Tell your teacher/);
  },
  { ignore: !hasProgram("setpriv") || !hasProgram("/usr/bin/python3") || Deno.uid() !== 0 },
);
