import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { parse } from "@std/csv/parse";
import { unzipSync } from "fflate/browser";
import { sandboxTest, until } from "../../../support/gallows.ts";
import { WORKSHEET } from "../../../support/school.ts";
import { playTalo, serve } from "../../../support/server.ts";
import { workbookOf } from "../../../support/workbooks.ts";

sandboxTest("a contest's marks go into the export that its roster came from", async (box) => {
  box.write("secret-list.txt", "talo\n");
  box.write("sent.txt", "talo\nkala\n");
  box.write("export.csv", WORKSHEET);
  await box.run(["roster", "export.csv", "--csv", "players.csv"]);
  const [ann, namesake] = parse(box.read("players.csv"), { skipFirstRow: true }).map(({ token }) =>
    token
  );
  const hold = async (round, plays) => {
    const server = await serve(box, [
      "--players=players.csv",
      `--round=${round}`,
      "--dictionary=sent.txt",
    ], "secret-list.txt");
    for (const [token, misses] of plays) {
      const path = `/?token=${token}`;
      if (misses !== undefined) await playTalo(server, "x", misses, path);
      else {
        const player = await server.client(path);
        player.send("x");
        await player.hears(/\.{4}/);
        player.socket.close();
        await until(() => /disconnected/.test(server.process.stderr));
      }
    }
    await server.stop();
  };
  await hold("first", [[ann, 3], [ann, 0], [namesake]]);
  const marking = ["results", "--marks", "builtin:frequency=100"];
  const filling = [...marking, "--gradebook", "export.csv", "--csv", "up.csv"];
  const { code, stderr } = await box.run([...filling, "--feedback", "pages"]);
  assertEquals([code, parse(box.read("up.csv")).slice(1).map((row) => row[4])], [0, [
    "100",
    "0",
    "",
    "",
  ]], stderr);
  assertMatch(stderr, /absent.*"Jörg Müller" \(13\), "Cy Absent" \(14\)/);
  assertMatch(stderr, /"Upload grading worksheet", and add "up.csv"/);
  const page = box.read("pages/Ann Lee.html");
  assertMatch(page, /Round first, attempt 2 of 2, on 20\d\d-[^]*Mark<\/dt><dd><b>100</);
  assertNotMatch(page, /secret-list|sent\.txt/);
  assertMatch(box.read("pages/Ann Lee (2).html"), /disconnected/);

  box.write("export.xlsx", workbookOf({ Grades: parse(WORKSHEET) }));
  await box.run([...marking, "--gradebook", "export.xlsx", "--csv", "up2.csv"]);
  const marksIn = (file) => parse(box.read(file)).map((row) => row.slice(0, 6));
  assertEquals(marksIn("up2.csv"), marksIn("up.csv"));

  box.write("graded.csv", WORKSHEET.replace(",,100.00", ",72.50,100.00"));
  await box.run([...marking, "--gradebook=graded.csv", "--csv=up3.csv", "--feedback=graded"]);
  assertEquals(parse(box.read("up3.csv"))[1][4], "72.50");
  assertNotMatch(box.read("graded/Ann Lee.html"), /Mark<\/dt>/);

  await box.run([...filling, "--feedback", "back.zip"]);
  assertEquals(
    Object.keys(unzipSync(Deno.readFileSync(box.path("back.zip")))).map((path) =>
      path.split("_")[1]
    ),
    ["11", "12"],
  );
  await hold("second", [[ann, 5]]);
  await box.run(["results", "--marks=20000=10", "--csv=plain.csv", "--feedback=pages"]);
  assertEquals(parse(box.read("plain.csv"), { skipFirstRow: true }).map(({ mark }) => mark), [
    "5",
    "",
    "",
    "",
  ]);
  assertEquals([box.files("pages"), box.files("pages/earlier")], [["Ann Lee.html", "earlier"], [
    "Ann Lee (2).html",
    "Ann Lee.html",
  ]]);
  assertMatch(box.read("pages/earlier/Ann Lee.html"), /Round first/);

  const server = await serve(box, ["--players=players.csv", "--round=third"], "secret-list.txt");
  const player = await server.client(`/?token=${ann}`);
  player.send("x");
  await player.hears(/\.{4}/);
  const early = await box.run(["results", "--marks=1=100", "--gradebook=export.csv", "--csv=-"]);
  assertMatch(early.stderr, /no run that counts[^\n]*: "Ann Lee" \(playing\)\./);
  assertNotMatch(early.stderr, /absent.*\(11\)/);
});
