import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { Download } from "../../../lib/features/marking/store.ts";
import { Zip, ZipError } from "../../../lib/platform/zip.ts";
import { filesUnder } from "../../../lib/runner/hand_ins/sources.ts";
import { UserError } from "../../../lib/text/user_error.ts";
import { Sandbox } from "../../support/gallows.ts";
import { zipOf } from "../../support/workbooks.ts";

const text = (content) => new TextEncoder().encode(content);

function unpacked(box, name, content?) {
  if (content) box.write(name, content);
  const download = new Download(box.path(name), (name) => name.endsWith(".py"));
  const students = download.sorted.submissions.map((submission) => {
    const { folder, losses } = download.unpack(submission);
    return [submission.name, filesUnder(folder).sort().join(" "), ...losses];
  });
  return { students, losses: download.losses };
}

/** A zip whose one entry says that it has this many bytes, deflated. */
function zipClaiming(name, size) {
  const zip = zipOf({ [name]: [new Uint8Array(size / 1000 | 0), { level: 0 }] });
  const view = new DataView(zip.buffer);
  const entry = view.getUint32(zip.length - 6, true);
  view.setUint16(entry + 10, 8, true);
  view.setUint32(entry + 24, size, true);
  return zip;
}

// The temporary folder has a process that outlives each test.
const test = (name, body, options = {}) =>
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false, ...options }, async () => {
    const box = new Sandbox();
    try {
      body(box);
    } finally {
      await box.close();
    }
  });

test("a zip's paths stay inside its folder", (box) => {
  const link = [text("/etc/passwd"), { os: 3, attrs: 0o120777 << 16 }];
  const inner = zipOf({ "../a.py": "", "..\\b.py": "", "/c.py": "", "d.py": link, "e\\f.py": "" });
  const { students, losses } = unpacked(
    box,
    "c.zip",
    zipOf({
      "Ann_1_assignsubmission_file/work.zip": inner,
      "Ann_1_assignsubmission_file/../../g.py": "",
      "Bo_2_assignsubmission_file_../h.py": "",
    }),
  );
  assertEquals(students.map(([name, files, ...lost]) => [name, files, lost.length]), [[
    "Ann",
    "./e/f.py ./work.zip",
    3,
  ], ["Bo", "", 1]]);
  assertMatch(losses.join(), /g\.py" was left out/);
});

test("a student's zip that is too deep, large or damaged costs only that student", (box) => {
  const nested = (depth) =>
    depth === 0 ? zipOf({ "a.py": "" }) : zipOf({ [`${depth}.zip`]: nested(depth - 1) });
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`f${at}`, ""]));
  const { students } = unpacked(
    box,
    "c.zip",
    zipOf({
      "a.zip": nested(2),
      "b.zip": nested(3),
      "c.zip": zipClaiming("big", 300 << 20),
      "d.zip": "PK but no more",
      "e.zip": zipOf(many),
      "f.tar.gz": "x",
    }),
  );
  assertEquals(students[0], ["a", "./1.zip ./2.zip ./a.py ./a.zip"]);
  const causes = [/inside over 3 zips/, /256 MiB/, /damaged/, /10,000 files/, /not a zip/];
  causes.forEach((cause, at) => assertMatch(students[at + 1][2], cause));
});

test("a download that is no zip, or is damaged, is refused", (box) => {
  assertThrows(() => unpacked(box, "words.txt"), UserError, "neither a zip nor a folder");
  assertThrows(
    () => unpacked(box, "c.zip", zipOf({ "a.py": "" }).slice(0, 40)),
    UserError,
    "is damaged",
  );
});

test("a file with the wrong checksum is not unpacked, and costs only its student", (box) => {
  const stored = (content) => [text(content), { level: 0 }];
  const zip = zipOf({ "ann/a.py": stored("print(1)"), "bo/a.py": stored("print(2)") });
  zip[String.fromCharCode(...zip).indexOf("2)")] ^= 1;
  const [ann, bo] = unpacked(box, "c.zip", zip).students;
  assertEquals([ann, bo[1]], [["ann", "./a.py"], ""]);
  assertMatch(bo[2], /damaged.*"a.py" has the wrong checksum/);
});

test("whichever byte of a zip is damaged, a file is read whole or not at all", () => {
  const content = text("def guess(): pass\n".repeat(5));
  const zip = zipOf({ "a.py": [content, { level: 6 }], "b.py": [content, { level: 0 }] });
  for (let at = 0; at < zip.length; at++) {
    try {
      const damaged = new Zip(zip.with(at, zip[at] ^ 4), 10);
      for (const bytes of damaged.read(damaged.entries).values()) assertEquals(bytes, content);
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
    }
  }
});

test("Blackboard's download has a folder for each student", (box) => {
  const zip = Deno.readFileSync(
    new URL("../../fixtures/downloads/blackboard.zip", import.meta.url),
  );
  assertEquals(unpacked(box, "c.zip", zip).students, [
    ["Erste Beispiel", "./solver.py ./util.py"],
    ["zmuster", "./solver.py"],
  ]);
});

test("names are read in the encodings that zips and old folders have", (box) => {
  const fromMac = { os: 3, attrs: 0o100644 << 16 };
  for (const [name, letter, options] of [["dos.zip", "\x81", {}], ["mac.zip", "Ã¼", fromMac]]) {
    // Packed under a plain name, so that the zip has no flag for UTF-8.
    const plain = `m${"#".repeat(letter.length)}ller.py`;
    const zip = String.fromCharCode(...zipOf({ [plain]: [new Uint8Array(), options] }));
    const named = Uint8Array.from(
      zip.replaceAll(plain, `m${letter}ller.py`),
      (c) => c.charCodeAt(),
    );
    assertEquals(unpacked(box, name, named).students, [["müller", "./müller.py"]]);
  }
  if (Deno.build.os !== "linux") return;
  const script =
    `mkdir -p "c/$(printf 'j\\366rg')"; cd c/j*; touch "$(printf '\\344.py')"; ln -s ../../words.txt w`;
  new Deno.Command("sh", { args: ["-c", script], cwd: box.dir }).outputSync();
  const { students, losses } = unpacked(box, "c");
  assertEquals([students, losses.length], [[["jörg", "./ä.py"]], 1]);
});
