import { assert, assertEquals } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { FrameReader, makeFrame, OPCODE } from "../../../lib/platform/net/frames.ts";
import { clientFrame } from "../../support/frames.ts";

const read = (bytes, maxBytes = 1000) => new FrameReader(maxBytes).read(Uint8Array.from(bytes));
const kindsOf = (bytes, maxBytes?) => read(bytes, maxBytes).map(({ kind }) => kind);

Deno.test("RFC 6455's example frames", () => {
  const hello = new TextEncoder().encode("Hello");
  assertEquals(
    read([0x81, 0x85, 0x37, 0xfa, 0x21, 0x3d, 0x7f, 0x9f, 0x4d, 0x51, 0x58]),
    [{ kind: "message", payload: hello }],
  );
  assertEquals([...makeFrame(OPCODE.text, hello)], [0x81, 0x05, ...hello]);
  const headerFor = (
    length,
  ) => [...makeFrame(OPCODE.binary, new Uint8Array(length)).slice(0, -length)];
  assertEquals(headerFor(256), [0x82, 0x7e, 1, 0]);
  assertEquals(headerFor(65536), [0x82, 0x7f, 0, 0, 0, 0, 0, 1, 0, 0]);
});

Deno.test("messages come out whole, however they are fragmented and split", () => {
  const random = new Random(1n);
  const bytesOf = (length) => Uint8Array.from({ length }, () => random.below(256));
  for (let round = 0; round < 100; round++) {
    const [frames, expected] = [[], []];
    for (let count = 0; count < 4; count++) {
      const fragments = Array.from(
        { length: 1 + random.below(3) },
        () => bytesOf(round === 0 ? 65_535 + count : [0, 1, 125, 126, 300][random.below(5)]),
      );
      fragments.forEach((fragment, at) => {
        if (random.below(3) === 0) {
          expected.push({ kind: "ping", payload: bytesOf(random.below(126)) });
          frames.push(clientFrame(0x89, expected.at(-1).payload));
        }
        const isLast = at === fragments.length - 1;
        frames.push(clientFrame((isLast ? 0x80 : 0) | (at === 0 ? 1 + count % 2 : 0), fragment));
      });
      const payload = Uint8Array.from(fragments.flatMap((fragment) => [...fragment]));
      expected.push({ kind: "message", payload });
    }
    const [bytes, reader, received] = [
      Uint8Array.from(frames.flat()),
      new FrameReader(2 ** 20),
      [],
    ];
    for (let at = 0; at < bytes.length;) {
      received.push(...reader.read(bytes.subarray(at, at += 1 + random.below(1 + 4 * round))));
    }
    assertEquals(
      received.map(({ kind, payload }) => `${kind} ${payload}`),
      expected.map(({ kind, payload }) => `${kind} ${payload}`),
    );
  }
});

Deno.test("a message over the limit is refused at the header that takes it there", () => {
  assertEquals(kindsOf(clientFrame(0x81, "", 1000)), []);
  for (const length of [1001, 60 * 2 ** 20, 2 ** 32, 2 ** 63]) {
    assertEquals(kindsOf(clientFrame(0x81, "", length)), ["tooBig"]);
  }
  const start = [...clientFrame(0x01, "abcd"), ...clientFrame(0x89, "ping")];
  assertEquals(kindsOf([...start, ...clientFrame(0x80, "e")], 5), ["ping", "message"]);
  assertEquals(kindsOf([...start, ...clientFrame(0x80, "", 2)], 5), ["ping", "tooBig"]);
});

Deno.test("a frame that breaks the protocol is invalid", () => {
  const cases = {
    "not masked": [0x81, 0x01],
    "a reserved bit": clientFrame(0xc1, "a"),
    "an unknown opcode": clientFrame(0x83, "a"),
    "a continuation of nothing": clientFrame(0x80, "a"),
    "a message within a message": [...clientFrame(0x01, "a"), ...clientFrame(0x81, "b")],
    "a fragmented ping": clientFrame(0x09, "a"),
    "a long ping": clientFrame(0x89, "", 2 ** 30),
  };
  for (const [name, bytes] of Object.entries(cases)) {
    assertEquals(kindsOf(bytes), ["invalid"], name);
  }
});

Deno.test("random bytes never give a message over the limit", () => {
  const random = new Random(2n);
  const likely = [0, 1, 0x80, 0x81, 0x82, 0x85, 0x89, 0xfe, 0xff];
  const received = Array.from(
    { length: 3000 },
    () => read(Array.from({ length: 40 }, () => likely[random.below(likely.length)]), 4),
  ).flat().filter(({ kind }) => kind === "message");
  assert(received.length > 50 && received.every(({ payload }) => payload.length <= 4));
});
