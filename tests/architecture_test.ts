import { assert, assertEquals, assertGreater } from "@std/assert";
import { dirname, join, resolve } from "@std/path";
import { ROOT } from "../scripts/build.ts";

const LIB = join(ROOT, "lib");
const RUN = ["text", "rules", "words", "run"];

/** What each folder may import, as docs/architecture.md has it. */
const MAY_IMPORT = {
  text: [],
  rules: ["text"],
  words: ["text"],
  i18n: ["text", "words"],
  run: RUN,
  protocol: RUN,
  solver: [...RUN, "protocol"],
  report: [...RUN, "i18n"],
  play: ["text", "rules", "words", "i18n", "solver"],
  contest: RUN,
  marking: [...RUN, "contest"],
  platform: ["text"],
  storage: [...RUN, "i18n", "play", "contest", "marking", "platform"],
  analysis: [...RUN, "solver", "contest", "platform"],
  runner: [...RUN, "protocol", "solver", "platform", "storage", "analysis"],
  web: [...RUN, "i18n", "protocol", "solver", "play", "report", "platform"],
  server: [
    ...RUN,
    "i18n",
    "protocol",
    "report",
    "play",
    "contest",
    "platform",
    "storage",
    "analysis",
    "runner",
    "web",
  ],
  cli: Array.from(Deno.readDirSync(LIB), ({ name }) => name),
};
/** Reports and pages show results, so they may name the types of those too. */
const MAY_IMPORT_TYPES = { report: ["solver", "contest", "marking"], web: ["solver", "contest"] };

const PURE = [...RUN, "i18n", "protocol", "solver", "report", "play", "contest", "marking"];
const IMPURE =
  /\b(?:Deno\.|console\.|Date\.now|new Date\(\)|performance\.|set(?:Timeout|Interval)|Math\.random|crypto\.)|@std\/random/;
const PRINTS = /console\.|terminal\/terminal\.ts/;
const DIFFERS_BY_SYSTEM = /Deno\.(?:version|build|internal)\b|\bWINDOWS\b/;

function sourcesIn(folder) {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    // The starters are users' programs, which Gallows only writes out.
    if (isDirectory) return name === "starters" ? [] : sourcesIn(path);
    const code = Deno.readTextFileSync(path).replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
    return /\.tsx?$/.test(name) ? [{ path, folder: folderOf(path), code }] : [];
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

Deno.test("only the commands see the arguments", () => {
  assertEquals(pathsWith(/\bArguments\b/, (folder) => folder !== "cli"), []);
  assertGreater(pathsWith(/\bArguments\b/, (folder) => folder === "cli").length, 0);
});

Deno.test("no files import each other in a circle", () => {
  const importsOf = new Map(SOURCES.map(({ path, code }) => [
    path,
    Array.from(code.matchAll(/from "(\.[^"]*\.tsx?)";/g), ([, to]) => resolve(dirname(path), to)),
  ]));
  const cleared = new Set();
  const visit = (path, trail) => {
    assert(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" imports "));
    if (cleared.has(path)) return;
    for (const next of importsOf.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  };
  for (const { path } of SOURCES) visit(path, []);
  assertGreater([...importsOf.values()].flat().length, 200);
});

Deno.test("each type's name has one meaning", () => {
  const names = SOURCES.flatMap(({ code }) =>
    Array.from(code.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm), ([, name]) => name)
  );
  assertEquals(names.filter((name, at) => names.indexOf(name) < at), []);
  assertGreater(names.length, 200);
});
