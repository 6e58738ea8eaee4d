import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { Dialogue } from "../../lib/protocol/dialogue.ts";
import { makeDictionary, splitReply } from "../../lib/protocol/protocol.ts";
import { HIRSIPUUTIN_RULES } from "../../lib/rules/rules.ts";
import {
  assertRefused,
  fake,
  isAlive,
  sandboxTest,
  until,
  WINDOWS,
  WORDS,
} from "../support/gallows.ts";
import { serve } from "../support/server.ts";

const UNIX = { ignore: WINDOWS };

/** Like Hirsipuutin's server: a line is a message, and it has no subprotocol or even refuses one. */
function plainServer(strict) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const asksForSubprotocol = request.headers.has("sec-websocket-protocol");
    if (!request.headers.has("upgrade") || (strict && asksForSubprotocol)) {
      return new Response("", { status: 400 });
    }
    const { socket, response } = Deno.upgradeWebSocket(request);
    const dialogue = new Dialogue({
      dictionary: makeDictionary(WORDS),
      words: WORDS,
      rules: HIRSIPUUTIN_RULES,
    });
    socket.onmessage = ({ data }) => {
      for (const line of splitReply(dialogue.answer(data))) socket.send(`${line}\n`);
      if (dialogue.done) socket.close(1000);
    };
    return response;
  });
}

sandboxTest("a solver scores through a server what it scores locally", async (box) => {
  for (
    const [options, solver] of [
      [[], fake("ok")],
      [[], ["builtin:champion"]],
      [["--skip-dictionary"], fake("no-list")],
    ]
  ) {
    const terms = ["-c30", "-s5", ...options];
    const { host } = await serve(box, terms, "fi");
    const local = await box.run(["fi", ...terms, "--", ...solver]);
    assertEquals(await box.run(["connect", `http://${host}`, "--", ...solver]), local);
  }
});

sandboxTest("it falls back for servers that have no batching", async (box) => {
  for (const strict of [false, true]) {
    await using server = plainServer(strict);
    const play = (...rest) => box.run(["connect", `127.0.0.1:${server.addr.port}`, ...rest]);
    const done = await play("--", ...fake("ok"));
    assertEquals(done, { code: 0, stdout: "Won: 6; Lost: 6; Score: 4083\n", stderr: "" });
    const stuck = await play("--timeout=0.5", "--", ...fake("hang"));
    assertEquals([stuck.code, stuck.stdout], [3, "Won: 1; Lost: 1; Score: 3000\n"]);
    assertMatch(stuck.stderr, /timed out after 0.5 s/);
  }
});

sandboxTest("a solver's fault is exit 3, with the summary that the server has", async (box) => {
  const server = await serve(box, ["-c0", "-s1", "--timeout=1"]);
  for (
    const [mode, message] of [["crash", /exit status 7/], [
      "hang",
      /server ended the run.*timed out/,
    ]]
  ) {
    const { code, stdout, stderr } = await box.run(["connect", server.host, "--", ...fake(mode)]);
    assertEquals(code, 3);
    assertMatch(stderr, message);
    await until(() => server.process.stderr.includes(stdout.trim()));
  }
});

sandboxTest("a solver that dies before its name uses no attempt", async (box) => {
  const server = await serve(box, ["-c5"]);
  const { code, stdout, stderr } = await box.run([
    "connect",
    server.host,
    "--",
    ...fake("crash-at-start"),
  ]);
  assertEquals([code, stdout], [3, "Won: 0; Lost: 5; Score: 0\n"]);
  assertMatch(stderr, /no attempt was used/);
  assertEquals(box.files("gallows-results"), []);
});

sandboxTest("a dropped connection or Ctrl-C stops the solver", async (box) => {
  for (
    const [expected, message] of [[3, /connection to the server was lost/], [130, /Interrupted/]]
  ) {
    const server = await serve(box, ["-c0"]);
    const client = box.start(["connect", server.host, "--", ...fake("stubborn-hang")]);
    await until(() => box.files().includes("hanging"));
    if (expected === 3) await server.stop("SIGKILL");
    else client.child.kill("SIGINT");
    const { code, stderr } = await client.finished;
    assertEquals(code, expected);
    assertMatch(stderr, message);
    await until(() =>
      !box.files().some((name) => name.endsWith(".pid") && isAlive(parseInt(name)))
    );
    Deno.removeSync(box.path("hanging"));
  }
}, UNIX);

sandboxTest("a refusal is explained, and never repeats the token", async (box) => {
  box.write("players.txt", "Ann,s3cret/&=ä\n");
  const server = await serve(box, ["--players=players.txt", "--attempts=1"]);
  const play = (args, env = {}) =>
    box.run(["connect", server.host, ...args, "builtin:frequency"], { env });
  assertRefused(await play([]), /needs a token/);
  const wrong = await play(["--token=s3cret"]);
  assertRefused(wrong, /token is not known/);
  assertNotMatch(wrong.stderr, /s3cret/);
  assertRefused(
    await box.run(["connect", server.host, "--token=s3cret/&=ä", "no-such"]),
    /cannot launch/,
  );
  assertEquals((await play([], { GALLOWS_TOKEN: "s3cret/&=ä" })).code, 0);
  assertRefused(await play(["--token=s3cret/&=ä"]), /No attempts are left/);
  await server.stop("SIGKILL");
  assertRefused(await play([]), /cannot connect to ws:/);
  assertRefused(await box.run(["connect", "ftp://127.0.0.1", "x"]), /not a server's address/);
});
