import { assertEquals, assertMatch } from "@std/assert";
import { basename, join } from "@std/path";
import { unzipSync } from "fflate";
import { sha256 } from "../../lib/platform/crypto.ts";
import { archiveExecutable } from "../../scripts/archive.ts";
import { ROOT } from "../../scripts/build.ts";
import { hasProgram, sandboxTest, WINDOWS } from "../support/gallows.ts";

sandboxTest("a release refuses the bridge and a stand-in runtime", async (box) => {
  const release = [Deno.execPath(), "run", "-A", join(ROOT, "scripts", "release.ts")];
  const { code, stderr } = await box.spawn(release, { env: { DENORT_BIN: "old" } }).finished;
  assertEquals(code, 1);
  assertMatch(stderr, /^Refusing to release: (?:\.cache\/std|DENORT_BIN)/);
});

sandboxTest("install refuses a place that it cannot write, before it builds", async (box) => {
  const { code, stderr } = await box.spawn([join(ROOT, "scripts", "install"), "words.txt/bin"])
    .finished;
  assertEquals([code, stderr], [
    2,
    "scripts/install: cannot write in words.txt/bin. Name another folder.\n",
  ]);
}, { ignore: WINDOWS });

sandboxTest("the GitHub action installs a release only if its checksum is right", async (box) => {
  const program = "#!/bin/sh\necho released\n";
  const sum = await sha256(new TextEncoder().encode(program));
  Deno.mkdirSync(box.path("release"));
  box.write("release/gallows-linux-x64", program);
  box.write("gh", `#!/bin/sh\n[ "$3 $5" = "v1.1.0 a/b" ] && cp "${box.dir}"/release/* .\n`, 0o755);
  const install = async (listed, changes = {}) => {
    box.write("release/SHA256SUMS", `${listed}  gallows-linux-x64\n${sum}  gallows-macos-x64\n`);
    box.write("path", "");
    const env = {
      PATH: `${box.dir}:${Deno.env.get("PATH")}`,
      ...{ RUNNER_OS: "Linux", RUNNER_ARCH: "X64", RUNNER_TEMP: box.dir },
      ...{ GITHUB_PATH: box.path("path"), VERSION: "1.1.0", REPOSITORY: "a/b", SHA256: "" },
      ...changes,
    };
    const script = join(ROOT, ".github/actions/setup-gallows/install.sh");
    return [(await box.spawn(["bash", script], { env }).finished).code, box.read("path").trim()];
  };
  const wrong = "0".repeat(64);
  assertEquals(await install(wrong), [1, ""]);
  for (const changes of [{ SHA256: wrong }, { VERSION: "latest" }, { VERSION: "9.9.9" }]) {
    assertEquals(await install(sum, changes), [1, ""]);
  }
  assertEquals(await install(wrong, { SHA256: `${wrong}\n${sum}` }), [
    0,
    box.path("gallows-1.1.0"),
  ]);
  assertEquals(await install(sum), [0, box.path("gallows-1.1.0")]);
  assertEquals(
    (await box.spawn([box.path("gallows-1.1.0/gallows")]).finished).stdout,
    "released\n",
  );
}, { ignore: WINDOWS });

sandboxTest(
  "an archive holds the executable under its plain name, with the credits",
  async (box) => {
    box.write("CREDITS.txt", "credits");
    for (const name of ["gallows-macos-x64", "gallows-windows-arm64.exe"]) {
      box.write(
        name,
        "#!/bin/sh\necho packed\n",
      );
    }
    const zip = await archiveExecutable(box.dir, "gallows-windows-arm64.exe");
    assertEquals([basename(zip), Object.keys(unzipSync(Deno.readFileSync(zip)))], [
      "gallows-windows-arm64.zip",
      ["gallows.exe", "CREDITS.txt"],
    ]);
    await archiveExecutable(box.dir, "gallows-macos-x64");
    const unpacked = box.spawn(["sh", "-c", "tar -xzf gallows-macos-x64.tar.gz && ./gallows"]);
    assertEquals((await unpacked.finished).stdout, "packed\n");
  },
  { ignore: !hasProgram("zip") },
);
