import { assertEquals } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { shellProgram } from "../../../lib/platform/process/program.ts";
import { commandLine, quoteArgument } from "../../../lib/text/shell.ts";
import { WINDOWS } from "../../support/gallows.ts";

Deno.test("each shell gets its own quoting", () => {
  const args = ["./a", "yö", "it's $x", "", "A&B", "50% of %PATH%", 'say "hi"', "C:\\my dir\\"];
  assertEquals(args.map((arg) => quoteArgument(arg, "posix")).slice(0, 5), [
    "./a",
    "yö",
    "'it'\\''s $x'",
    "''",
    "'A&B'",
  ]);
  assertEquals(args.map((arg) => quoteArgument(arg, "cmd")).slice(3), [
    '""',
    '"A&B"',
    '"50%%cd:~,% of %%cd:~,%PATH%%cd:~,%"',
    '"say ""hi"""',
    '"C:\\my dir\\\\"',
  ]);
  assertEquals(commandLine(["ws://a:1", "A&B", "$x"], "any"), `ws://a:1 "A&B" '$x'`);
});

Deno.test("this system's shell gives back the arguments that were quoted for it", async () => {
  const random = new Random(18n);
  const marks = [..."a ä\"'\\%&|<>^$`*;()", "%PATH%"];
  const args = Array.from({ length: 60 }, () => random.sample(marks, 4).join(""));
  const echo = [Deno.execPath(), "eval", "console.log(JSON.stringify(Deno.args))"];
  for (const shell of WINDOWS ? ["cmd"] : ["posix", "any"]) {
    const { command: [program, ...rest], rawArguments } = shellProgram(
      commandLine([...echo, ...args], shell),
    );
    const { stdout } = await new Deno.Command(program, {
      args: rest,
      windowsRawArguments: rawArguments,
    }).output();
    assertEquals(JSON.parse(new TextDecoder().decode(stdout)), args);
  }
});
