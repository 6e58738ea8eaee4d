import { assertEquals, assertGreater } from "@std/assert";
import { join } from "@std/path";
import { ROOT } from "../scripts/build.ts";

const MAY_IMPORT = {
  game: [],
  referee: ["game"],
  solver: ["game", "referee"],
  report: ["game"],
  play: ["game", "solver"],
  io: ["game", "referee"],
  server: ["game", "referee", "report", "io"],
  cli: ["game", "referee", "solver", "report", "play", "io", "server"],
};
const PURE = ["game", "referee", "solver", "report", "play"];
const IMPURE =
  /\b(?:Deno\.|console\.|Date\b|performance\.|set(?:Timeout|Interval)|Math\.random|crypto\.)|@std\/random/;

function sourcesIn(folder) {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    if (isDirectory) return sourcesIn(path);
    const code = Deno.readTextFileSync(path).replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
    return name.endsWith(".ts") ? [{ path, code }] : [];
  });
}

Deno.test("folders import only downwards, and the core has no I/O, clock or chance", () => {
  const breaches = [];
  let imports = 0;
  for (const { name: folder } of Deno.readDirSync(join(ROOT, "lib"))) {
    for (const { path, code } of sourcesIn(join(ROOT, "lib", folder))) {
      for (const [, target] of code.matchAll(/from "(?:\.\.\/)+(\w+)\//g)) {
        imports++;
        const allowed = !(target in MAY_IMPORT) || MAY_IMPORT[folder].includes(target);
        if (!allowed) breaches.push(`${path} imports ${target}`);
      }
      const impurity = PURE.includes(folder) && IMPURE.exec(code);
      if (impurity) breaches.push(`${path} uses ${impurity[0]}`);
    }
  }
  assertEquals(breaches, []);
  assertGreater(imports, 50);
});
