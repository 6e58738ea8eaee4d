// How a Python file that is partly broken is split into statements.
import { assertEquals } from "@std/assert";
import { DELIMITER, join } from "@std/path";
import { ROOT } from "../../scripts/build.ts";
import { PYTHON } from "../support/hand_ins.ts";
import { seeded } from "../support/runs.ts";

const WHOLE = [
  "x = 1",
  'def f():\n    """Text\nat the margin."""\n    return 1',
  "@cache\n# Why\ndef g(): pass",
  "y = [\n1,\n2,\n]",
  "if x:\n    pass\n\n# Why\nelse:\n    pass",
  "try:\n    pass\nexcept E:\n    pass\nfinally:\n    pass",
  "z = 1 + \\\n2",
];
const BROKEN = [
  "!pip install x",
  "I think it's good.",
  "def unfilled():\n    # To do",
  "print 'old'",
  "class A:\n    def f(:\n        pass\n    y = 2",
  "print(1",
];

Deno.test({ name: "a broken statement leaves the others whole", ...PYTHON }, async () => {
  const files = Array.from({ length: 200 }, (_, seed) => {
    const { below, pick } = seeded(seed);
    return Array.from({ length: 1 + below(8) }, () => pick(below(3) ? WHOLE : BROKEN));
  });
  const code = `import json, sys
from statements import Unparsed, parse_statements
for text in json.loads(sys.stdin.read()):
    nodes = [node for _, node in parse_statements("s.py", text.split("\\n"))]
    print(json.dumps([None if isinstance(it, Unparsed) else it.end_lineno for it in nodes]))`;
  const folders = ["core", "runner"].map((name) => join(ROOT, "lib", name, "functions"));
  const child = new Deno.Command("python3", {
    args: ["-B", "-c", code],
    env: { PYTHONPATH: folders.join(DELIMITER) },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  await new Blob([JSON.stringify(files.map((parts) => parts.join("\n")))]).stream().pipeTo(
    child.stdin,
  );
  const lines = new TextDecoder().decode((await child.output()).stdout).trim().split("\n");
  const lastLines = (parts) =>
    parts.map((part, at) =>
      WHOLE.includes(part) ? parts.slice(0, at + 1).join("\n").split("\n").length : null
    );
  files.forEach((parts, at) =>
    assertEquals(JSON.parse(lines[at]), lastLines(parts), parts.join("\n"))
  );
});
