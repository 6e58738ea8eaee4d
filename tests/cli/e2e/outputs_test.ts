import { assertEquals, assertMatch } from "@std/assert";
import { cpSync } from "node:fs";
import { assertRefused, fixture, sandboxTest } from "../../support/gallows.ts";

sandboxTest("every writer replaces its own earlier output", async (box) => {
  cpSync(fixture("release_1_1"), box.dir, { recursive: true });
  const lessons = fixture("release_1_2/results");
  for (
    const command of [
      "words.txt -c3 builtin:frequency --json a.json --csv a.csv --separator tab --junit a.xml " +
      "--markdown a.txt --gradescope b.json",
      "review words.txt a.json --json c.json --html c.html",
      "par words.txt --json d.json",
      "compare words.txt -c3 builtin:frequency builtin:optimal --json e.json --csv e.csv --excel",
      "results results --round final --csv f.csv --html f.html --feedback f.zip",
      "roster players.csv --slips g.html --address localhost",
      "play vocabulary.csv --html h.html --scorm h.zip",
      ["results", lessons, "--csv", "i.csv", "--practice", "i.txt"],
    ]
  ) {
    for (const time of ["first", "second"]) {
      const { code, stderr } = await box.run(Array.isArray(command) ? command : command.split(" "));
      assertEquals(code, 0, `${command}, the ${time} time: ${stderr}`);
    }
  }
});

sandboxTest("a hand-written page is replaced only with --force", async (box) => {
  const page = "<!DOCTYPE html><html><h1>My page</h1></html>";
  box.write("index.html", page);
  assertRefused(await box.run(["play", "--html", "index.html"]), /index\.html[^]*--force/);
  assertEquals(box.read("index.html"), page);
  assertEquals((await box.run(["play", "--html", "index.html", "--force"])).code, 0);
  assertMatch(box.read("index.html"), /Gallows game/);
});

sandboxTest("a summary is added to GitHub's file, whatever that holds", async (box) => {
  box.write("step_summary_1", "Tests passed.\n");
  const args = ["words.txt", "--markdown", "step_summary_1", "builtin:frequency"];
  assertRefused(await box.run(args), /add to it, add --force/);
  await box.run(args, { env: { GITHUB_STEP_SUMMARY: "step_summary_1" } });
  assertMatch(box.read("step_summary_1"), /^Tests passed\.\n\n### Gallows/);
});
