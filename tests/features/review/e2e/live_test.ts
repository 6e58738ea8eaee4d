import { assert, assertEquals } from "@std/assert";
import en from "../../../../wordlists/en.txt" with { type: "text" };
import { sandboxTest } from "../../../support/gallows.ts";

/** A review's text, without the commands that replay, which name the record if there is one. */
function findings(text) {
  return text.slice(text.indexOf("Review of")).replace(/^.*gallows .*$/gm, "").trim();
}

for (const options of [[], ["--holdout", "0.2", "--rules", "classic"]]) {
  sandboxTest(`a review made during a run is the one made after: ${options}`, async (box) => {
    box.write("words.txt", en.split("\n").slice(0, 700).join("\n"));
    const solver = options.length > 0 ? "builtin:unseen" : "builtin:frequency";
    const played = await box.run(
      ["words.txt", ...options, "-c", "60", "-s", "1", "--review", "--json", "run.json", solver],
    );
    const after = await box.run(["review", "words.txt", "run.json"]);
    assertEquals([played.code, after.code], [0, 0], played.stderr + after.stderr);
    assert(after.stdout.startsWith("Review of"));
    assertEquals(findings(played.stderr), findings(after.stdout));
  });
}
