import { assertEquals } from "@std/assert";
import { LineSplitter } from "../../lib/core/protocol/line_splitter.ts";
import { seeded } from "../support/runs.ts";

function split(bytes, chunkSize) {
  const splitter = new LineSplitter();
  const lines = [];
  const drain = () => {
    for (let line; (line = splitter.next()) !== undefined;) lines.push(line);
  };
  for (let at = 0; at < bytes.length;) {
    const chunk = bytes.slice(at, at += chunkSize());
    splitter.push(chunk);
    drain();
    chunk.fill(0); // The carrier uses its buffer again.
  }
  splitter.end();
  drain();
  return { lines, problem: splitter.problem };
}

Deno.test("lines come out the same however the bytes are cut", () => {
  const { text, below } = seeded(5);
  for (let round = 0; round < 500; round++) {
    const whole = `${text("aä𐐨 \t\r\n\n\n", 0, 30)}z`;
    const bytes = new TextEncoder().encode(round % 2 ? whole : `${whole}\n`);
    assertEquals(split(bytes, () => 1 + below(7)), {
      lines: whole.split("\n"),
      problem: undefined,
    });
  }
});

Deno.test("a line may have 64 KiB and no more", () => {
  const line = (length) => new TextEncoder().encode(`${"a".repeat(length)}\nb\n`);
  assertEquals(split(line(65536), () => 5000).lines.map(({ length }) => length), [65536, 1]);
  assertEquals(split(line(65537), () => 1e6), { lines: [], problem: "line-too-long" });
});

Deno.test("lines before bad UTF-8 count, and none after it", () => {
  const bytes = Uint8Array.of(0x61, 0x0a, 0xe4, 0x0a, 0x62, 0x0a);
  assertEquals(split(bytes, () => 6), { lines: ["a"], problem: "bad-encoding" });
});
