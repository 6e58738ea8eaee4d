import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import {
  assertRefused,
  fake,
  GALLOWS,
  sandboxTest,
  shellLine,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";

const UNIX = { ignore: WINDOWS };

sandboxTest("a built-in solver plays 1,000 words of each built-in list", async (box) => {
  for (const list of ["fi", "de", "en"]) {
    const { code, stdout, stderr } = await box.run([list, "-c1000", "-s1", "builtin:frequency"]);
    const [, won, lost] = /^Won: (\d+); Lost: (\d+); Score: \d+\n$/.exec(stdout).map(Number);
    assertEquals([code, stderr, won + lost], [0, "", 1000]);
    assert(won > 950);
  }
});

sandboxTest("a file wins over a built-in list of the same name", async (box) => {
  box.write("en", "talo\n");
  assertEquals((await box.run(["en", "-c0", "builtin:frequency"])).stdout.slice(0, 7), "Won: 1;");
});

sandboxTest("the seed that is printed plays the same words again", async (box) => {
  const args = ["en", "-c5", "-v", "builtin:frequency"];
  const first = await box.run(args);
  const [, seed] = /^Seed: (\d+)/.exec(first.stderr);
  assertEquals((await box.run([...args, "--seed", seed])).stdout, first.stdout);
  assertNotEquals((await box.run(args)).stdout, first.stdout);
});

sandboxTest("--shuffle plays every word, as a full --count would", async (box) => {
  const wordsOf = async (...args) =>
    JSON.parse((await box.run(["words.txt", ...args, "--json=-", "builtin:frequency"])).stdout)
      .words;
  const shuffled = await wordsOf("-c0", "--shuffle", "-s4");
  assertEquals(shuffled, await wordsOf("-c12", "-s4"));
  assertNotEquals(shuffled, await wordsOf("-c0"));
});

sandboxTest("with no solver, the player is standard input", async (box) => {
  const args = ["words.txt", "--word=yö", "--skip-dictionary", "-v"];
  assertEquals(await box.run(args, { input: "me\r\ny\r\nyö" }), {
    code: 0,
    stdout: "..\nHIT 1/0 y\ny.\nHIT 2/0 yö\nWIN 2/0/10000 yö\nWon: 1; Lost: 0; Score: 10000\n",
    stderr: "",
  });
  const left = await box.run(args, { input: "me\ny\n" });
  assertEquals([left.code, left.stdout.split("\n").at(-2)], [3, "Won: 0; Lost: 1; Score: 0"]);
});

sandboxTest("the solver's arguments are not split again", async (box) => {
  for (const GALLOWS_TRANSPORT of ["streams", "fifos"]) {
    const args = ["args", "a  b", "", "$HOME", "*", "-c"];
    await box.run(["words.txt", "--json=r.json", "--", ...fake(...args)], {
      env: { GALLOWS_TRANSPORT },
    });
    assertEquals(JSON.parse(box.json("r.json").player), args);
  }
});

sandboxTest("score data never overwrites, nor leaves the folder", async (box) => {
  box.write("__x.0.data", "mine");
  box.write("__x.2.data", "mine");
  await box.run(["words.txt", "--word=talo", "--save-score-data", "--", ...fake("name", "../x")]);
  assertEquals([0, 1, 2].map((at) => box.read(`__x.${at}.data`)), ["mine", "1 0 6000\n", "mine"]);
});

sandboxTest("control characters are spelled out in the log", async (box) => {
  const { stdout } = await box.run(["words.txt", "-v", "--", ...fake("name", "a\x1b]0;x\x07")]);
  assertMatch(stdout, /^< a\\x1b\]0;x\\x07\n/);
});

sandboxTest("a score that repeats changed is explained once", async (box) => {
  const { stderr } = await box.run(["words.txt", "-c0", "--", ...fake("order", "aaax")]);
  assertEquals(stderr.match(/repeated hits earned nothing in 4 lost games/g).length, 1);
});

sandboxTest("| head ends quietly, but cannot pass a gate or lose an export", async (box) => {
  const piped = (...options) => {
    const command = shellLine([
      ...GALLOWS,
      "en",
      "-s1",
      "-c300",
      "-vv",
      ...options,
      "--",
      ...fake("ok"),
    ]);
    return box.spawn(["sh", "-c", `(${command}; echo $? >&2) | head -n 1`]).finished;
  };
  assertEquals(await piped(), { code: 0, stdout: "< fake\n", stderr: "0\n" });
  assertMatch((await piped("--max-lost=0", "--json=r.json")).stderr, /failed.*\n1\n$/);
  assertEquals(box.json("r.json").games.length, 300);
}, UNIX);

sandboxTest("/dev/stdin and /dev/stdout work as files", async (box) => {
  const args = ["/dev/stdin", "-c0", "--csv=/dev/stdout", "builtin:frequency"];
  assertMatch(
    (await box.run(args, { input: "talo\n" })).stdout,
    /^player,.*\r\n.*,talo,true,.*\r\n$/,
  );
}, UNIX);

sandboxTest("without a temporary folder, a long run still plays", async (box) => {
  const args = ["en", "-c200", "-s1", "--", ...fake("ok")];
  const usual = await box.run(args);
  assertEquals([usual.code, usual.stderr], [0, ""]);
  assertMatch(usual.stdout, /^Won: [1-9]/);
  assertEquals(await box.run(args, { env: { TMPDIR: box.path("words.txt") } }), usual);
}, UNIX);

sandboxTest("Ctrl-C stops a player on standard input", async (box) => {
  const referee = box.start(["words.txt"]);
  referee.type("me\n");
  await until(() => referee.stdout.includes(".."));
  referee.child.kill("SIGINT");
  assertEquals((await referee.finished).code, 130);
}, UNIX);

sandboxTest("bad usage and input are refused with the cause", async (box) => {
  box.write("huge.txt", "");
  Deno.truncateSync(box.path("huge.txt"), 65 * 1024 * 1024);
  for (
    const [args, message] of [
      [[], /Usage: gallows/],
      [["-c1"], /WORDS is missing/],
      [["missing.txt"], /cannot read the word list "missing.txt": there is no such file/],
      [["comprae", "en"], /Did you mean gallows compare\?/],
      [["."], /cannot read the word list/],
      [["huge.txt"], /limit of 64 MiB/],
      [["words.txt", "-c13"], /more than the 12 words/],
      [["words.txt", "--word=kisa"], /Did you mean "kissa"\?/],
      [["words.txt", "--word=talo", "-c2"], /cannot be used with --count/],
      [["words.txt", "builtin:frequncy"], /Did you mean frequency\?/],
      [["words.txt", "--skip-dictionary", "builtin:frequency"], /needs the word list/],
      [["words.txt", "no-such-program"], /cannot launch the solver "no-such-program"/],
    ]
  ) assertRefused(await box.run(args), message);
});

sandboxTest("a solver that cannot be launched is told why", async (box) => {
  box.write("crlf", "#!/bin/sh\r\necho bot\r\n", 0o755);
  box.write("lost", "#!/no/python\n", 0o755);
  box.write("env", "#!/usr/bin/env no-python\n", 0o755);
  box.write("bare", "echo bot\n", 0o755);
  box.write("plain.rb", "puts :bot\n", 0o644);
  for (
    const [solver, message] of [
      ["./crlf", /CRLF/],
      ["./lost", /"\/no\/python", which does not exist/],
      ["./env", /"no-python", which does not exist/],
      ["./bare", /does not start with a #! line/],
      ["./plain.rb", /not executable/],
      ["lost", /Write \.\/lost/],
      ["python3 plain.py", /Leave out the quotation marks/],
    ]
  ) {
    for (const count of ["-c1", "-c500"]) {
      assertRefused(await box.run(["en", count, solver]), message);
    }
  }
}, UNIX);

sandboxTest("help and the version go to standard output", async (box) => {
  assertMatch((await box.run(["--version"])).stdout, /^gallows \d+\.\d+\.\d+\n$/);
  assertMatch((await box.run(["credits"])).stdout, /MIT License[^]*CC BY-SA/);
  assertMatch(
    (await box.run(["--help"])).stdout,
    /For solver authors:[^]*For teachers[^]*For players:/,
  );
  for (const args of [["help", "referee"], ["referee", "-h"], ["en", "--h"]]) {
    const { code, stdout } = await box.run(args);
    assertEquals(code, 0);
    assertMatch(stdout, /--startup-timeout S[^]*Examples/);
    assertNotMatch(stdout, /For solver authors:/);
  }
});
