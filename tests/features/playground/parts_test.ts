// The playground's parts that need no browser.
import { makePractice } from "../../../lib/features/playground/cli/practice.ts";
import { assert, assertEquals } from "@std/assert";
import { CLASSIC_RULES, HIRSIPUUTIN_RULES } from "../../../lib/core/rules.ts";
import { drawWords } from "../../../lib/core/word_list.ts";
import {
  parsePastRuns,
  readSolverFile,
  withPastRun,
} from "../../../lib/features/playground/pages/saved_work.ts";
import { makeSteps } from "../../../lib/features/playground/pages/steps.ts";
import { practiceChallenge } from "../../../lib/features/playground/store.ts";
import { playWord } from "../../../lib/features/review/judging/rivals.ts";
import { scoreOfGames } from "../../../lib/features/review/report/wording.ts";
import { builtInWords } from "../../../lib/lists/store.ts";
import { loadChallenge } from "../../../lib/runner/load_challenge.ts";
import { frequencyStrategy } from "../../../lib/solver/strategies/builtins.ts";
import { fixture, sandboxTest } from "../../support/gallows.ts";

const ENGLISH = builtInWords("en");

async function challengeWith(changes = {}) {
  const request = { source: "en", rules: {}, skipDictionary: false, ...changes };
  return await loadChallenge(request, () => {});
}

Deno.test("the steps rise, and the built-in solver with the same idea reaches its step", async () => {
  const challenge = await challengeWith();
  const words = drawWords(challenge.secrets, 200, 1n);
  const steps = makeSteps(challenge, words);
  assertEquals(steps.map(({ name }) => name), ["order", "count", "filter", "name", "split"]);
  const targets = steps.map(({ target }) => target);
  assertEquals(targets, [...new Set(targets)].sort((a, b) => a - b));
  const strategy = frequencyStrategy(ENGLISH, HIRSIPUUTIN_RULES);
  const score = scoreOfGames(words.map((word) => playWord(strategy, word, HIRSIPUUTIN_RULES)));
  assert(targets[3] <= score && score < targets[4], `${score} among ${targets}`);
});

Deno.test("the steps leave out what the terms make useless", async () => {
  const namesWith = async (changes) => {
    const challenge = await challengeWith(changes);
    return makeSteps(challenge, drawWords(challenge.secrets, 200, 1n)).map(({ name }) => name);
  };
  assertEquals((await namesWith({ rules: CLASSIC_RULES })).at(-1), "filter");
  assertEquals(await namesWith({ skipDictionary: true }), ["order"]);
  assert(!(await namesWith({ holdout: 0.1 })).includes("name"));
});

Deno.test("a contest's practice has no secret that a player is not sent", async () => {
  const { terms, dictionary, secrets } = await challengeWith({ holdout: 0.2 });
  const practice = await practiceChallenge({ terms, dictionary });
  assertEquals([...practice.secrets, ...practice.dictionary].sort(), dictionary.toSorted());
  assertEquals(practice.secrets.length, Math.ceil(dictionary.length / 10));
  assert(!JSON.stringify(practice.terms).includes(terms.list.sha256));

  const withheld = { ...terms, skipDictionary: true };
  assertEquals(
    await practiceChallenge({ terms: withheld, dictionary }),
    await practiceChallenge({ terms: withheld, dictionary: secrets }),
  );
});

Deno.test("stored runs of format 1 open, and anything else counts as none", () => {
  const text = Deno.readTextFileSync(fixture("playground_runs_1.json"));
  assertEquals(parsePastRuns(text).map(({ result }) => result?.score), [633, undefined]);
  for (let length = 0; length < text.trim().length; length += 7) {
    assertEquals(parsePastRuns(text.slice(0, length)), []);
  }
  assertEquals(parsePastRuns(null), []);
});

Deno.test("a run takes the place of one that tells nothing more, and twelve are kept", () => {
  const run = (code, draw) => ({
    language: "python",
    code,
    time: 0,
    result: draw ? { draw } : null,
  });
  const earlier = [run("a", "x"), run("a", "y"), run("a"), run("b", "x")];
  assertEquals(withPastRun(earlier, run("a", "x")), [run("a", "x"), run("a", "y"), run("b", "x")]);
  const many = Array.from({ length: 20 }, (_, at) => run(`${at}`, "x")).reduce(withPastRun, []);
  assertEquals([many.length, many[0].code], [12, "19"]);
  const seeds = Array.from({ length: 20 }, (_, at) => run("starter", `seed ${at}`));
  const kept = seeds.reduce(withPastRun, [run("own")]);
  assertEquals([kept.length, kept[0], kept.at(-1)], [12, seeds[19], run("own")]);
});

Deno.test("a solver's file reads the same however it was saved, or is refused", async () => {
  const code = 'def guess():\n    return "ä"\n';
  const read = (name, ...parts) => readSolverFile(new File(parts, name));
  const utf16 = Uint16Array.from(`\ufeff${code}`, (letter) => letter.charCodeAt(0));
  for (const saved of [code, `\ufeff${code}`, code.replaceAll("\n", "\r\n")]) {
    assertEquals(await read("Solver (1).PY", saved), { language: "python", code });
  }
  assertEquals(await read("solver.js.txt", code), { language: "javascript", code });
  assertEquals(await read("a.py", Uint8Array.from(code, (c) => c.charCodeAt(0))), "encoding");
  for (const saved of [utf16, utf16.subarray(1, 9)]) {
    assertEquals(await read("a.py", saved), "encoding");
  }
  assertEquals(await read("a.py", "#".repeat(200_001)), "size");
  assertEquals(await read("a.docx", code), "kind");
});

sandboxTest("the page's command and files give the words that the page plays", async (box) => {
  box.write("class 9.csv", "clue,word\na,word\nb,Straße\nc,x-ray\nd,#tag\ne,otter\nf,total\n");
  const source = box.path("class 9.csv");
  const cases = [
    [{ source: "fi", holdout: 0.1 }, "gallows fi --holdout 0.1"],
    [{ source }, "gallows words.txt"],
    [{ source, skipDictionary: true }, "gallows words.txt --skip-dictionary"],
    [{ source, holdout: 0.5 }, "gallows hidden.txt --dictionary words.txt"],
    [{ source: "en", dictionary: source }, "gallows hidden.txt --dictionary words.txt"],
  ];
  for (const [request, expected] of cases) {
    const challenge = await challengeWith(request);
    const { command, listFiles } = makePractice(challenge, { seed: 1n, request });
    assertEquals(command, expected);
    assertEquals(Object.keys(listFiles).sort(), command.match(/\w+\.txt/g) ?? []);
    for (const [name, text] of Object.entries(listFiles)) {
      box.write(name, text);
      const { secrets } = await challengeWith({ source: box.path(name) });
      assertEquals(secrets, name === "words.txt" ? challenge.dictionary : challenge.secrets);
    }
  }
});
