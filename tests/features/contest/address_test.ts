import { assertEquals } from "@std/assert";
import { parseServerUrl } from "../../../lib/features/contest/client/address.ts";

Deno.test("an address is read as people write it", () => {
  const addresses = {
    "class.example": "ws://class.example:8090/",
    "class.example:80/a": "ws://class.example/a",
    "http://127.0.0.1:9/#top": "ws://127.0.0.1:9/",
    "https://class.example/gallows": "wss://class.example/gallows",
  };
  for (const [typed, url] of Object.entries(addresses)) {
    assertEquals(parseServerUrl(typed, undefined).href, url);
  }
  assertEquals(parseServerUrl("a:1?token=old", "x+y&z").search, "?token=x%2By%26z");
});
