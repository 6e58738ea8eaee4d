import { assertEquals } from "@std/assert";
import { until } from "../../support/gallows.ts";

const LINUX = Deno.build.os === "linux";

Deno.test("a low limit on open files is raised to the hard one", { ignore: !LINUX }, async () => {
  // Deno raises it at the start, so it is lowered again, to what an executable has on macOS.
  const script = `
    import { countDescriptors } from "${
    import.meta.resolve("../../../lib/platform/net/descriptors.ts")
  }";
    const setrlimit = { parameters: ["i32", "buffer"], result: "i32" };
    Deno.dlopen("libc.so.6", { setrlimit }).symbols.setrlimit(7, BigUint64Array.of(256n, 900n));
    console.log(String(countDescriptors().limit));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] }).output();
  assertEquals(new TextDecoder().decode(stdout), "900\n");
});

Deno.test("a server outlasts a flood of its inner port", { ignore: !LINUX }, async () => {
  const script = `
    import { serveRoutes } from "${import.meta.resolve("../../../lib/site/http.ts")}";
    const routes = { "*": { GET: ({ url }) => new Response(url) } };
    console.log(String(serveRoutes(routes, { host: "127.0.0.1", port: 0 }, console.error)));`;
  const args = ["-c", 'ulimit -n 128 && exec "$@"', "sh", Deno.execPath(), "eval", script];
  await using child = new Deno.Command("sh", { args, stdout: "piped" }).spawn();
  const { value: printed } = await child.stdout.values().next();
  const connect = (port) => Deno.connect({ hostname: "127.0.0.1", port });
  // Without a Host header, the URL is that of the inner server.
  const innerPort = async () => {
    const tcp = await connect(Number(new TextDecoder().decode(printed)));
    await tcp.write(new TextEncoder().encode("GET / HTTP/1.0\r\n\r\n"));
    return Number(/http:\/\/[^:]*:(\d+)/.exec(await new Response(tcp.readable).text())?.[1]);
  };
  const port = await innerPort();
  const flood = await Promise.all(Array.from({ length: 200 }, () => connect(port).catch(() => {})));
  await until(() => Array.from(Deno.readDirSync(`/proc/${child.pid}/fd`)).length >= 127);
  for (const tcp of flood) tcp?.close();
  await until(innerPort);
});
