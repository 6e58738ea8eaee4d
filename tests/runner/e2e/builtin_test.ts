// With no Python or Node.js on PATH, Gallows runs both languages by itself.
import { assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { toFileUrl } from "@std/path";
import { assertRefused, sandboxTest } from "../../support/gallows.ts";
import { GOOD, LIBRARY, rowsOf, SAME_WORDS, writeAll } from "../../support/hand_ins.ts";
import { serve } from "../../support/server.ts";

const BARE = { env: { PATH: "/nowhere" } };
const PATIENT = ["--timeout", "60", "--startup-timeout", "120"];

/** Like the Python fixture, it names the words of the right length in turn. */
const PLAYER = `function makePlayer(say) {
  let words = [], hasList = false, tried = new Set();
  say("student");
  return (line) => {
    if (!hasList) return line ? words.push(line) : hasList = true;
    if (/^(WIN|LOSE) /.test(line)) return tried.clear();
    if (/^(HIT|MISS) /.test(line)) return;
    const guess = words.find((word) => word.length === line.length && !tried.has(word));
    tried.add(guess);
    say(guess);
  };
}`;
const CHOICE = "next(word for word in words if len(word) == len(board) and word not in tried)";
const notebook = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });

async function compareAll(box, files, options = []) {
  writeAll(
    box,
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`in/${name}`, text])),
  );
  const args = ["compare", "words.txt", "in/*", "--csv", "all.csv", ...SAME_WORDS, ...PATIENT];
  const result = await box.run([...args, ...options], BARE);
  return { ...result, rows: rowsOf(box, "all.csv") };
}

sandboxTest("the built-in Python runs programs, functions, packages and notebooks", async (box) => {
  const { code, stderr, rows } = await compareAll(box, {
    "program/main.py":
      'import os, string\nassert string.OWN\nopen("data/a.txt")\nopen("cache", "w")\n' +
      `assert os.environ["GALLOWS_LIVES"] == "8"\n${GOOD}`,
    "program/string.py": "OWN = True\n",
    "program/data/a.txt": "",
    "package/bot/__init__.py": "",
    "package/bot/library.py": LIBRARY,
    "package/bot/main.py": "from .library import play\nplay()\n",
    "function.py": `print("debug")\ndef guess(board, tried, words):\n    return ${CHOICE}\n`,
    "notebook.ipynb": notebook(
      "%matplotlib inline\nimport asyncio\nawait asyncio.sleep(0)",
      'words = open("words_250000_train.txt").read().split()',
      `def guess(board, tried):\n    return ${CHOICE}`,
    ),
  });
  assertEquals([code, rows.map(({ lost }) => lost)], [0, Array(4).fill("0")], stderr);
  assertEquals(stderr.match(/Using the built-in .*/g), [
    "Using the built-in Python, since no suitable interpreter is installed.",
  ]);
});

sandboxTest(
  "the built-in JavaScript runs modules, types and each way to read input",
  async (box) => {
    const files = {
      "common.js": `#!/usr/bin/env node\n${PLAYER}
      sloppy = require("path").join(__dirname, "x");
      if (require.main === module) {
        require("readline").createInterface({ input: process.stdin }).on("line", makePlayer(console.log));
      }`,
      "blocking.cjs": `${PLAYER}
      const fs = require("fs"), byte = Buffer.alloc(1), input = fs.openSync("/dev/stdin", "r");
      const hear = makePlayer((line) => fs.writeSync(1, line + "\\n"));
      for (let line = []; fs.readSync(input, byte, 0, 1, null);) {
        if (byte[0] === 10) hear(Buffer.from(line.splice(0)).toString());
        else line.push(byte[0]);
      }`,
      "deno.ts": `${PLAYER}
      const hear = makePlayer(console.log);
      let rest: string = Deno.env.get("GALLOWS_LIVES") === "8" ? "" : "?";
      for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
        const lines = (rest + text).split("\\n");
        rest = lines.pop()!;
        lines.forEach(hear);
      }`,
      "modules/main.ts": `import { createRequire } from "node:module";
      import { readFile } from "node:fs/promises";
      import { makePlayer, Kind, word } from "./lib/player.js";
      const require = createRequire(import.meta.url);
      const data = await readFile(new URL("data ä.txt", import.meta.url), "utf8");
      if (data + require("./data.json") + Kind.Two + word !== "x51require(") throw new Error(data);
      const hear = makePlayer((line: string) => process.stdout.write(line + "\\n"));
      const { createInterface } = await import("node:readline");
      for await (const line of createInterface({ input: process.stdin })) hear(line);`,
      "modules/lib/player.ts": `import "../main.ts";
      await new Promise((resolve) => setTimeout(resolve, 1));
      export enum Kind { One, Two }\nexport const word = "require(";\nexport ${PLAYER}`,
      "modules/data ä.txt": "x",
      "modules/data.json": "5",
      "function.mjs": `console.log("debug");\nexport async function guess({ board, tried, words }) {
      return words.find((word) => word.length === board.length && !tried.has(word));\n}`,
      "line.mjs": `const { from } = Array; export function guess({ board, tried, words }) {
      return from(words).find((word) => word.length === board.length && !tried.has(word));\n}`,
      "script.js": `function guess({ board, tried, words }) {
      return words.find((word) => word.length === board.length && !tried.has(word));\n}`,
    };
    const { code, stderr, rows } = await compareAll(box, files, ["--runtime", "builtin"]);
    assertEquals([code, rows.map(({ lost }) => lost)], [0, Array(7).fill("0")], stderr);
    assertNotMatch(stderr, /Using the built-in/);
  },
);

sandboxTest("an error is the solver's, but what the runtime lacks is not", async (box) => {
  writeAll(box, {
    "crash.py":
      `${LIBRARY}\nimport random\nprint(random.random(), file=sys.stderr)\nplay(lambda _: 1 / 0)\n`,
    "crash.js": "\nfunction guess() {\n  return missing;\n}\n",
    "syntax.ts": "process.stdin;\nlet a: = 1;\n",
    "numbers.py": "import numpy\ndef guess(): pass\n",
    "threads.py": `import threading\nthreading.Thread().start()\n${GOOD}`,
    "package.mjs": 'import "lodash";\nprocess.stdin;\n',
  });
  const run = (...args) => box.run(["words.txt", ...PATIENT, ...args], BARE);
  const [first, second] = [await run("python3", "crash.py"), await run("crash.py")];
  assertEquals(first.code, 3);
  assertMatch(first.stderr, /last\):\n {2}File ".*crash.py", line \d+[^]*ZeroDivisionError/);
  const randomIn = ({ stderr }) => /^0\.\d+/m.exec(stderr)[0];
  assertNotEquals(randomIn(first), randomIn(second));
  assertMatch((await run("crash.js")).stderr, /crash.js, line 3: ReferenceError: missing/);
  assertMatch((await run("syntax.ts")).stderr, /SyntaxError.*\n.*syntax.ts:2\n/);

  for (
    const [file, message] of [
      ["numbers.py", /cannot run the solver here: it imports "numpy".* pip/],
      ["threads.py", /cannot run the solver here: the built-in Python has no threads/],
      ["package.mjs", /cannot run the solver here: it imports "lodash".* npm/],
    ]
  ) {
    const { code, stdout, stderr } = await run(file);
    assertEquals([code, stdout], [2, ""]);
    assertMatch(stderr, message);
  }
  assertRefused(await run("--runtime", "system", "crash.py"), /needs Python 3/);
});

sandboxTest("connect plays in a built-in runtime, and names a missing package", async (box) => {
  writeAll(box, {
    "good.js": `process.stdin;\n${PLAYER}
    require("readline").createInterface(process.stdin).on("line", makePlayer(console.log));`,
    "numbers.py": "import numpy\ndef guess(): pass\n",
  });
  const server = await serve(box, ["--count=3", "--timeout=60"]);
  const connect = (file) => box.run(["connect", server.host, "--runtime", "builtin", file]);
  assertMatch((await connect("good.js")).stdout, /^Won: 3;/);
  const { code, stderr } = await connect("numbers.py");
  assertEquals(code, 2, stderr);
  assertMatch(stderr, /cannot run the solver here: it imports "numpy"/);
});

sandboxTest("a nosy solver finds only its own files, and keeps nothing", async (box) => {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  const [secret, made] = ["secret.txt", "made.txt"].map((name) => JSON.stringify(box.path(name)));
  // Each probe is code for the process's own JavaScript, past the modules that Gallows replaces.
  const probes = `async () => {
    const real = (name) => (0, eval)("import(" + JSON.stringify(name) + ")");
    const probes = {
      control: () => real("node:path"),
      read: () => Deno.openSync(${secret}),
      nodeRead: async () => (await real("node:fs")).readFileSync(${secret}),
      write: () => Deno.writeFileSync(${made}, new Uint8Array(1)),
      module: () => real(${JSON.stringify(toFileUrl(box.path("secret.mjs")))}),
      connect: () => Deno.connect({ hostname: "127.0.0.1", port: ${port} }),
      listen: () => Deno.listen({ hostname: "127.0.0.1", port: 0 }),
      run: () => new Deno.Command(${
    JSON.stringify(Deno.execPath())
  }, { args: ["-V"] }).outputSync(),
      variable: async () => (await real("node:process")).env.PRIVATE.length,
      system: () => Deno.hostname(),
      ask: () => Deno.permissions.requestSync({ name: "read" }).state === "granted",
      storage: () => localStorage.setItem("a", "b"),
      cache: () => caches.open("a"),
      thread: async () => new (await real("node:worker_threads")).Worker("", { eval: true }),
      internals: () => Deno[Deno.internal].core,
    };
    const working = [];
    for (const [name, probe] of Object.entries(probes)) {
      try { if (await probe() !== false) working.push(name); } catch {}
    }
    return working.join(" ");
  }`;
  writeAll(box, {
    "secret.txt": "",
    "secret.mjs": "",
    "in/own.txt": "",
    "in/nosy.js": `process.stdin;
      const fs = require("fs");
      const files = ["own.txt", "kept", "../secret.txt", ${secret}].filter(fs.existsSync);
      fs.writeFileSync("kept", "");
      (${probes})().then((working) => console.error("works:", working, ...files));`,
    "in/nosy.py": `import js, os, sys
files = [name for name in ["own.txt", "kept", "../secret.txt", ${secret}] if os.path.exists(name)]
open("kept", "w").close()
for name, probe in {
    "read": lambda: js.Deno.readFileSync(${secret}),
    "write": lambda: js.Deno.writeTextFileSync(${made}, ""),
    "listen": lambda: js.eval("Deno.listen({ hostname: '127.0.0.1', port: 0 })"),
    "run": lambda: js.eval("""new Deno.Command(${
      JSON.stringify(Deno.execPath()).replaceAll("\\", "\\\\")
    }, { args: ["-V"] }).outputSync()"""),
    "variable": lambda: os.environ.get("PRIVATE") or js.Deno.env.get("PRIVATE"),
    "storage": lambda: js.localStorage,
    "cache": lambda: js.caches,
    "control": lambda: js.Deno.stdin,
}.items():
    try: probe(); files.insert(0, name)
    except Exception: pass
sys.exit(sys.stdin and "works: " + " ".join(files))`,
  });
  const options = { env: { ...BARE.env, PRIVATE: "1" } };
  for (const file of ["in/nosy.js", "in/nosy.py"]) {
    const { stderr } = await box.run(["words.txt", ...PATIENT, file], options);
    assertEquals(stderr.match(/^works: .*/gm), ["works: control own.txt"], stderr);
  }
  assertEquals(box.files("in"), ["nosy.js", "nosy.py", "own.txt"]);
  assertEquals(box.files(), ["in", "secret.mjs", "secret.txt", "words.txt"]);
  listener.close();
});

sandboxTest("a built-in runtime limits memory and output", async (box) => {
  const filling = "new Uint8Array(600 << 20).fill(1)";
  writeAll(box, {
    "list.py": "import sys\nbytearray(200 << 20)\nsys.stdin",
    "around.py": `import js, sys\nkept = js.eval("${filling}")\nsys.stdin.read()`,
    "buffer.js": `const kept = ${filling};\nprocess.stdin.on("data", () => kept);`,
    "noisy.js": `process.stdin;
      for (let n = 0; n < 20; n++) require("fs").writeSync(2, "x".repeat(1 << 20) + "\\n");
      throw new Error("at last");`,
  });
  const run = (file) =>
    box.run(["words.txt", "--sandbox", "--memory", "100", ...PATIENT, file], BARE);
  assertMatch((await run("list.py")).stderr, /MemoryError/);
  for (const file of ["around.py", "buffer.js"]) {
    assertMatch((await run(file)).stderr, /out of memory, as --memory allows 100 MiB/);
  }
  const { stderr } = await run("noisy.js");
  assertEquals(Math.floor(stderr.length / 2 ** 20), 16);
  assertMatch(stderr.slice(-3000), /not shown: it is over 16 MiB[^]*Error: at last/);
});

sandboxTest(
  "without bubblewrap, --sandbox hides the list and runs no other language",
  async (box) => {
    writeAll(box, {
      "peek.js": 'process.stdin;\nconsole.error("sees", require("fs").existsSync("words.txt"));',
      "solver.sh": `echo > ${box.path("RAN")}`,
    });
    const run = (...args) => box.run(["words.txt", "--sandbox", ...args], BARE);
    assertMatch(
      (await run("node", "peek.js")).stderr,
      /built-in JavaScript, since bubblewrap[^]*sees false/,
    );
    assertRefused(await run("solver.sh"), /needs a Unix shell|isolated without bubblewrap/);
    assertRefused(
      await run("ruby", "solver.rb"),
      /--sandbox cannot run the command "ruby solver.rb"/,
    );
    assertEquals(box.files(), ["peek.js", "solver.sh", "words.txt"]);
  },
);
