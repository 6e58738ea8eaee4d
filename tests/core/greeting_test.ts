import { assertEquals } from "@std/assert";
import { makeGreeting, offersBatching, parseGreeting } from "../../lib/core/protocol/websocket.ts";
import { CLASSIC_RULES } from "../../lib/core/rules.ts";

const list = { name: "ä\n.txt", size: 3, sha256: "0".repeat(64) };
const terms = { list, dictionary: null, rules: CLASSIC_RULES, skipDictionary: false };
const GREETING = { games: 7, terms, player: "Ann" };

Deno.test("batching is found among the subprotocols that are offered", () => {
  const offers = ["gallows.batched.v2", "chat, gallows.batched.v2", "gallows.batched.v1", null];
  assertEquals(offers.map(offersBatching), [true, true, false, false]);
});

Deno.test("a greeting is read back", () => {
  assertEquals(parseGreeting(makeGreeting(GREETING)), GREETING);
});

Deno.test("a damaged greeting is none", () => {
  const changes = [{ games: 0 }, { games: "7" }, { games: 1e9 }, { terms: { list } }];
  const damaged = ["", "null", "GAMES 0", "talo"]
    .concat(changes.map((change) => JSON.stringify({ ...GREETING, ...change })));
  assertEquals(damaged.filter(parseGreeting), []);
});
