import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import {
  fake,
  hasProgram,
  isAlive,
  sandboxTest,
  shellLine,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";

/** The fake solver wins the first of the 12 words, "talo", with 6 points. */
const AFTER_ONE_GAME = "Won: 1; Lost: 11; Score: 500\n";
const NOTHING = "Won: 0; Lost: 12; Score: 0\n";
const WHOLE_LIST = "Won: 6; Lost: 6; Score: 4083\n";
const UNIX = { ignore: WINDOWS };

function pidsIn(box) {
  return box.files().filter((name) => name.endsWith(".pid")).map((name) => parseInt(name));
}

async function assertAllGone(box) {
  assert(pidsIn(box).length > 0);
  if (!WINDOWS) await until(() => !pidsIn(box).some(isAlive));
}

for (const transport of WINDOWS ? ["streams"] : ["streams", "fifos"]) {
  const env = { GALLOWS_TRANSPORT: transport };
  const argsFor = (solver, options) => ["words.txt", "-c0", ...options, "--", ...solver];
  const play = (box, solver, ...options) => box.run(argsFor(solver, options), { env });
  const test = (name, body, options?) => sandboxTest(`${transport}: ${name}`, body, options);

  for (
    const [mode, options, summary, ...expected] of [
      ["mute", ["--startup-timeout=2"], NOTHING, /after 2 s.*before sending its name/, /Flush/],
      ["hang", ["--timeout=0.5"], AFTER_ONE_GAME, /after 0.5 s.*"kissa"/, /> WIN 4\/6\/6000 talo/],
      ["no-newline", ["--timeout=0.5"], AFTER_ONE_GAME, /< "a"/, /End each line with a newline/],
      ...WINDOWS ? [] : [["spin", ["--timeout=0.5"], AFTER_ONE_GAME, /still computing.*loop/]],
      ["crash-at-start", [], NOTHING, /exited at start-up.*exit status 5/],
      ["crash", [], AFTER_ONE_GAME, /it broke/, /exited mid-game.*"kissa" \(exit status 7\)/],
      ["endless-line", [], AFTER_ONE_GAME, /line of over 64 KiB/],
      ["latin-1", [], AFTER_ONE_GAME, /not UTF-8/, /Write UTF-8/],
    ]
  ) {
    test(`a solver in mode ${mode} is a fault, explained`, async (box) => {
      const { code, stdout, stderr } = await play(box, fake(mode), ...options);
      assertEquals([code, stdout], [3, summary], stderr);
      for (const pattern of expected) assertMatch(stderr, pattern);
      assert(stderr.length < 3000);
      await assertAllGone(box);
    });
  }

  test("a solver that never reads the list times out", async (box) => {
    const args = ["fi", "--startup-timeout=3", "--", ...fake("deaf")];
    box.write("fi", Array.from({ length: 100_000 }, (_, at) => `word${at}\n`).join(""));
    const { code, stderr } = await box.run(args, { env });
    assertEquals(code, 3);
    assertMatch(stderr, /without reading what it was sent/);
    await assertAllGone(box);
  });

  test("a Python solver that never flushes is told to", async (box) => {
    const solver = ["python3", "-c", "import sys\nprint('bot')\nsys.stdin.read()"];
    const { code, stderr } = await play(box, solver, "--startup-timeout=1");
    assertEquals(code, 3);
    assertMatch(stderr, /flush=True/);
  }, { ignore: !hasProgram("python3") });

  test("a solver that closes its output is a fault, with no timeout set", async (box) => {
    const solver = ["sh", "-c", "echo bot; : >$$.pid; exec sleep 100 >&-"];
    const { code, stderr } = await play(box, solver, "--startup-timeout=0");
    assertEquals(code, 3);
    assertMatch(stderr, /closed its output.*"talo"/);
    await assertAllGone(box);
  }, UNIX);

  test("a flood on stderr is passed on, and is no fault", async (box) => {
    const { code, stdout, stderr } = await play(box, fake("flood-stderr"));
    assertEquals([code, stdout, stderr.length], [0, WHOLE_LIST, 3_000_001]);
  });

  test("debug output gets one warning", async (box) => {
    const { code, stderr } = await play(box, fake("debug"));
    assertEquals([code, stderr.match(/"candidates: 12" looks like debug output/g).length], [0, 1]);
  });

  test("a solver that ignores EOF and SIGTERM is stopped, and is no fault", async (box) => {
    assertEquals(await play(box, fake("stubborn")), { code: 0, stdout: WHOLE_LIST, stderr: "" });
    await assertAllGone(box);
  }, UNIX);

  test("a grandchild behind a wrapper is stopped too", async (box) => {
    const wrapper = `sleep 100 & : >$!.pid; ${shellLine(fake("crash"))}; exit 9`;
    const { code, stdout, stderr } = await play(box, ["sh", "-c", wrapper], "--timeout=0");
    assertEquals([code, stdout], [3, AFTER_ONE_GAME]);
    assertMatch(stderr, /exit status 9/);
    await assertAllGone(box);
  }, UNIX);

  test("a descendant that escapes with the pipes cannot hang the referee", async (box) => {
    const escape = "exec 3<&0; setsid sleep 100 <&3 2>/dev/null & : >$!.pid; echo bot";
    for (const list of ["words.txt", "fi"]) {
      const { code } = await box.run([list, "--", "sh", "-c", escape], { env });
      assertEquals(code, 3);
    }
    for (const pid of pidsIn(box).filter(isAlive)) Deno.kill(pid);
  }, { ignore: !hasProgram("setsid") });

  test("a solver may write everything ahead and leave", async (box) => {
    const solver = ["--", "printf", "bot\\ntalo\\nkissa"];
    const args = ["words.txt", "--word=talo", "--word=Kissa", ...solver];
    assertEquals((await box.run(args, { env })).stdout, "Won: 2; Lost: 0; Score: 15000\n");
  }, UNIX);

  test("the timeout is for each answer, not for the run", async (box) => {
    const args = ["words.txt", "--word=talo", "--timeout=1.5", "--", ...fake("slow", "200")];
    assertEquals((await box.run(args, { env })).code, 0);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    test(`${signal} keeps the games played and leaves no process`, async (box) => {
      const options = ["--json=run.json", "--save-score-data", "--min-score=1"];
      const referee = box.start(argsFor(fake("stubborn-hang"), options), { env });
      await until(() => box.files().includes("hanging"));
      referee.child.kill(signal);
      const { code, stdout, stderr } = await referee.finished;
      assertEquals([code, stdout], [130, "Won: 1; Lost: 0; Score: 6000\n"]);
      assertMatch(stderr, /Interrupted after 1 of 12 games/);
      assertNotMatch(stderr, /passed/);
      const { complete, fault, games } = box.json("run.json");
      assertEquals([complete, fault, games.length], [false, null, 1]);
      assertEquals(box.read("fake.0.data"), "1 0 6000\n");
      await assertAllGone(box);
    }, UNIX);
  }
}
