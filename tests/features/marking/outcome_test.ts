import { assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { makeFault } from "../../../lib/core/protocol/fault.ts";
import { FAULT_KINDS, PHASES, totalsOf } from "../../../lib/core/run/run.ts";
import { outcomeOf } from "../../../lib/features/marking/outcome.ts";
import { REFERRAL_REASONS, referralOfRun } from "../../../lib/features/marking/referral.ts";
import {
  makeHandInJson,
  makeWordsJson,
  parseHandInJson,
  parseWordsJson,
} from "../../../lib/features/marking/stored_format.ts";
import { forStudent } from "../../../lib/features/marking/student_feedback.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { fixture } from "../../support/gallows.ts";
import { CRASH, played, runOf, winWith } from "../../support/runs.ts";

const GOOD = runOf([winWith(1), winWith(2)]);
const SCALE = [{ score: 0, mark: 0 }, { score: 27000, mark: 10 }];

Deno.test("only a hand-in that never played through its own fault gets the unplayable mark", () => {
  const markOf = (referral, scheme, files = []) =>
    outcomeOf({ run: GOOD, referral }, { files }, { measure: "score", ...scheme }).mark?.value;
  assertEquals([markOf(undefined, {}), markOf(undefined, { scale: SCALE })], [
    totalsOf(GOOD).score,
    5,
  ]);
  assertEquals(REFERRAL_REASONS.filter((reason) => markOf({ reason }, {}) !== undefined), []);
  assertEquals(
    REFERRAL_REASONS.filter((reason) => markOf({ reason }, { unplayable: 0 }) === 0),
    ["no solver", "did not build", "crashed", "timed out", "no guesses"],
  );
  for (const referral of [undefined, { reason: "crashed" }]) {
    assertEquals(markOf(referral, { unplayable: 0 }, ["Solver.kt"]), undefined);
  }
});

Deno.test("what this computer lacks is no fault of the student's, even after some games", () => {
  const reasons = (error) =>
    [[], GOOD.games].map((games) => {
      const fault = { ...CRASH, message: `It exited.\nThe end of its stderr:\n  ${error}` };
      return referralOfRun({ run: { ...GOOD, games, fault } }, ["data/Order.txt"])?.reason;
    });
  for (
    const error of [
      "ModuleNotFoundError: No module named 'numpy'",
      "OSError: [Errno 28] No space left on device",
      "bwrap: Creating new namespace failed: Resource temporarily unavailable",
      "java.lang.OutOfMemoryError: Java heap space",
      "urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>",
      "FileNotFoundError: [Errno 2] No such file or directory: '/Users/ann/order.txt'",
    ]
  ) assertEquals(reasons(error), ["cannot run", "cannot run"], error);
  for (
    const error of [
      "KeyError: 'e'",
      "FileNotFoundError: [Errno 2] No such file or directory: 'order.csv'",
    ]
  ) {
    assertEquals(reasons(error), ["crashed", undefined], error);
  }
});

Deno.test("bad guesses are marked, and output that is no guess is not", () => {
  const reasonOf = (...lines) => {
    const guesses = Array.from({ length: 8 }, (_, at) => lines[at % lines.length]);
    return referralOfRun({ run: runOf([played("x-ray", guesses)]) }, [])?.reason;
  };
  assertEquals([reasonOf("e"), reasonOf("wrong", "t-bone", "ä"), reasonOf(..."bcdefgh", "")], [
    undefined,
    undefined,
    undefined,
  ]);
  assertEquals([reasonOf("e", "17"), reasonOf(..."bcdefgh", "new game")], [
    "stray output",
    "stray output",
  ]);
  assertEquals([reasonOf("Your letter?", "_____"), reasonOf("> e")], ["no guesses", "no guesses"]);
});

Deno.test("no fault shows a student the teacher's options or paths, or a function's protocol", () => {
  const traceback = [
    'File "/home/Ms Teach/lib/random.py", line 3',
    "at C:\\Users\\Ms Teach\\x.js:1",
    "at file:///tmp/a/b.js",
    'File "src/my.py", line 9',
  ];
  for (const kind of FAULT_KINDS) {
    for (const phase of PHASES) {
      for (let flags = 0; flags < 32; flags++) {
        const [isFunction, computing, listWithheld, hasOutput, isClean] = [1, 2, 4, 8, 16].map((
          bit,
        ) => !!(flags & bit));
        const state = { phase, word: "talo", recent: ["> ...."], unfinished: "" };
        const evidence = {
          isFunction,
          computing,
          listWithheld,
          adjustable: true,
          seconds: 1,
          maxBytes: 1024,
        };
        const ending = {
          stderr: hasOutput ? traceback : [],
          status: `exit status ${isClean ? 0 : 1}`,
        };
        const text = forStudent(
          makeFault(kind, state, { ...evidence, ...ending }).message,
          isFunction,
        );
        assertNotMatch(text, /--[a-z]|wrote on stderr|Teach|\/tmp|fix: *$/m);
        if (isFunction) assertNotMatch(text, /stdout|> \.\.\.\./);
        if (hasOutput) assertMatch(text, /random.py", line 3[^]*"src\/my.py", line 9/);
      }
    }
  }
});

Deno.test("the teacher's list says why a program may have timed out", () => {
  const state = { phase: "name", word: null, recent: [], unfinished: "" };
  const fault = makeFault("timeout", state, { seconds: 60, adjustable: true });
  const { detail } = referralOfRun({ run: { ...GOOD, games: [], fault } }, []);
  assertMatch(detail, /its name\. Likely fix: Flush stdout .* reading anything\.$/);
});

Deno.test("a student is not told to spell out the call", () => {
  const error = "  a.js: Write its parameters as ({ board })";
  assertEquals(
    forStudent(`${error}, or spell out the call, as in "FILE:f(a)".`, true),
    `${error}.`,
  );
});

Deno.test("a class's stored files of format 1 open whole", () => {
  const folder = fixture("marking_format_1");
  const [ann, bo, words] = Array.from(Deno.readDirSync(folder), ({ name }) => name).sort()
    .map((name) => Deno.readTextFileSync(`${folder}/${name}`));
  const [marked, crashed] = [parseHandInJson(ann, "ann"), parseHandInJson(bo, "bo")];
  assertEquals([makeHandInJson(marked), makeHandInJson(crashed)].map((text) => JSON.parse(text)), [
    JSON.parse(ann),
    JSON.parse(bo),
  ]);
  assertEquals([marked.played.name, marked.others.length, marked.judged.measure], [
    "better.py:guess",
    1,
    "skill",
  ]);
  assertEquals([totalsOf(marked.run).won, crashed.referral.reason], [4, "crashed"]);
  const readWords = (text) =>
    parseWordsJson(text, "words", "badger heron willow larch otter maple".split(" "), 4);
  assertEquals(readWords(words).words, marked.run.words);
  assertThrows(
    () => readWords(words.replace("heron", "egret")),
    UserError,
    "not those of its seed",
  );
  assertEquals(makeWordsJson(marked.run), words);
  for (
    const damaged of [
      ann.slice(0, -9),
      ann.replace('"marking"', '"m"'),
      ann.replace('"won": 4', '"won": 3'),
    ]
  ) {
    assertThrows(() => parseHandInJson(damaged, "ann"), UserError);
  }
});
