// A class is marked over several days.
import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { assertRefused, sandboxTest, until, WINDOWS } from "../../../support/gallows.ts";
import { PYTHON, rowsOf, writeAll } from "../../../support/hand_ins.ts";

const PICK = "def guess(candidates):\n    return candidates[0]\n";
const MARK = ["mark", "words.txt", "class", "-c5", "--csv=m.csv"];

function storedFiles(box) {
  const [folder] = box.files().includes("gallows-results") ? box.files("gallows-results") : [];
  return folder
    ? box.files(`gallows-results/${folder}`).map((name) => `gallows-results/${folder}/${name}`)
    : [];
}

sandboxTest(
  "the same command keeps the words, and plays only what is new or changed",
  async (box) => {
    const mark = async (...more) => {
      const { stdout, stderr } = await box.run([...MARK, ...more]);
      return [Number(/Playing (\d+)/.exec(stderr)[1]), /seed (\d+)/.exec(stdout)[1]];
    };
    writeAll(box, { "class/ann.py": PICK, "class/bo/solver.py": PICK, "class/bo/data.txt": "1" });
    const [played, seed] = await mark();
    const rows = rowsOf(box, "m.csv");
    assertEquals([played, await mark(), rowsOf(box, "m.csv")], [2, [0, seed], rows]);
    assertEquals(await mark("--marks=1=7", "--rank=skill", `--seed=${seed}`), [0, seed]);
    assertEquals(rowsOf(box, "m.csv").map(({ mark, skill }) => [mark, skill !== ""]), [
      ["7", true],
      ["7", true],
    ]);

    writeAll(box, {
      "class/bo/data.txt": "2",
      "class/cy.py": `import no_such_library as it\nit.x\ndef guess(): return it.x`,
    });
    assertEquals(await mark(), [2, seed]);
    // What this computer lacked may have been installed since.
    assertEquals(await mark(), [1, seed]);
    Deno.removeSync(box.path("class/cy.py"));
    assertEquals(await mark("--timeout=11"), [2, seed]);
    assertEquals(await mark("--seed=0"), [2, "0"]);

    const [ann] = storedFiles(box);
    assertEquals((await box.run(["compare", "words.txt", ann, "builtin:frequency"])).code, 0);
    assertRefused(await box.run([...MARK, "--force", "--json", ann]), /stored/);
    for (const path of storedFiles(box).filter((path) => path.includes("/ann-"))) {
      box.write(
        path,
        "{",
      );
    }
    assertEquals(await mark(), [1, seed]);
    box.write(storedFiles(box).at(-1), "{");
    assertRefused(await box.run(MARK), /words.json is damaged/);
    const [again, otherSeed] = await mark("--lives=5");
    assertEquals(again, 2);
    assertNotEquals(otherSeed, seed);
  },
  PYTHON,
);

sandboxTest("Ctrl-C keeps the finished runs, and none that it cut short", async (box) => {
  writeAll(box, { "class/ann.py": PICK, "class/bo.py": `import time\ntime.sleep(50)\n${PICK}` });
  const marking = box.start(MARK);
  await until(() => storedFiles(box).some((path) => path.includes("/ann-")));
  marking.child.kill("SIGINT");
  const { code, stderr } = await marking.finished;
  assertEquals([code, storedFiles(box).length, box.files().includes("m.csv")], [130, 2, false]);
  assertMatch(stderr, /1 of 2 hand-ins had finished/);
  box.write("class/bo.py", PICK);
  assertMatch((await box.run(MARK)).stderr, /Playing 1 hand-in\./);
}, { ignore: PYTHON.ignore || WINDOWS });
