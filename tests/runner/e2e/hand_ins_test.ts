// Each hand-in prints a line and ends, which shows that the right program was built and started.
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { dirname } from "@std/path";
import { statOf } from "../../../lib/platform/files.ts";
import { batchProgram, shellProgram } from "../../../lib/platform/process/program.ts";
import { isHandIn, prepareSolver } from "../../../lib/runner/hand_ins/prepare_solver.ts";
import { findTool, TOOLS } from "../../../lib/runner/hand_ins/tools.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { isAlive, sandboxTest, until, WINDOWS } from "../../support/gallows.ts";

const NO_LIMITS = { seconds: 0, signal: new AbortController().signal };
const SHELL = { title: "a Unix shell", names: WINDOWS ? [] : ["sh"] };
const C_MAIN = '#include <stdio.h>\nint main(void) { puts("yö"); }';
const JAVA_MAIN = 'public static void main(String[] args) { System.out.println("yö"); }';

function writeTree(box, files) {
  for (const [name, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(box.path(name)), { recursive: true });
    box.write(name, content);
  }
}

function treeOf(path) {
  if (!statOf(path).isDirectory) return Deno.readFileSync(path);
  const names = Array.from(Deno.readDirSync(path), ({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, treeOf(`${path}/${name}`)]));
}

async function outputOf({ command: [program, ...args], cwd, env, rawArguments }) {
  const options = { args, cwd, env: { LC_ALL: "C", ...env }, windowsRawArguments: rawArguments };
  const { stdout, stderr } = await new Deno.Command(program, options).output();
  return new TextDecoder().decode(stdout.length > 0 ? stdout : stderr).trim();
}

/** A test that is skipped, by name, where a tool is missing. */
function testWith(tools, name, body) {
  const needs = tools.map(({ title }) => title).join(" and ");
  sandboxTest(`${name} (needs ${needs})`, body, { ignore: !tools.every(findTool) });
}

/** What it is, the tools that it needs, and its files. The first one's top is the hand-in. */
const HAND_INS = [
  ["a Python file that reads its own data", [TOOLS.python], {
    "-Ann & 'Bo'.py": "print(open('model.txt').read())",
    "model.txt": "yö",
  }],
  ["a zipped Python project with tests and a plot", [TOOLS.python], {
    "ann/report.pdf": "",
    "ann/__MACOSX/hangman/._play.py": "",
    "ann/hangman/play.py": "import sys\nfrom words import WORD\nsys.stdin\nprint(WORD)",
    "ann/hangman/words.py": "WORD = 'yö'",
    "ann/hangman/plot.py": "print('scores from play')",
    "ann/hangman/test_play.py": "input()",
  }],
  ["a main.py that only hands over", [TOOLS.python], {
    "ann/main.py": "__import__('log' + 'ic')",
    "ann/logic.py": "print('yö')",
    "ann/old.py": "print(input())",
  }],
  ["a Python package", [TOOLS.python], {
    "ann/src/pack/__main__.py": "from .words import WORD\nprint(WORD)",
    "ann/src/pack/__init__.py": "",
    "ann/src/pack/words.py": "WORD = 'yö'",
  }],
  ["a JavaScript project that names its start", [TOOLS.javascript], {
    "ann/package.json": '{"scripts": {"start": "node lib/go.cjs"}}',
    "ann/index.js": "console.log('the web page')",
    "ann/lib/go.cjs": "console.log(require('./word.cjs'))",
    "ann/lib/word.cjs": "module.exports = 'yö'",
  }],
  ["a TypeScript project beside its old output", [TOOLS.typescript], {
    "ann/play.ts": "import { word } from './word.ts'; console.log(word as string)",
    "ann/word.ts": "export const word: string = 'yö'",
    "ann/play.js": "console.log('stale')",
  }],
  ["a C file with a helper, among other hand-ins", [TOOLS.c], {
    "A&B.c": '#include "say.h"\nint main(void) { int bob = 0; say(); return bob; }',
    "say.h": "void say(void);",
    "say.c": '#include <stdio.h>\nvoid say(void) { puts("yö"); }',
    "bob.c": "int main(void) { broken }",
  }],
  ["a C++ project with headers and a second program", [TOOLS.cpp], {
    "ann/src/main.cpp": '#include "say.h"\n#include "inline.cpp"\nint main() { say(); }',
    "ann/src/inline.cpp": "int unused() { return 0; }",
    "ann/src/say.cpp": '#include <cstdio>\n// int main() {}\nvoid say() { std::puts("yö"); }',
    "ann/src/bench.cpp": "int main() {}",
    "ann/src/say (1).cpp": "void say() {}",
    "ann/include/say.h": "void say();",
  }],
  ["a renamed Java file in Latin-1", [TOOLS.javac], {
    "ann_123.java": Uint8Array.from(
      `class Word { char c = '{'; }\npublic class Solver {\nstatic class Inner {}\n${JAVA_MAIN} }`,
      (letter) => letter.charCodeAt(0),
    ),
  }],
  ["a Java project with packages and tests", [TOOLS.javac], {
    "ann/pom.xml": "",
    "ann/src/main/java/fi/App.java": `package fi; class App extends fi.x.Base { ${JAVA_MAIN} }`,
    "ann/src/main/java/fi/x/Base.java": "package fi.x;\n@Deprecated\npublic class Base {}",
    "ann/src/main/java/fi/old/App_v1.java": "package fi; class App {}",
    "ann/src/test/java/fi/AppTest.java": "import org.junit.Test;",
  }],
  ["a Rust file", [TOOLS.rust], { "my solver (2).rs": 'fn main() { println!("yö"); }' }],
  ["a Cargo package", [TOOLS.cargo], {
    "ann/Cargo.toml": '[package]\nname = "ann"\nversion = "0.1.0"',
    "ann/src/main.rs": 'fn main() { println!("yö"); }',
  }],
  ["a Go module", [TOOLS.go], {
    "ann/go.mod": "module ann",
    "ann/play.go": 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString(word) }',
    "ann/word.go": 'package main\nconst word = "yö"',
    "ann/word_test.go": "broken",
  }],
  ["a Makefile beside a stale program", [TOOLS.make, TOOLS.c, SHELL], {
    "ann/Makefile": "bin/play: play.c\n\tcc -o $@ $<",
    "ann/play.c": C_MAIN,
    "ann/bin/play": "built for another system",
  }],
  ["a Makefile whose first target runs it", [TOOLS.make, SHELL], {
    "ann/Makefile": ".PHONY: run build\nrun: build\n\tcat word\nbuild:\n\tprintf yö >> word",
  }],
  ["a Makefile that builds no program", [TOOLS.make, TOOLS.python, SHELL], {
    "ann/Makefile": "help:\n\techo Run solver.py",
    "ann/solver.py": "print('yö')",
  }],
  ["a run script from Windows that builds", [SHELL], {
    "ann/run": "#!/opt/elsewhere/sh\r\necho yö > built\r\ncat built\r\n",
    "ann/Makefile": "broken",
  }],
  ["a run script that expects make to have run", [TOOLS.make, SHELL], {
    "ann/run.sh": "cat built",
    "ann/Makefile": "built:\n\techo yö > built",
  }],
  ["a folder with only a script", [SHELL], { "ann/play.sh": "cat word", "ann/word": "yö" }],
  ["TypeScript written for Node.js", [TOOLS.typescript], {
    "ann.ts": "const word: string = require('path').basename('a/yö'); console.log(word)",
  }],
];

for (const [what, tools, files] of HAND_INS) {
  testWith(tools, `runs, and leaves as it was, ${what}`, async (box) => {
    writeTree(box, files);
    const before = treeOf(box.dir);
    const path = box.path(Object.keys(files)[0].split("/")[0]);
    const { program, fault, remove } = await prepareSolver([path], NO_LIMITS);
    assertEquals(fault, null);
    assertEquals(await outputOf(program), "yö");
    remove();
    assertEquals(treeOf(box.dir), before);
  });
}

testWith(
  [TOOLS.c],
  "a build's errors are its fault, and what was built is removed",
  async (box) => {
    writeTree(box, { "bad.c": "int main(void) { return nosuch; }", "good.c": C_MAIN });
    const { fault } = await prepareSolver([box.path("bad.c")], NO_LIMITS);
    assertMatch(fault.message, /did not build[^]*bad\.c:1:.*nosuch/);
    const { program: { command: [built] }, remove } = await prepareSolver(
      [box.path("good.c")],
      NO_LIMITS,
    );
    Deno.mkdirSync(box.path("ready"));
    Deno.copyFileSync(built, box.path("ready/play.exe"));
    assertEquals(
      await outputOf((await prepareSolver([box.path("ready")], NO_LIMITS)).program),
      "yö",
    );
    remove();
    assertEquals(statOf(dirname(built)), undefined);
  },
);

testWith(
  [TOOLS.make, SHELL],
  "a build ends at its limit or on request, with all it started",
  async (box) => {
    const pidFile = box.path("sleep.pid");
    writeTree(box, { "ann/Makefile": `all:\n\tsleep 100 & echo $$! > '${pidFile}'; wait` });
    const stop = new AbortController();
    const building = prepareSolver([box.path("ann")], { seconds: 0, signal: stop.signal });
    const pid = await until(() => statOf(pidFile) && parseInt(box.read("sleep.pid")));
    stop.abort();
    assertMatch((await building).fault.message, /interrupted/);
    await until(() => !isAlive(pid));
    const { fault } = await prepareSolver([box.path("ann")], { ...NO_LIMITS, seconds: 0.2 });
    assertMatch(fault.message, /took over 0.2 s.*--build-timeout/);
  },
);

sandboxTest("a folder without one clear solver is refused, with the fix", async (box) => {
  writeTree(box, { "none/essay.pdf": "", "two/a.py": "input()", "two/b.py": "input()" });
  const prepare = (name) => () => prepareSolver([box.path(name)], NO_LIMITS);
  await assertRejects(prepare("none"), UserError, "no source in a language that Gallows knows");
  await assertRejects(prepare("two"), UserError, "several programs (a.py, b.py). Call the");
});

sandboxTest("an executable runs as it is, unless it only looks like one", (box) => {
  const files = {
    "real.py": "#!/bin/sh\n",
    "run": "\x7fELF\0\0",
    "from-a-stick.py": "print()",
    "from-windows.py": "#!/usr/bin/env python3\r\n",
    "elsewhere.py": "#!/opt/nowhere/python3\n",
  };
  for (const [name, text] of Object.entries(files)) box.write(name, text, 0o755);
  const handIns = Object.keys(files).filter((name) => isHandIn([box.path(name)]));
  assertEquals(handIns, ["from-a-stick.py", "from-windows.py", "elsewhere.py"]);
  assertEquals(isHandIn([box.path("elsewhere.py"), "--fast"]), false);
}, { ignore: WINDOWS });

Deno.test("cmd gets a command line as it was typed, and a batch file's name as data", () => {
  assertEquals(shellProgram('"my solver.exe" --name "a b"', true), {
    command: ["cmd", "/d", "/s", "/c", '""my solver.exe" --name "a b""'],
    rawArguments: true,
  });
  const { command, env } = batchProgram("A&B.bat");
  assertEquals([command.join().includes("A&B"), Object.values(env)], [false, ["A&B.bat"]]);
});

sandboxTest("a batch file runs, whatever is in its name (needs Windows)", async (box) => {
  writeTree(box, { "A&B %OS%.bat": "echo mine", "B.bat": "echo other" });
  const { program } = await prepareSolver([box.path("A&B %OS%.bat")], NO_LIMITS);
  assertEquals(await outputOf(program), "mine");
}, { ignore: !WINDOWS });
