import { assertEquals, assertMatch } from "@std/assert";
import { parseRunJson } from "../../../lib/core/run/run_format.ts";
import { sandboxTest } from "../../support/gallows.ts";
import { PYTHON } from "../../support/hand_ins.ts";

const SOLVER = `import time
def guess(board, candidates):
    assert len(board) != 5
    if len(board) == 6:
        time.sleep(50)
    return candidates[0]
`;

sandboxTest("--time-limit ends a run as a fault, and keeps its finished games", async (box) => {
  box.write("slow.py", SOLVER);
  const play = async (words, ...more) => {
    const named = words.flatMap((word) => ["--word", word]);
    const args = ["words.txt", ...named, "--json", "-", ...more, "slow.py:guess"];
    const { code, stdout, stderr } = await box.run(args);
    return { code, stderr, run: parseRunJson(stdout, "stdout") };
  };
  const { code, stderr, run } = await play(["talo", "ikkuna", "yö"], "--time-limit", "3");
  assertEquals([code, run.games.length, run.fault.kind, run.timeLimitReached], [
    3,
    1,
    "timeout",
    3,
  ]);
  assertMatch(stderr, /time limit of 3 s[^]*The rest count as lost[^]*raise --time-limit/);

  const restarted = await play(["kissa", "ikkuna", "yö"], "--time-limit", "3", "--keep-going");
  assertEquals([restarted.run.fault.word, restarted.run.timeLimitReached], ["kissa", 3]);
  assertMatch(restarted.run.fault.message, /AssertionError[^]*time limit of 3 s/);

  const inTime = await play(["talo", "kissa"], "--time-limit", "50", "--keep-going");
  assertEquals([inTime.run.games.length, inTime.run.timeLimitReached], [1, undefined]);
}, PYTHON);
