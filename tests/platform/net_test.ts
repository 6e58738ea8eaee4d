import { assertEquals, assertMatch } from "@std/assert";
import { endpointOf } from "../../lib/platform/net/libc.ts";
import { catchReadFailure, dropSocket } from "../../lib/platform/net/socket_internals.ts";

const LINUX = Deno.build.os === "linux";

Deno.test("a low limit on open files is raised to the hard one", { ignore: !LINUX }, async () => {
  // Deno raises it at the start, so it is lowered again, to what an executable has on macOS.
  const script = `
    import { countDescriptors } from "${
    import.meta.resolve("../../lib/platform/net/descriptors.ts")
  }";
    const setrlimit = { parameters: ["i32", "buffer"], result: "i32" };
    Deno.dlopen("libc.so.6", { setrlimit }).symbols.setrlimit(7, BigUint64Array.of(256n, 900n));
    console.log(String(countDescriptors().limit));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] }).output();
  assertEquals(new TextDecoder().decode(stdout), "900\n");
});

Deno.test("an address is the same however it is spelled", () => {
  const of = (hostname) => endpointOf({ hostname, port: 80 });
  assertEquals(of("::ffff:192.0.2.7"), of("0:0:0:0:0:ffff:c000:207"));
  assertEquals(of("fe80::1%eth0"), of("fe80:0:0:0:0:0:0:1"));
  assertEquals(of("192.0.2.7"), "192.0.2.7:80");
});

Deno.test("what Deno's own loop throws is caught", async () => {
  const failed = Promise.withResolvers();
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request);
    catchReadFailure(socket, failed.resolve);
    // The loop asks for this of each binary message, so it throws there without 513 MiB.
    Object.defineProperty(socket, "binaryType", {
      get() {
        throw new Error("in the loop");
      },
    });
    failed.promise.then(() => dropSocket(socket));
    return response;
  });
  const client = new WebSocket(`ws://127.0.0.1:${server.addr.port}`);
  client.onopen = () => client.send(Uint8Array.of(1));
  await new Promise((resolve) => client.onclose = resolve);
  assertMatch((await failed.promise).message, /in the loop/);
});
