import { assertEquals } from "@std/assert";
import {
  chooseSubprotocol,
  makeGreeting,
  parseGreeting,
} from "../../lib/core/protocol/websocket.ts";
import { CLASSIC_RULES } from "../../lib/core/rules.ts";

const [V1, V2] = ["gallows.batched.v1", "gallows.batched.v2"];
const list = { name: "ä\n.txt", size: 3, sha256: "0".repeat(64) };
const terms = { list, dictionary: null, rules: CLASSIC_RULES, skipDictionary: false };
const GREETING = { games: 7, terms, player: "Ann" };

Deno.test("the newest subprotocol that is offered is chosen", () => {
  const offers = [`${V1}, ${V2}`, `chat, ${V1}`, "chat", null];
  assertEquals(offers.map(chooseSubprotocol), [V2, V1, undefined, undefined]);
});

Deno.test("a greeting is read back, and v1's is as 1.0 wrote it", () => {
  assertEquals(parseGreeting(makeGreeting(V2, GREETING)), GREETING);
  assertEquals(makeGreeting(V1, GREETING), "GAMES 7\n");
  assertEquals(parseGreeting("GAMES 7\n"), { games: 7 });
});

Deno.test("a damaged greeting is none", () => {
  const changes = [{ games: 0 }, { games: "7" }, { games: 1e9 }, { terms: { list } }];
  const damaged = ["", "null", "GAMES 0", "talo"]
    .concat(changes.map((change) => JSON.stringify({ ...GREETING, ...change })));
  assertEquals(damaged.filter(parseGreeting), []);
});
