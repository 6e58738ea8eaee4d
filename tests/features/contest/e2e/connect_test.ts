import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { Dialogue } from "../../../../lib/core/protocol/dialogue.ts";
import { makeDictionary, splitReply } from "../../../../lib/core/protocol/protocol.ts";
import { HIRSIPUUTIN_RULES } from "../../../../lib/core/rules.ts";
import {
  assertRefused,
  fake,
  hasProgram,
  isAlive,
  sandboxTest,
  until,
  WINDOWS,
  WORDS,
} from "../../../support/gallows.ts";
import { serve } from "../../../support/server.ts";

const UNIX = { ignore: WINDOWS };
const SCRIPT = { dictionary: makeDictionary(WORDS), words: WORDS, rules: HIRSIPUUTIN_RULES };

const storedNames = (box) => box.files("gallows-results").filter((name) => /^\d.*json$/.test(name));

/** Like Hirsipuutin's server: a line is a message, and it has no subprotocol or even refuses one. */
function plainServer(strict, retell = (line) => line) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const asksForSubprotocol = request.headers.has("sec-websocket-protocol");
    if (!request.headers.has("upgrade") || (strict && asksForSubprotocol)) {
      return new Response("", { status: 400 });
    }
    const { socket, response } = Deno.upgradeWebSocket(request);
    const dialogue = new Dialogue(SCRIPT);
    socket.onmessage = ({ data }) => {
      for (const line of splitReply(dialogue.answer(data))) socket.send(`${retell(line)}\n`);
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
    const { host, stop } = await serve(box, terms, "fi");
    const local = await box.run(["fi", ...terms, "--", ...solver]);
    assertEquals(await box.run(["connect", `http://${host}`, "--", ...solver]), local);
    await stop();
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
  assertEquals(storedNames(box), []);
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

sandboxTest("a solver that cannot start is refused before the server is asked", async (box) => {
  let requests = 0;
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(String(++requests), { status: 404 }),
  );
  const play = (...solver) => box.run(["connect", `127.0.0.1:${server.addr.port}`, ...solver]);
  assertRefused(await play("no-such"), /cannot launch/);
  assertRefused(await play("--name=a\nb", "builtin:frequency"), /is not a name/);
  assertEquals(requests, 0);
  assertRefused(await play("builtin:frequency"), /it answered HTTP 404/);
}, UNIX);

sandboxTest("the solver is told the server's rules, and a built-in obeys them", async (box) => {
  const terms = ["-c20", "-s5", "--rules=classic", "--lives=4"];
  const { host } = await serve(box, terms, "fi");
  const local = await box.run(["fi", ...terms, "builtin:frequency"]);
  const remote = await box.run(["connect", host, "--json=run.json", "builtin:frequency"]);
  assertEquals([remote.code, remote.stdout], [0, local.stdout]);
  assertEquals(remote.stderr, `Rules: 4 lives, letters only, scored by wins\n${local.stderr}`);
  assertEquals((await box.run(["review", "fi", "run.json"])).code, 0);

  const names = ["LIVES", "LETTERS_ONLY", "SCORING"].map((name) =>
    `Deno.env.get("GALLOWS_${name}")`
  );
  const solver = [Deno.execPath(), "eval", `console.log([${names}].join())`];
  await box.run(["connect", host, "--json=run.json", "--", ...solver]);
  assertEquals(box.json("run.json").player, "4,1,wins");
});

sandboxTest("--name, -v, --json and --review", async (box) => {
  const server = await serve(box, ["-c3", "-s7"]);
  const options = ["--name= Team Pöllö ", "-v", "--json=-", "--review"];
  const { code, stdout, stderr } = await box.run([
    "connect",
    server.host,
    ...options,
    "--",
    ...fake("ok"),
  ]);
  const record = JSON.parse(stdout);
  const stored = box.json(`gallows-results/${storedNames(box)[0]}`);
  assertEquals([code, record.player, record.seed, record.format], [0, "Team Pöllö", null, 1]);
  for (const key of ["player", "list", "words", "games", "score"]) {
    assertEquals(record[key], stored[key]);
  }
  assertMatch(stderr, /^< Team Pöllö\n> \.{5}\n< a\n[^]*^Won: [^]*^Review of "Team Pöllö"/m);
});

sandboxTest("a listed name wins over --name, with a warning", async (box) => {
  box.write("players.csv", "name,token\nAnn,s3cret-of-ann\n");
  const { host } = await serve(box, ["--players=players.csv"]);
  const options = ["--token=s3cret-of-ann", "--name=Bob", "--json=run.json"];
  const { stderr } = await box.run(["connect", host, ...options, "builtin:frequency"]);
  assertMatch(stderr, /--name is not used.*"Ann"/);
  assertEquals(box.json("run.json").player, "Ann");
  assertNotMatch(box.read("run.json"), /s3cret/);
});

sandboxTest("after a fault the record has no unplayed secret, and can be compared", async (box) => {
  box.write("known.txt", "kala\nlaiva\n");
  const { host } = await serve(box, ["-c0", "-s1", "--dictionary=known.txt"]);
  const options = ["-vv", "--json=run.json", "--review"];
  const played = await box.run(["connect", host, ...options, "--", ...fake("crash")]);
  const { words, unrevealed, fault, won, lost } = box.json("run.json");
  assertEquals([played.code, words.length, unrevealed, fault.kind], [3, 1, 11, "exited"]);
  assertEquals(won + lost, 12);
  const seen = played.stdout + played.stderr + box.read("run.json");
  assertEquals(WORDS.filter((word) => seen.includes(word)), words);

  assertEquals((await box.run(["review", "words.txt", "run.json"])).code, 0);
  const compared = await box.run(["compare", "words.txt", "run.json", "builtin:frequency"]);
  assertEquals(compared.code, 3);
  assertMatch(compared.stdout, /^12 words from words.txt/);
});

sandboxTest("a server's timeout is recorded as one", async (box) => {
  const { host } = await serve(box, ["-c3", "--timeout=1"]);
  await box.run(["connect", host, "--json=run.json", "--", ...fake("hang")]);
  assertEquals(box.json("run.json").fault.kind, "timeout");
});

sandboxTest(
  "a server with no greeting gives a record too, and its own score is told",
  async (box) => {
    await using server = plainServer(false, (line) => line.replace("/4083 ", "/4500 "));
    const address = `127.0.0.1:${server.addr.port}`;
    const { stderr } = await box.run(["connect", address, "--json=run.json", "--", ...fake("ok")]);
    assertMatch(stderr, /the server scores these games differently, as 4500/);
    assertEquals((await box.run(["review", "words.txt", "run.json"])).code, 0);
  },
);

sandboxTest("what needs the list is refused before an attempt is used", async (box) => {
  const { host } = await serve(box, ["--skip-dictionary"]);
  assertRefused(await box.run(["connect", host, "builtin:frequency"]), /needs the word list/);
  assertRefused(
    await box.run(["connect", host, "--review", "--", ...fake("no-list")]),
    /--review needs the word list/,
  );
  assertEquals(storedNames(box), []);
});

sandboxTest("a source file plays as its author would run it", async (box) => {
  const { host } = await serve(box, ["-c3"]);
  await box.run(["init", "python"]);
  assertEquals((await box.run(["connect", host, "--json=run.json", "solver.py"])).code, 0);
  assertEquals(box.json("run.json").command, ["solver.py"]);
}, { ignore: !hasProgram("python3") });

sandboxTest("on a Turkish list, both sides read the guess I as ı", async (box) => {
  box.write("words.txt", "kız\nışık\nağır\nyıl\nşişe\n");
  const { host } = await serve(box, ["-c0", "-s1"]);
  const solver = fake("order", "IkzşağrylieI");
  const { stderr } = await box.run(["connect", host, "--json=run.json", "--", ...solver]);
  assertEquals([stderr, box.json("run.json").games.map(({ guesses }) => guesses[0]).join("")], [
    "",
    "ııııı",
  ]);
});
