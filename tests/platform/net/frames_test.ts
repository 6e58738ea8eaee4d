import { assertEquals } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { FrameMeter } from "../../../lib/platform/net/frames.ts";
import { clientFrame } from "../../support/frames.ts";

/** How many bytes are passed on, and why no more are. */
function measure(bytes, maxBytes = 1000) {
  const meter = new FrameMeter(maxBytes);
  return [meter.measure(Uint8Array.from(bytes)), meter.fault];
}

Deno.test("RFC 6455's example frames", () => {
  const hello = [0x81, 0x85, 0x37, 0xfa, 0x21, 0x3d, 0x7f, 0x9f, 0x4d, 0x51, 0x58];
  assertEquals(measure(hello), [11, undefined]);
  assertEquals(measure([0x81, 0x05, 0x48, 0x65, 0x6c, 0x6c, 0x6f]), [0, "unmasked"]);
});

Deno.test("frames are passed on whole, however they are fragmented and split", () => {
  const random = new Random(1n);
  for (let round = 0; round < 100; round++) {
    const frames = [];
    let longest = 125;
    for (let count = 0; count < 4; count++) {
      const lengths = Array.from(
        { length: 1 + random.below(3) },
        () => round === 99 ? 65_535 + count : [0, 1, 125, 126, 300][random.below(5)],
      );
      longest = Math.max(longest, lengths.reduce((sum, length) => sum + length));
      lengths.forEach((length, at) => {
        if (random.below(3) === 0) frames.push(clientFrame(0x89, "?".repeat(random.below(126))));
        const first = (at === lengths.length - 1 ? 0x80 : 0) | (at === 0 ? 1 + count % 2 : 0);
        frames.push(clientFrame(first, Uint8Array.from({ length }, () => random.below(256))));
      });
    }
    const [bytes, meter, ends] = [Uint8Array.from(frames.flat()), new FrameMeter(longest), [0]];
    for (const { length } of frames) ends.push(ends.at(-1) + length);
    for (let [passed, arrived] = [0, 0]; arrived < bytes.length;) {
      arrived += 1 + random.below(1 + 4 * round);
      passed += meter.measure(bytes.subarray(passed, arrived));
      assertEquals(passed, ends.findLast((end) => end <= arrived));
    }
  }
});

Deno.test("a message over the limit is refused at the header that takes it there", () => {
  assertEquals(measure(clientFrame(0x81, "", 1000)), [0, undefined]);
  for (const length of [1001, 60 * 2 ** 20, 2 ** 32, 2 ** 63]) {
    for (const first of [0x81, 0x89]) {
      assertEquals(measure(clientFrame(first, "", length)), [0, "tooBig"]);
    }
  }
  const start = [...clientFrame(0x01, "abcd"), ...clientFrame(0x89, "ping")];
  assertEquals(measure([...start, ...clientFrame(0x80, "e")], 5), [27, undefined]);
  assertEquals(measure([...start, ...clientFrame(0x80, "", 2)], 5), [20, "tooBig"]);
});
