// No hand-in touches another, or sees what it should not.
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import {
  assertRefused,
  GALLOWS,
  hasProgram,
  sandboxTest,
  shellLine,
} from "../../support/gallows.ts";
import { canSandbox, GOOD, PYTHON, rowsOf, SAME_WORDS, writeAll } from "../../support/hand_ins.ts";

sandboxTest("in a folder, no hand-in touches another, by compare or by mark", async (box) => {
  writeAll(box, {
    "sub/ann.py": `import random, shared\nrandom.seed(open("data.txt").read())\n${GOOD}`,
    "sub/bo.py": "open('../words.txt')\nimport ann\n",
    "sub/random.py": "print('weak', flush=True)\n",
    "sub/cache.json": '{"a": 1}',
    "sub/data.txt": "1",
    "sub/shared.py": "",
  });
  await box.run([
    "words.txt",
    "-c",
    "2",
    "--lives",
    "2",
    "--json",
    "sub/run.json",
    "builtin:frequency",
  ]);
  Deno.symlinkSync("nowhere", box.path("x;touch MARK;.py"));
  const entries = [
    "sub/ann.py",
    "sub/bo.py",
    "sub/random.py",
    "sub/cache.json",
    "x;touch MARK;.py",
    "x*.py",
  ];
  const compared = await box.run([
    "compare",
    "words.txt",
    ...entries,
    ...SAME_WORDS,
    "--csv",
    "c.csv",
  ]);
  assertEquals(
    rowsOf(box, "c.csv").filter(({ fault }) => !fault).map(({ entry }) => entry),
    entries.slice(0, 2),
  );
  assertMatch(compared.stderr, /cache.json is not a saved run[^]*link to nothing/);
  assert(!box.files().includes("MARK"));
  const saved = await box.run(["compare", "words.txt", "sub/run.json", "sub/ann.py"]);
  assertMatch(
    saved.stderr,
    /run.json is a saved run, so it sets the terms[^\n]*2 words[^\n]*2 lives/,
  );

  box.write("sub/ann.py", `import random\nrandom.seed(1)\n${GOOD}`);
  const marked = await box.run(["mark", "words.txt", "sub", ...SAME_WORDS, "--csv", "sub/m.csv"]);
  assertEquals(rowsOf(box, "sub/m.csv").map(({ name, won }) => name + won), [
    "ann12",
    "bo0",
    "random0",
    "shared0",
  ]);
  assertMatch(marked.stderr, /no one[^\n]*"cache.json", "data.txt", "run.json"\./);
}, PYTHON);

sandboxTest(
  "what an entry writes in the copy of its folder is not lost in silence",
  async (box) => {
    writeAll(box, { "a.py": `open("log.txt", "a").write("ran")\n${GOOD}`, "b.py": GOOD });
    const { stderr } = await box.run(["compare", "words.txt", "a.py", "b.py", "-c2"]);
    assertNotMatch(stderr, /b\.py ran/);
    assertMatch(stderr, /a\.py ran in a copy.*"log\.txt" is not kept/);
  },
  PYTHON,
);

sandboxTest("a wildcard finds a name in Latin-1", async (box) => {
  writeAll(box, { "sub/ann.py": GOOD });
  await box.spawn(["sh", "-c", `cp sub/ann.py "sub/$(printf 'j\\366rg').py"`], { input: "" })
    .finished;
  const { code, stdout } = await box.run(["compare", "words.txt", "sub/*", "-c", "2"]);
  assertEquals([code, /ann.py +\d[^]* jörg.py +\d/.test(stdout)], [0, true], stdout);
  const expanded = await box.run(["compare", "words.txt", "sub/ann.py", "sub/j\ufffd;touch MARK"]);
  assertMatch(expanded.stderr, /is not UTF-8\. Put the wildcard/);
  assertEquals([expanded.code, box.files().includes("MARK")], [2, false]);
}, { ignore: PYTHON.ignore || Deno.build.os !== "linux" });

sandboxTest("a large class needs no more open files than a small one", async (box) => {
  const script =
    '#!/bin/sh\necho x; while read -r w && [ -n "$w" ]; do :; done; read -r _; printf "%s\\n" talo; sleep 0\n';
  box.write("one.txt", "talo\n");
  writeAll(
    box,
    Object.fromEntries(Array.from({ length: 150 }, (_, at) => [`sub/s${at}.sh`, script])),
  );
  const command = shellLine([...GALLOWS, "mark", "one.txt", "sub", "--csv", "m.csv"]);
  const limit = 90 + 4 * navigator.hardwareConcurrency;
  const { code, stderr } = await box.spawn(["sh", "-c", `ulimit -n ${limit}; ${command}`], {
    input: "",
  }).finished;
  assertEquals(
    [code, rowsOf(box, "m.csv").filter(({ won }) => won === "1").length],
    [0, 150],
    stderr,
  );
}, { ignore: !hasProgram("sh") });

sandboxTest("in the sandbox, builds and solvers see only their own", async (box) => {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const probes = `import os, socket
def works(action):
    try: return action() is not False
    except (OSError, MemoryError): return False
def report(**probes): raise SystemExit("works: " + " ".join(n for n in probes if works(probes[n])) + ".")
report(
    own=lambda: open("mine", "w").close(),
    words=lambda: open("${box.path("words.txt")}"),
    others=lambda: len(os.listdir("../..")) > 2 or any(n == "bo.py" for _, _, all in os.walk("/tmp") for n in all),
    home=lambda: os.listdir("${box.path("home")}"),
    variable=lambda: "PRIVATE" in open("/proc/1/environ").read(),
    network=lambda: socket.create_connection(("127.0.0.1", ${listener.addr.port})),
    memory=lambda: bytearray(300 << 20),
)`;
  writeAll(box, {
    "home/x": "",
    "sub/ann.py": probes,
    "sub/bo.py": GOOD,
    "sub/cy/probe.py": probes,
    "sub/cy/Makefile": "all:\n\tpython3 probe.py\n",
  });
  const env = { HOME: box.path("home"), PRIVATE: "1" };
  const limits = ["-c", "2", "--memory", "200"];
  for (
    const args of [["mark", "words.txt", "sub"], ["compare", "words.txt", "sub/*", "--sandbox"]]
  ) {
    const { stdout, stderr } = await box.run([...args, ...limits], { env });
    assertEquals(stderr.match(/works: .*/g), ["works: own.", "works: own."], stderr);
    assertMatch(stdout, /bo.* leader/);
    assertNotMatch(stderr, /your rights/);
  }
  const open = await box.run(["compare", "words.txt", "sub/ann.py", "sub/bo.py", "-c", "2"], {
    env,
  });
  assertMatch(open.stderr, /works: own words .*home .*network memory\./);
  listener.close();
}, { ignore: !canSandbox() || !hasProgram("make") });

sandboxTest("under bubblewrap, what a hand-in writes and starts is limited", async (box) => {
  const filling = `import os, sys
def fill(folder, mib):
    written = 0
    try:
        while written < 400:
            with open(f"{folder}/{written}", "wb") as file: os.posix_fallocate(file.fileno(), 0, mib << 20)
            written += mib
    except OSError: pass
    for name in filter(str.isdigit, os.listdir(folder)): os.remove(f"{folder}/{name}")
    return written < 300
sys.exit(sys.stdin and f"limited: {[fill(at, mib) for at in ('.', '/tmp', '/dev/shm') for mib in (10, 400)]}")`;
  writeAll(box, {
    "sub/files.py": filling,
    "sub/build/Makefile": "all:\n\tfor n in 1 2 3; do fallocate -l 400M big$$n; done\n",
    "sub/forks.sh": "for n in $(seq 700); do sleep 30 & done; echo unlimited; wait",
  });
  const { stderr } = await box.run(["compare", "words.txt", "sub/*", "--sandbox", "-c", "1"]);
  assertMatch(stderr, /limited: \[True(?:, True){5}\]/);
  assertMatch(stderr, /build: The solver did not build: it wrote over 1024 MiB/);
  assertMatch(stderr, /started over 512 processes|Cannot fork|fork: .*unavailable/);
}, { ignore: !canSandbox() || !hasProgram("make") });

sandboxTest("beside bubblewrap, the referee also has the built-in runtimes", async (box) => {
  // The sandbox has no Deno, unless one is installed for the whole system.
  box.write("bot.ts", "Deno.args;\nexport const guess = ({ candidates }: any) => candidates[0];\n");
  box.write("bot.py", GOOD);
  for (const solver of [["bot.ts"], ["python3", "bot.py"]]) {
    const { stdout, stderr } = await box.run(["words.txt", "-c", "3", "--sandbox", ...solver]);
    assertMatch(stdout, /^Won: 3;/, stderr);
  }
}, { ignore: !canSandbox() });

sandboxTest("without bubblewrap, what the built-in runtimes cannot run is not run", async (box) => {
  writeAll(box, { "sub/ann.sh": `touch ${box.path("RAN")}` });
  box.write("bwrap", "#!/bin/sh\necho 'No permissions' >&2; exit 1\n", 0o755);
  for (
    const [PATH, cause] of [["/nowhere", /not installed|only for Linux/], [
      `${box.dir}:/usr/bin:/bin`,
      /No permissions.*Docker|only for Linux/,
    ]]
  ) {
    assertRefused(
      await box.run(["mark", "words.txt", "sub", "--sandbox", "--runtime", "system"], {
        env: { PATH },
      }),
      cause,
    );
  }
  const env = { PATH: `${box.dir}:/usr/bin:/bin` };
  const { code, stdout } = await box.run(["mark", "words.txt", "sub", "--unplayable=0"], { env });
  assertMatch(stdout, /ann \(cannot run\): Only Python.*bubblewrap/);
  assertEquals([code, box.files().includes("RAN")], [2, false]);
}, { ignore: !hasProgram("sh") });
