// Exchanges recorded from Hirsipuutin, and the deliberate corrections to it.
import { assertEquals } from "@std/assert";
import cases from "../../../fixtures/conformance.json" with { type: "json" };
import { fake, sandboxTest } from "../../../support/gallows.ts";

const lines = (text) => text.split("\n").slice(0, -1);

for (const transport of ["streams", "fifos"]) {
  for (const recorded of cases) {
    sandboxTest(`${transport}: ${recorded.name}`, async (box) => {
      box.write("words.txt", `${recorded.words.join("\n")}\n`);
      box.write("case.json", JSON.stringify(recorded));
      const { code, stdout } = await box.run(
        ["words.txt", ...recorded.options, "--", ...fake("script", "case.json")],
        { env: { GALLOWS_TRANSPORT: transport } },
      );
      const data = box.files().filter((name) => name.endsWith(".data"));
      assertEquals(lines(box.read("heard")), recorded.receive);
      assertEquals(lines(stdout), recorded.stdout);
      assertEquals(Object.fromEntries(data.map((name) => [name, box.read(name)])), recorded.files);
      assertEquals(code, recorded.exit);
    });
  }
}
