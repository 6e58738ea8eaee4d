import { assertEquals, assertMatch } from "@std/assert";
import {
  fake,
  GALLOWS,
  hasProgram,
  isAlive,
  sandboxTest,
  shellLine,
  until,
  WINDOWS,
} from "../../support/gallows.ts";

const UNIX = { ignore: WINDOWS };
const FIXED_ORDER = ["sh", "-c", "cat >/dev/null & echo bot; yes 0 | head -n 2000; wait"];

/** Runs Gallows from a shell that has run `before`. */
function startAfter(box, before, args, options?) {
  return box.spawn(["sh", "-c", `${before}; exec ${shellLine([...GALLOWS, ...args])}`], options);
}

sandboxTest("a hang-up that is ignored, as under nohup, stays ignored", async (box) => {
  // Compiling new source may take Deno 2 so long that it stops ignoring them before Gallows runs.
  await box.run(["--version"]);
  const args = ["words.txt", "-c0", "--timeout=1", "--", ...fake("hang")];
  const referee = startAfter(box, "trap '' HUP", args);
  await until(() => box.files().includes("hanging"));
  referee.child.kill("SIGHUP");
  assertEquals((await referee.finished).code, 3);
}, UNIX);

sandboxTest("it stays ignored if the command takes long to load", async (box) => {
  const module = new URL("../../../lib/platform/process/interrupt.ts", import.meta.url);
  box.write(
    "slow.js",
    `import { catchInterrupts, noteIgnoredHangUps } from "${module}";
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    noteIgnoredHangUps();
    await pause(800);
    const signal = catchInterrupts();
    Deno.kill(Deno.pid, "SIGHUP");
    await pause(300);
    console.log(signal.aborted);`,
  );
  const deno = shellLine([Deno.execPath(), "run", "-A", "--no-config", "slow.js"]);
  const { stdout, stderr } = await box.spawn(["sh", "-c", `trap '' HUP; exec ${deno}`]).finished;
  assertEquals(stdout, "false\n", stderr);
}, UNIX);

sandboxTest("a referee that is killed at a launch leaves no shell and no folder", async (box) => {
  Deno.mkdirSync(box.path("tmp"));
  const env = { TMPDIR: box.path("tmp"), GALLOWS_TRANSPORT: "fifos" };
  const referee = box.start(["words.txt", "-c0", "--", ...fake("hang")], { env });
  // Deno 1 keeps a folder of its own there too.
  const ownFolder = () => box.files("tmp").find((name) => name.startsWith("gallows-"));
  const folder = await until(ownFolder);
  await until(() => box.files(`tmp/${folder}`).length === 2);
  // This shell waits on a pipe as the solver's does, if the referee dies before it opens its end.
  const pipe = box.path(`tmp/${folder}/pipe`);
  const waiting = box.spawn(["sh", "-c", 'mkfifo "$0"; : >ready; exec <"$0"', pipe]);
  await until(() => box.files().includes("ready"));
  referee.child.kill("SIGKILL");
  await until(() => !ownFolder() && !isAlive(waiting.child.pid));
  for (const name of box.files().filter((name) => name.endsWith(".pid"))) {
    if (isAlive(parseInt(name))) Deno.kill(parseInt(name));
  }
}, UNIX);

sandboxTest("many jobs fit a low limit on open files, or say what to do", async (box) => {
  const args = ["en", "-c96", "-s1", "-j48", "--", ...FIXED_ORDER];
  const env = { GALLOWS_TRANSPORT: "fifos" };
  const enough = await startAfter(box, "ulimit -n 256", args, { env }).finished;
  assertEquals([enough.code, enough.stderr], [0, ""]);
  const tooFew = await startAfter(box, "ulimit -n 64", args, { env }).finished;
  assertEquals(tooFew.code, 2, tooFew.stderr);
  assertMatch(tooFew.stderr, /too many files are open.*ulimit -n/);
}, UNIX);

sandboxTest("a write that fails leaves no part of a file", async (box) => {
  box.write("summary.md", "Earlier step");
  const noRoom = "trap '' XFSZ; ulimit -f 0";
  for (
    const args of [
      ["init", "python"],
      ["words.txt", "--save-score-data", "builtin:frequency"],
      ["words.txt", "--markdown=new.md", "builtin:frequency"],
    ]
  ) {
    const { code, stderr } = await startAfter(box, noRoom, args).finished;
    assertEquals([code, box.files()], [2, ["summary.md", "words.txt"]], stderr);
  }
}, UNIX);

sandboxTest("make's echo of its command is named as a banner", async (box) => {
  box.write("Makefile", `play:\n\t${shellLine(fake("ok"))}\n`);
  const { stderr } = await box.run(["words.txt", "-c0", "make", "play"]);
  assertMatch(stderr, /taken for the solver's name.*banner.*make -s/);
}, { ignore: !hasProgram("make") });
