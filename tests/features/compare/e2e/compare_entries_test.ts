import { assertEquals, assertThrows } from "@std/assert";
import { expandParams, parseParams } from "../../../../lib/features/compare/params.ts";
import { distinctParts, nameEntrants } from "../../../../lib/features/compare/runner/entrants.ts";
import { expandWildcards } from "../../../../lib/platform/wildcards.ts";
import { UserError } from "../../../../lib/text/user_error.ts";
import { sandboxTest } from "../../../support/gallows.ts";
import { runOf, seeded } from "../../../support/runs.ts";

const labels = (entries, ...params) =>
  expandParams(entries, parseParams(params)).map(({ label }) => label);

Deno.test("an entry is repeated only for the parameters that it has", () => {
  assertEquals(labels(["x {a} {b} {a}", "y {b} ${b} {c}", "z"], "a=1,{b}", "b=$&,-2"), [
    "x 1 $& 1",
    "x 1 -2 1",
    "x {b} $& {b}",
    "x {b} -2 {b}",
    "y $& ${b} {c}",
    "y -2 ${b} {c}",
    "z",
  ]);
});

Deno.test("any values come back from their list", () => {
  const { text } = seeded(2);
  for (let trial = 0; trial < 200; trial++) {
    const values = [text("a,= {}ä", 1, 4), text("a,= {}ä", 0, 4)];
    const list = values.map((value) => value.replaceAll(",", "\\,")).join();
    assertEquals(labels(["{v}"], `v=${list}`), values);
  }
});

Deno.test("a parameter without a name, values or an entry is refused", () => {
  const many = Array.from({ length: 40 }, (_, at) => at).join();
  for (
    const params of [["a"], ["a="], ["=1"], ["a=1", "a=2"], ["c=1"], [`a=${many}`, `b=${many}`]]
  ) {
    assertThrows(() => labels(["{a}{b}"], ...params), UserError);
  }
});

sandboxTest("wildcards are expanded as a shell would, and on Windows in any case", (box) => {
  for (const folder of ["in", "in/Ann [1]", "in/bo", "in/.git"]) Deno.mkdirSync(box.path(folder));
  for (const name of ["Ann [1]/a.py", "bo/a.py", "A&B.PY", "c+d.py"]) box.write(`in/${name}`, "");
  const expand = (pattern, windows = false) =>
    expandWildcards(`${box.dir}/in/${pattern}`, windows).map(({ path }) =>
      path.split("/in/").at(-1)
    );
  assertEquals(expand("*"), ["A&B.PY", "Ann [1]", "bo", "c+d.py"]);
  assertEquals(expand("*/"), ["Ann [1]/", "bo/"]);
  assertEquals(expand("*/a.py"), ["Ann [1]/a.py", "bo/a.py"]);
  assertEquals([expand("c+?.py"), expand("*[1]"), expand("x*")], [["c+d.py"], ["Ann [1]"], []]);
  assertEquals([expand("*.py"), expand("*.py", true)], [["c+d.py"], ["A&B.PY", "c+d.py"]]);
});

Deno.test("a hand-in is named by the part of its path that is its own", () => {
  for (
    const [paths, names] of [
      [["./solver"], ["solver"]],
      [["class/ann.py", "class/bo/"], ["ann.py", "bo"]],
      [["class/ann/src/solver.py", "class/bo/src/solver.py"], ["ann", "bo"]],
      [["class/ann/x.py", "class/bo/x.py", "mine.py"], ["ann", "bo", "mine.py"]],
      [["class/ann/x.py", "class/bo/y.c"], ["ann/x.py", "bo/y.c"]],
      [["c/Ann Lee_12_assignsubmission_file_", "c/bo"], ["Ann Lee", "bo"]],
    ]
  ) assertEquals(distinctParts(paths), names);
});

Deno.test("a saved run is named by its player, and rows that would be alike by their files", () => {
  const saved = (label, player, command) => ({
    kind: "saved",
    label,
    run: runOf([], { player, command }),
  });
  const entrants = [
    saved("runs/main.json", "bot", ["./bot"]),
    saved("results/1.json", "Ann", []),
    saved("results/2.json", "Bo", []),
    saved("results/3.json", "Bo", []),
  ];
  assertEquals(nameEntrants(entrants), [
    "bot (main.json)",
    "Ann",
    "Bo (results/2.json)",
    "Bo (results/3.json)",
  ]);
});
