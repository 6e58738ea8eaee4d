import { assertEquals, assertRejects, assertThrows } from "@std/assert";
import { fileStem } from "../../lib/cli/outputs.ts";
import { checkWritable, readBytes, replaceFile } from "../../lib/platform/files.ts";
import { UserError } from "../../lib/text/user_error.ts";
import { sandboxTest, WINDOWS } from "../support/gallows.ts";

Deno.test("any name gives a safe start of a file name", () => {
  const names = ["pöllö 2", "../x", "a/b", "", "-rf", "a\x1b\0b", "ä".repeat(10_000), "a:b"];
  const stems = ["pöllö 2", "__x", "a_b", "player", "_rf", "a__b", "ä".repeat(100), "a:b"];
  assertEquals(names.map((name) => fileStem(name, false)), stems);
  assertEquals(["a:b", "NUL", "null"].map((name) => fileStem(name, true)), ["a_b", "_NUL", "null"]);
});

sandboxTest("checking a path changes nothing", (box) => {
  for (const name of ["new.json", "words.txt"]) checkWritable(box.path(name), "replace");
  assertEquals(box.files(), ["words.txt"]);
  assertThrows(() => checkWritable(box.path("no/a.json"), "replace"), UserError, "no such file");
  assertThrows(() => checkWritable(box.dir, "append"), UserError, "cannot write");
});

sandboxTest("replacing keeps a link and a private mode, and leaves no draft", async (box) => {
  box.write("real", "old", 0o600);
  Deno.symlinkSync("real", box.path("link"));
  await replaceFile(box.path("link"), "new");
  assertEquals([box.read("real"), Deno.statSync(box.path("real")).mode & 0o777], ["new", 0o600]);
  assertEquals(box.files(), ["link", "real", "words.txt"]);
}, { ignore: WINDOWS });

sandboxTest("a full disk and an endless file are a user's errors", async () => {
  await assertRejects(() => replaceFile("/dev/full", "text"), UserError, "disk is full");
  assertThrows(() => readBytes("/dev/zero", "the list", 1), UserError, "limit of 1 MiB");
}, { ignore: Deno.build.os !== "linux" });
