import { assertEquals } from "@std/assert";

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
