// Runs the commands and configurations of docs/hosting.md, on loopback only.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { ROOT } from "../../../../scripts/build.ts";
import {
  assertRefused,
  hasProgram,
  sandboxTest,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";
import { serve } from "../../../support/server.ts";

const PAGE = Deno.readTextFileSync(join(ROOT, "docs", "hosting.md"));
const TOKEN = "s3cret-of-ann";

const block = (start) => PAGE.split("```").find((text) => text.startsWith(start)).replace(/.*/, "");

function freePort() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}

function startNginx(box, config, port) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  box.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${config.replace("listen 443", `listen 127.0.0.1:${port}`)}
    }`,
  );
  return box.spawn(["nginx", "-p", box.dir, "-e", "stderr", "-c", "nginx.conf"]);
}

function startCaddy(box, config, port) {
  box.write(
    "Caddyfile",
    config.replace("{", "{\nadmin off\nauto_https off\nskip_install_trust")
      .replace("https://localhost {", `https://localhost:${port} {\nbind 127.0.0.1`),
  );
  const env = { HOME: box.dir, XDG_CONFIG_HOME: box.dir, XDG_DATA_HOME: box.dir };
  return box.spawn(["caddy", "run", "--config", "Caddyfile"], { env });
}

/** A contest with one listed player, behind the proxy that `start` starts with `config`. */
async function behindProxy(box, start, config) {
  const local = (text) =>
    text.replaceAll("contest.example", "localhost")
      .replace(/\/etc\/gallows|\/var\/log\/nginx/g, box.dir);
  assertEquals((await box.spawn(["sh", "-ec", local(block("sh\nopenssl"))]).finished).code, 0);
  box.write("players.csv", `name,token\nAnn,${TOKEN}\n`);
  const server = await serve(box, ["-c5", "--players=players.csv"]);
  const port = freePort();
  const proxy = start(box, local(config).replace("127.0.0.1:8090", server.host), port);
  await until(() =>
    Deno.connect({ hostname: "127.0.0.1", port }).then((open) => (open.close(), true), () => false)
  );
  const play = (path, token, env = { DENO_CERT: "ca.crt" }) =>
    box.run(["connect", `wss://localhost:${port}${path}`, "--token", token, "builtin:frequency"], {
      env: { NO_PROXY: "localhost", ...env },
    });
  return { server, proxy, play, port };
}

for (
  const [name, start, kind] of [["nginx", startNginx, "nginx"], ["caddy", startCaddy, "caddyfile"]]
) {
  sandboxTest(`the ${name} configuration serves a contest over TLS at a sub-path`, async (box) => {
    const { server, proxy, play, port } = await behindProxy(box, start, block(kind));
    for (const path of ["/gallows/", "/gallows"]) assertEquals((await play(path, TOKEN)).code, 0);
    assertRefused(await play("/gallows/", "s3cret-wrong"), /refused.*token is not known/);
    assertRefused(await play("/gallows/", TOKEN, {}), /certificate is not trusted.*DENO_CERT/);

    using client = Deno.createHttpClient({ caCerts: [box.read("ca.crt")] });
    const origin = `https://localhost:${port}`;
    const get = async (path) => {
      const response = await fetch(origin + path, { client, headers: { origin } });
      return `${response.status} ${await response.text()}`;
    };
    assertMatch(await get("/gallows"), /^200 <!doctype html>/i);
    assertMatch(await get("/gallows/api/leaderboard"), /^200 .*"Ann"/);
    assertMatch(await get(`/gallows/api/admission?token=${TOKEN}`), /^200 /);

    await server.stop();
    assertRefused(await play("/gallows/", TOKEN), /HTTP 502/);
    const logs = box.files().filter((file) => file.endsWith(".log")).map(box.read);
    const logged = [proxy.stderr, ...logs].join("\n");
    assertMatch(logged, /502/);
    assertNotMatch(logged, /s3cret/);
  }, { ignore: !hasProgram(name) || !hasProgram("openssl") });
}

sandboxTest("a proxy that drops the upgrade is named as the cause", async (box) => {
  const config = block("nginx").replace(/proxy_set_header Upgrade.*/, "");
  const { play } = await behindProxy(box, startNginx, config);
  assertRefused(await play("/gallows/", TOKEN), /must pass on the Upgrade/);
}, { ignore: !hasProgram("nginx") || !hasProgram("openssl") });

sandboxTest("a player's own proxy is named, and NO_PROXY goes round it", async (box) => {
  box.write("players.csv", `name,token\nAnn,${TOKEN}\n`);
  const { host } = await serve(box, ["--players=players.csv"]);
  const HTTP_PROXY = `http://127.0.0.1:${freePort()}`;
  const play = (NO_PROXY, GALLOWS_TOKEN) =>
    box.run(["connect", host, "builtin:frequency"], {
      env: { HTTP_PROXY, NO_PROXY, no_proxy: NO_PROXY, GALLOWS_TOKEN },
    });
  assertEquals((await play("127.0.0.1", TOKEN)).code, 0);
  // Deno 1's WebSocket ignores the proxy, so it takes a refusal to meet it on both versions.
  const failed = await play("", "s3cret-wrong");
  assertRefused(failed, /HTTP_PROXY is set.*NO_PROXY=127.0.0.1/);
  assertNotMatch(failed.stderr, /s3cret/);
});

sandboxTest("systemd accepts the unit", async (box) => {
  // It checks that the program exists.
  box.write("gallows.service", block("ini").replace("/usr/local/bin/gallows", "/bin/true"));
  const verified = await box.spawn(["systemd-analyze", "verify", "./gallows.service"]).finished;
  assertEquals(verified.code, 0, verified.stderr);
  assertNotMatch(verified.stderr, /gallows/);
}, { ignore: !hasProgram("systemd-analyze") });

sandboxTest("the service and the container have one command, which works", async (box) => {
  const [list, ...args] = /ExecStart=\S+ (.*)/.exec(block("ini"))[1].split(" ");
  const inContainer = JSON.parse(/CMD (.*)/.exec(block("dockerfile"))[1]).join(" ");
  assertEquals(inContainer.replace(" --host 0.0.0.0", ""), [list, ...args].join(" "));
  box.write("players.csv", `name,token\nAnn,${TOKEN}\n`);
  const server = await serve(box, args, list);
  assertEquals((await server.board()).contest.attempts, 3);
  assertEquals((await server.stop()).code, 0);
}, { ignore: WINDOWS });
