// Runs the examples in the README and the docs, and holds them to the output that they show.
import { assert, assertEquals, assertGreater, assertMatch } from "@std/assert";
import { DELIMITER, dirname, join } from "@std/path";
import { statOf } from "../../lib/platform/files.ts";
import { ROOT } from "../../scripts/build.ts";
import { COMMANDS } from "../support/commands.ts";
import { GALLOWS, hasProgram, sandboxTest, shellLine, until } from "../support/gallows.ts";

const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(join(ROOT, "docs"))].map(({ name }) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const NEEDS_PYTHON = { ignore: !hasProgram("python3") };

const read = (page) => Deno.readTextFileSync(join(ROOT, page));
const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+)\n([^]*?)^```$/gm)].map(([, kind, text]) => ({ kind, text }));

/** Times differ from run to run, and so do the widths of their columns. */
const steady = (text) => text.replace(/[\d.]+ [µm]?s\b/g, "TIME").replace(/ +/g, " ").trim();

function shellIn(box) {
  box.write("gallows", `#!/bin/sh\nexec ${shellLine(GALLOWS)} "$@"\n`, 0o755);
  const PATH = [box.dir, dirname(Deno.execPath()), Deno.env.get("PATH")].join(DELIMITER);
  return (line) => box.spawn(["sh", "-c", `exec 2>&1; ${line}`], { env: { PATH }, input: "" });
}

for (const page of PAGES.filter((page) => blocksOf(page).some(({ kind }) => kind === "console"))) {
  sandboxTest(`the examples in ${page} give the output shown`, async (box) => {
    const shell = shellIn(box);
    let address = "127.0.0.1:8090";
    for (const { kind, text } of blocksOf(page)) {
      if (kind === "diff") {
        const [before, after] = [/^\+.*\n|^ /gm, /^[+ ]/gm].map((marks) => text.replace(marks, ""));
        box.write("solver.py", box.read("solver.py").replace(before, after));
      }
      if (kind !== "console") continue;
      for (const [, typed, shown] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        const line = typed.replace("127.0.0.1:8090", address)
          .replace(
            "scripts/deno task",
            `deno task --quiet --config ${shellLine([join(ROOT, "deno.json")])}`,
          );
        if (line.includes("--server")) {
          const server = shell(`exec ${line} --port 0`);
          [address] = await until(() => /127\.0\.0\.1:\d+(?=\n)/.exec(server.stdout));
          assertEquals(steady(server.stdout.replace(address, "127.0.0.1:8090")), steady(shown));
        } else {
          const { code, stdout } = await shell(line).finished;
          assertEquals([code, steady(stdout)], [0, steady(shown)], typed);
        }
      }
    }
  }, NEEDS_PYTHON);
}

sandboxTest("the CI script records a baseline, then holds solvers to it", async (box) => {
  box.write("score.sh", blocksOf("docs/ci.md").find(({ text }) => text.startsWith("#!")).text);
  const score = async (solver) => (await shellIn(box)(`sh score.sh ${solver}`).finished).code;
  await box.run(["init", "python", "--function"]);
  assertEquals([await score("builtin:frequency"), await score("builtin:frequency")], [0, 0]);
  assertEquals(await score("solver.py"), 1);
  assertMatch(box.read("gallows.xml"), /worse beyond chance/);
}, NEEDS_PYTHON);

/** The commands on a page that name the starter or the exercise, in blocks and in the text. */
function starterExamplesIn(page) {
  const blocks = blocksOf(page).filter(({ kind }) => ["sh", "yaml"].includes(kind));
  const lines = blocks.flatMap(({ text }) =>
    text.replaceAll("\\\n", "").match(/(?<=^| )gallows .*/gm) ?? []
  );
  return [...lines, ...read(page).match(/(?<=`)gallows [^`\n]*(?=`)/g) ?? []]
    .filter((line) => /\b(?:solver\.py|exercise\.ipynb)/.test(line));
}

sandboxTest("every example that names solver.py works after the README's init", async (box) => {
  const shell = shellIn(box);
  await shell(/^\$ (gallows init .*)/m.exec(read("README.md"))[1]).finished;
  // What the examples take for granted. Short runs and a short list keep the test quick.
  await box.run(["en", "-c5", "-s1", "--json=first.json", "solver.py"]);
  box.write("baseline.json", box.read("first.json"));
  box.write("old.py", box.read("solver.py"));
  const source = "def guesser(mask, guessed): return min(set(map(chr, range(97, 123))) - guessed)";
  box.write("exercise.ipynb", JSON.stringify({ cells: [{ cell_type: "code", source }] }));
  box.write("split", box.read("words.txt"));
  const server = shell("exec gallows words.txt --server --port 0 --count 2");
  const [address] = await until(() => /127\.0\.0\.1:\d+(?=\n)/.exec(server.stdout));

  const examples = PAGES.flatMap(starterExamplesIn)
    .map((line) =>
      line.replace(/--count \d+/, "--count 5").replace(/wss?:\S+( --token \S+)?/, `ws://${address}`)
    );
  assertGreater(examples.length, 5);
  for (const line of new Set(examples)) {
    const { code, stdout } = await shell(`GITHUB_STEP_SUMMARY=summary.md; ${line}`).finished;
    assertEquals(code, 0, `${line}\n${stdout}`);
  }
}, NEEDS_PYTHON);

Deno.test("every link in the docs leads to a file and a heading", () => {
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert(statOf(join(ROOT, target)), `${page}: ${link}`);
      const heading = new RegExp(`^#+ ${anchor.replaceAll("-", "[ -]")}$`, "im");
      assert(!anchor || heading.test(read(target)), `${page}: ${link}`);
    }
  }
});

Deno.test("every command and option is in the docs", () => {
  const docs = PAGES.map(read).join("\n");
  const terms = COMMANDS.flatMap((
    { name, options },
  ) => [name, ...options.map(({ name }) => `--${name}`)]);
  assertEquals(terms.filter((term) => !docs.includes(term)), []);
});
