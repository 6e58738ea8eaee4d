import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { parsePlayers } from "../../../../lib/features/contest/roster/players.ts";
import {
  assertRefused,
  GALLOWS,
  sandboxTest,
  shellLine,
  until,
  WINDOWS,
} from "../../../support/gallows.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { workbookOf } from "../../../support/workbooks.ts";

const CLASS = "\ufeffKlasse 9b\r\n\r\nNachname;Vorname;E-Mail\r\nBeispiel;Jörg;j@example.org\r\n" +
  "Beispiel;Jörg;j2@example.org\r\n<i>Vzorová;Šárka;s@example.org\r\n";
const NAMES = ["Jörg Beispiel", "Jörg Beispiel (2)", "Šárka <i>Vzorová"];
const ADDRESS = ["--address", "lab.example"];

const listedIn = (text) => parsePlayers(text, "f").listed.map(({ name, token }) => [name, token]);
const commandsOn = (html) =>
  [...html.matchAll(/<code[^>]*>(.*?)<\/code>/g)].map(([, inner]) => inner.replace(/<[^>]*>/g, ""));

sandboxTest("a class list becomes a players file, and a slip's command plays", async (box) => {
  box.write("class.csv", CLASS);
  const serve = (file) => ["words.txt", "--server", "--port", "0", "--players", file];
  assertRefused(
    await box.run(serve("class.csv")),
    /no token column.*\n.*gallows roster class\.csv/,
  );

  const { stdout } = await box.run(["roster", "class.csv"]);
  assertMatch(
    stdout,
    /^name,token,Nachname,Vorname,E-Mail\r\nJörg Beispiel,[a-z][\w-]{18},Beispiel,/,
  );
  assertEquals(listedIn(stdout).map(([name]) => name), NAMES);
  box.write("players.csv", stdout);
  const server = box.start(serve("players.csv"));
  const [address] = await until(() =>
    /(?<=listening on http:\/\/)127\.0\.0\.1:\d+/.exec(server.stderr)
  );

  const again = await box.run(["roster", "players.csv", "--slips", "s.html", "--address", address]);
  assertEquals(again.stdout, stdout);
  const page = box.read("s.html");
  assertMatch(page, /Beispiel \(2\)\s*<\/h2>\s*<bdi>\s*j2@example\.org/);
  assertNotMatch(page, /<i>/);
  const typed = commandsOn(page)[1].replace("solver.py", "builtin:frequency").split(" ");
  assertEquals((await box.run(typed.slice(1))).code, 0);
  await until(() => server.stderr.includes("Jörg Beispiel (2)"));
});

sandboxTest("a roster is updated in its place, with its tokens and its notes", async (box) => {
  box.write("class.csv", CLASS);
  const update = () => box.run(["roster", "class.csv", "--csv", "./class.csv"]);
  assertMatch((await update()).stderr, /3 players, 3 new tokens/);
  const first = box.read("class.csv");
  assertStringIncludes(first, "# Klasse 9b");
  box.write("class.csv", `\ufeff${first}Päivi Uusi\r\n`);
  assertMatch((await update()).stderr, /4 players, 1 new token/);
  const second = listedIn(box.read("class.csv"));
  assertEquals([second.slice(0, 3), second[3][0]], [listedIn(first), "Päivi Uusi"]);
  assertStringIncludes(box.read("class.csv"), "# Klasse 9b");
});

sandboxTest("roster overwrites neither tokens nor a file that is not its own", async (box) => {
  box.write("class.csv", CLASS);
  box.write("players.csv", "Ann,k7w2m9xq\n");
  for (
    const [options, message] of [
      [["--csv", "players.csv"], /exists already.*add the new players/],
      [["--slips", "class.csv", ...ADDRESS], /"class.csv" is also this command's input/],
      [["--slips", "x", "--csv", "x", ...ADDRESS], /also the target of --csv/],
      [["--slips", "s.html", "--address", "0.0.0.0"], /players cannot connect/],
      [ADDRESS, /goes with --slips/],
    ]
  ) assertRefused(await box.run(["roster", "class.csv", ...options]), message);
  assertEquals(box.files(), ["class.csv", "players.csv", "words.txt"]);
  assertEquals(box.read("players.csv"), "Ann,k7w2m9xq\n");
});

sandboxTest("a roster that the shell has emptied comes back from its slips", async (box) => {
  box.write("class.csv", CLASS);
  const shell = (line) => box.spawn(["sh", "-c", `${shellLine(GALLOWS)} ${line}`]).finished;
  const slips = "--slips s.html --address https://school.example/contest";
  await shell(`roster class.csv ${slips} > p.csv`);
  const saved = listedIn(box.read("p.csv"));
  assertMatch(
    commandsOn(box.read("s.html"))[0],
    /^gallows connect wss:\/\/school\.example\/contest\/ --token /,
  );

  assertRefused(await shell("roster p.csv >> p.csv"), /added to the end/);
  const emptied = await shell(`roster p.csv ${slips} > p.csv`);
  assertRefused(emptied, /the shell emptied it.* gallows roster s\.html --csv p\.csv\n/);
  await shell("roster s.html --csv p.csv");
  assertEquals(listedIn(box.read("p.csv")), saved);
}, { ignore: WINDOWS });

sandboxTest("a workbook is a class list, but no players file", async (box) => {
  box.write("class.xlsx", workbookOf({ A: [["Soyad", "Ad"], ["Kaya", "Ece"]], B: [["Can Ak"]] }));
  const { stdout, stderr } = await box.run(["roster", "class.xlsx", "--name-column", "Ad+Soyad"]);
  assertEquals(listedIn(stdout).map(([name]) => name), ["Ece Kaya"]);
  assertMatch(stderr, /only "A" is read[^]*from column Ad\+Soyad.*\n {2}Ece Kaya\n/);
  assertRefused(
    await box.run(["roster", "class.xlsx", "--csv", "class.xlsx"]),
    /cannot write an Excel workbook/,
  );
  assertRefused(
    await box.run(["words.txt", "--server", "--port", "0", "--players", "class.xlsx"]),
    /workbook.*must be text.*CSV/,
  );
});

terminalTest("the advice to save a roster keeps the address", async (box, open) => {
  box.write("class.csv", CLASS);
  const terminal = await open(["roster", "class.csv", "--slips", "s.html", ...ADDRESS]);
  await terminal.shows(/exit 0/);
  assertStringIncludes(
    await terminal.screen("-J"),
    "--csv players.csv --slips s.html --address lab.example",
  );
});
