import { assertEquals, assertGreater } from "@std/assert";
import { dirname, join, resolve } from "@std/path";
import { ROOT } from "../scripts/build.ts";

const LIB = join(ROOT, "lib");
const RUN = ["text", "rules", "words", "run"];

/** What each folder may import, as docs/architecture.md has it. */
const MAY_IMPORT = {
  text: [],
  rules: ["text"],
  words: ["text"],
  run: RUN,
  protocol: RUN,
  solver: [...RUN, "protocol"],
  report: RUN,
  play: ["text", "rules", "words", "solver"],
  contest: RUN,
  platform: ["text"],
  storage: [...RUN, "platform"],
  runner: [...RUN, "protocol", "solver", "platform"],
  web: [...RUN, "play", "report"],
  server: [...RUN, "protocol", "report", "contest", "platform", "storage", "runner", "web"],
  cli: Array.from(Deno.readDirSync(LIB), ({ name }) => name),
};
/** Reports and pages show results, so they may name the types of those too. */
const MAY_IMPORT_TYPES = { report: ["solver", "contest"], web: ["solver", "contest"] };

const PURE = [...RUN, "protocol", "solver", "report", "play", "contest"];
const IMPURE =
  /\b(?:Deno\.|console\.|Date\.now|new Date\(\)|performance\.|set(?:Timeout|Interval)|Math\.random|crypto\.)|@std\/random/;
const PRINTS = /console\.|terminal\/terminal\.ts/;
const DIFFERS_BY_SYSTEM = /Deno\.(?:version|build|internal)\b/;

function sourcesIn(folder) {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    // The starters are users' programs, which Gallows only writes out.
    if (isDirectory) return name === "starters" ? [] : sourcesIn(path);
    const code = Deno.readTextFileSync(path).replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
    return name.endsWith(".ts") ? [{ path, folder: folderOf(path), code }] : [];
  });
}

function folderOf(path) {
  return path.startsWith(LIB) ? path.slice(LIB.length + 1).split(/[\\/]/)[0] : undefined;
}

const SOURCES = sourcesIn(LIB);

function pathsWith(pattern, isChecked) {
  return SOURCES.filter(({ folder, code }) => isChecked(folder) && pattern.test(code))
    .map(({ path }) => path);
}

Deno.test("folders import only downwards", () => {
  const imports = SOURCES.flatMap(({ path, folder, code }) =>
    Array.from(
      code.matchAll(/(?:^(?:im|ex)port (type )?[^;]*?from |import\()"(\.[^"]*)"/gm),
      (match) => {
        const target = folderOf(resolve(dirname(path), match[2]));
        const isType = match[1] || match[2].endsWith("/review/results.ts");
        const types = isType && MAY_IMPORT_TYPES[folder] || [];
        const allowed = [undefined, folder, ...MAY_IMPORT[folder], ...types].includes(target);
        return allowed ? "" : `${path} imports ${target}`;
      },
    )
  );
  assertEquals(imports.filter(Boolean), []);
  assertGreater(imports.length, 200);
});

Deno.test("the core has no I/O, clock or chance", () => {
  assertEquals(pathsWith(IMPURE, (folder) => PURE.includes(folder)), []);
  assertGreater(pathsWith(IMPURE, (folder) => folder === "platform").length, 0);
});

Deno.test("only the commands print", () => {
  assertEquals(pathsWith(PRINTS, (folder) => folder !== "cli" && folder !== "platform"), []);
  assertGreater(pathsWith(PRINTS, (folder) => folder === "cli").length, 0);
});

Deno.test("only platform/ asks which Deno or which system this is", () => {
  assertEquals(pathsWith(DIFFERS_BY_SYSTEM, (folder) => folder !== "platform"), []);
  assertGreater(pathsWith(DIFFERS_BY_SYSTEM, (folder) => folder === "platform").length, 0);
});
