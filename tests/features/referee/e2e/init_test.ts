import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { DELIMITER, dirname } from "@std/path";
import { findTool, TOOLS } from "../../../../lib/runner/hand_ins/tools.ts";
import { STARTERS } from "../../../../lib/runner/starters/starters.ts";
import { assertRefused, sandboxTest, WINDOWS } from "../../../support/gallows.ts";

const NEEDS_PYTHON = { ignore: !findTool(TOOLS.python) };
const DENO_FOLDER = dirname(Deno.execPath());
/** An old locale, in which a starter that trusts its system would not speak UTF-8. */
const env = { PATH: DENO_FOLDER + DELIMITER + Deno.env.get("PATH"), LC_ALL: "C", PYTHONUTF8: "0" };

/** Writes a starter, and returns the solver's part of the command that is suggested. */
async function init(box, ...args) {
  const { stdout } = await box.run(["init", ...args], { env });
  return stdout.trim().split("--review ")[1].split(" ");
}

for (const [language, { tool }] of STARTERS) {
  const ignore = !findTool(tool) && !tool.names.includes("deno");
  const name = `the ${language} starter plays listed and unseen words (needs ${tool.title})`;
  sandboxTest(name, async (box) => {
    const solver = await init(box, language);
    box.write("dictionary.txt", `${box.read("words.txt")}𐐨ß𐐩\n`);
    // No listed word fits the last two, and none has a letter of the very last.
    box.write("secrets.txt", "päivä\n𐐨ß𐐩\nkaislikko\nxz\n");
    const terms = ["--dictionary=dictionary.txt", "--letters-only", "--lives=30"];
    const args = ["secrets.txt", "-c0", "--json=-", ...terms, ...solver];
    const { code, stdout, stderr } = await box.run(args, { env });
    assertEquals(code, 0, stderr);
    assertEquals(JSON.parse(stdout).games.map(({ guesses }) => guesses.join("")), [
      "äipv",
      "ß𐐨𐐩",
      "ailäkstuyöejmno",
      `yailäkstuöejmnopvrß𐐨𐐩${"!".repeat(9)}`,
    ]);
  }, { ignore });
}

sandboxTest("the classic starter plays by the command that init prints", async (box) => {
  const { stdout } = await box.run(["init", "python", "--rules", "classic"]);
  assertMatch(stdout, /improve is guess\.[^]*gallows en --rules classic --holdout 0.2 --count/);
  assertStringIncludes(box.read("solver.py"), "def guess(word, guessed_letters):");
  const args = stdout.trim().split("gallows ").at(-1).replace(" --review", "").split(" ");
  const played = await box.run(args.with(args.indexOf("1000"), "50"));
  assertMatch(played.stdout, /^Won: [1-9]\d?; Lost: \d+; Score: \d+\n$/);
}, NEEDS_PYTHON);

sandboxTest(
  "a method pasted into the classic starter finds its state, and may print",
  async (box) => {
    const solver = await init(box, "python", "--rules=classic");
    const method = [
      "print(repr(word), self.guessed_letters, len(self.current_dictionary), self.tries_remains)",
      "self.current_dictionary.clear()",
      "assert len(self.full_dictionary) == 12",
      "assert self.full_dictionary_common_letter_sorted[0] == ('a', 5)",
      "return 'öxy'[len(self.guessed_letters)]",
    ].join("\n        ");
    const own = "return guess(word, self.guessed_letters)";
    box.write("solver.py", box.read("solver.py").replace(own, method));
    box.write("secrets.txt", "yö\nöy\n");
    const terms = ["--dictionary=words.txt", "--rules=classic"];
    const { stdout, stderr } = await box.run(["secrets.txt", "-c0", ...terms, ...solver], {
      env: { PYTHONUTF8: "1" },
    });
    assertEquals(stdout, "Won: 2; Lost: 0; Score: 1000\n");
    assertStringIncludes(
      stderr.replaceAll("\r", ""),
      "'_ _ ' [] 12 6\n'_ ö ' ['ö'] 0 6\n'_ ö ' ['ö', 'x'] 0 5\n'_ _ ' [] 12 6\n",
    );
  },
  NEEDS_PYTHON,
);

sandboxTest("init suggests only what is installed, and names what is not", async (box) => {
  const only = { env: { PATH: DENO_FOLDER } };
  assertMatch((await box.run(["init", "js"], only)).stdout, /--review deno run solver.js\n$/);
  const { code, stdout, stderr } = await box.run(["init", "python"], only);
  assertEquals(code, 0);
  assertNotMatch(stdout, /python3? solver/);
  assertEquals(stderr, "");
  assertMatch((await box.run(["init", "rust"], only)).stderr, /solver.rs cannot run yet: it needs/);
}, { ignore: [...Deno.readDirSync(DENO_FOLDER)].some(({ name }) => /^(node|py)/.test(name)) });

sandboxTest("init never overwrites a file", async (box) => {
  box.write("solver.py", "mine");
  assertRefused(await box.run(["init", "python"]), /"solver.py" exists already/);
  assertRefused(await box.run(["init", "pyton"]), /Did you mean python\?/);
  assertRefused(await box.run(["init", "c", "--lives=0"]), /--lives needs/);
  const { stdout } = await box.run(["init", "c", "my second", "--lives=3"]);
  assertMatch(stdout, WINDOWS ? /--lives 3 .* "my second.c"/ : /--lives 3 .* 'my second.c'/);
  assertEquals(box.files(), ["my second.c", "solver.py", "words.txt"]);
  assertEquals(box.read("solver.py"), "mine");
});
