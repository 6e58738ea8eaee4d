import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { assertRefused, sandboxTest } from "../../../support/gallows.ts";
import { terminalTest } from "../../../support/terminal.ts";

async function askForOwnWord(terminal) {
  for (const [screen, key] of [[/Hauptmenü/, "e"], [/\(A\)nzahl/, "w"], [/Multiplayer/, "w"]]) {
    await terminal.shows(screen);
    await terminal.type(key);
  }
  await terminal.shows(/Geheimes Wort:/);
}

terminalTest("plain gallows on a terminal plays a friend's hidden word", async (_box, open) => {
  const terminal = await open([], ["LC_ALL=de_DE.UTF-8"]);
  await askForOwnWord(terminal);
  await terminal.press("Süö", "BSpace", "Left", "ß");
  assertNotMatch(await terminal.shows(/Wort: \*\*\*\n/), /süß/i);
  await terminal.press("Enter");
  for (const [screen, line] of [[/\(A\)nzahl/, "q"], [/Hauptmenü/, "s"], [/\n {2}_ _ _\n/, "Ü"]]) {
    await terminal.shows(screen);
    await terminal.type(line);
  }
  await terminal.shows(/_ ü _\n\n/);
  await terminal.type("12");
  await terminal.shows(/Unerwartete Eingabe/);
  assertMatch(await terminal.screen("-e"), /38;5;208m\S*Unerwartete/);
  await terminal.type("süß");
  await terminal.shows(/GEWONNEN/);
  await terminal.type("n");
  await terminal.shows(/exit 0, restored/);
});

terminalTest("leaving restores the terminal, during hidden entry too", async (box, open) => {
  for (
    const [hidden, how, code] of [
      [true, "C-c", 130],
      [true, "C-d", 0],
      [true, "SIGTERM", 130],
      [false, "C-c", 130],
      [false, "C-d", 0],
    ]
  ) {
    const terminal = await open(["play", "--lang=de"]);
    await (hidden ? askForOwnWord(terminal) : terminal.shows(/Deine Wahl/));
    if (how === "SIGTERM") Deno.kill(Number(box.read("pid")), how);
    else await terminal.press(how);
    await terminal.shows(new RegExp(`exit ${code}, restored`));
  }
});

terminalTest(
  "NO_COLOR is respected, and a warning about the list stays in sight",
  async (box, open) => {
    box.write("list.txt", "My words\ntalo\n");
    const terminal = await open(["play", "list.txt"], ["NO_COLOR=1"]);
    assertMatch(await terminal.shows(/Your choice/), /skipped "My words"/);
    assertEquals((await terminal.screen("-e")).includes("\x1b["), false);
  },
);

terminalTest("an Enter that is still held does not skip the ending", async (box, open) => {
  box.write("one.txt", "talo\n");
  const terminal = await open(["play", "one.txt", "--lang=en"]);
  await terminal.shows(/Your choice/);
  await terminal.press("p", "Enter", "talo", "Enter", "Enter", "Enter", "Enter", "n", "Enter");
  await terminal.shows(/You WON[^]*exit 0, restored/);
});

terminalTest("the referee guides a person who plays on the terminal", async (_box, open) => {
  const terminal = await open(["words.txt", "--word=yö", "--timeout=0.001"]);
  await terminal.shows(/Type your name/);
  await terminal.type("me");
  await terminal.shows(/\.\.\nEach dot is a letter/);
  await terminal.type("yö");
  await terminal.shows(/Score: 11000\nexit 0, restored/);
});

sandboxTest("piped input plays the same game, with no colour and no clearing", async (box) => {
  box.write("one.txt", "Päivä\n");
  const input = "p\r\nÄ\r\nx\r\nz\r\nk\r\npäivä";
  const { code, stdout } = await box.run(["play", "one.txt", "--attempts=2"], {
    input,
    env: { NO_COLOR: "", LC_ALL: "fi_FI.UTF-8" },
  });
  assertEquals([code, stdout.includes("\x1b")], [0, false]);
  assertMatch(stdout, /_ ä _ _ ä[^]*HÄVISIT.*\nSana oli: Päivä[^]*VOITIT/);
});

sandboxTest("bad options for play are refused", async (box) => {
  box.write("digits.txt", "123\n");
  assertRefused(await box.run(["play", "--lang=sv"]), /one of de, en, fi/);
  assertRefused(await box.run(["play", "--attempts=26"]), /from 0 to 25/);
  assertRefused(await box.run(["play", "digits.txt"]), /has no words/);
  assertRefused(await box.run(["play", "--level=brutal"]), /mixed, easy, normal, hard, evil/);
  assertRefused(await box.run(["play", "--topic=Tiere"]), /one of "All words", "Animals"/);
  assertRefused(await box.run(["play", "--port=0"]), /--port needs --server/);
  assertRefused(await box.run(["play", "--picture=flower"]), /needs --html or --server/);
  assertRefused(await box.run(["play", "--column=1"]), /--column needs WORDS/);
});

sandboxTest(
  "a seed keeps the words that it gave in 1.0, and without one the topics are played",
  async (box) => {
    const wordsOf = async (...args) => {
      const { stdout } = await box.run(["play", "--attempts=0", ...args], { input: "1\nø\n\nø\n" });
      return Array.from(
        stdout.matchAll(/^(?:The word was|Das Wort war): (.*)/gm),
        (match) => match[1],
      );
    };
    assertEquals(await wordsOf("--seed=5"), ["retirement", "finals"]);
    assertEquals(await wordsOf("--seed=-7", "--lang=de"), ["klettern", "verabschieden"]);
    assertEquals(await wordsOf("--seed=1", "en"), ["monkey", "descendants"]);
    assertMatch((await box.run(["play"], { input: "p\n" })).stdout, /, Word 1 of \d+\n[^]*Clue: /);
  },
);

sandboxTest("what is odd or wrong in a list is said in the player's language", async (box) => {
  box.write("latin1.txt", Uint8Array.from("päivä\ntalo\n", (letter) => letter.charCodeAt(0)));
  box.write("empty.txt", "");
  const play = (...args) => box.run(["play", ...args]);
  assertMatch(
    (await play("latin1.txt", "--lang=de")).stderr,
    /^gallows: Warnung: .*nicht in UTF-8/,
  );
  assertMatch((await play("latin1.txt", "--lang=fi")).stderr, /^gallows: varoitus: .*ei ole UTF-8/);
  assertRefused(await play("empty.txt", "--lang=de"), /enthält keine Wörter/);
  assertRefused(await play("none.txt", "--lang=fi"), /Sanalistaa "none.txt" ei ole/);
});

sandboxTest(
  "--topic takes a number for a topic's name before its place in the menu",
  async (box) => {
    box.write(
      "lessons.csv",
      "word,clue,topic\ncat,Katze,1\ndog,Hund,2\nowl,Eule,Extra\nbee,Biene,Extra\n",
    );
    const { stdout } = await box.run(["play", "lessons.csv", "--topic=2"], { input: "p\n" });
    assertMatch(stdout, /Clue: Hund/);
  },
);
