import { assert, assertEquals, assertGreater } from "@std/assert";
import { dirname, join, relative } from "@std/path";
import { ROOT } from "../scripts/build.ts";

const LIB = join(ROOT, "lib");

/** The shared folders. Each may import only those before it, and every feature may import them all. */
const SHARED = ["text", "core", "platform", "lists", "solver", "runner", "cli", "site"];

/** The other features that each feature may import, as docs/architecture.md has it. */
const FEATURES = {
  credits: [],
  game: [],
  review: [],
  list_tools: [],
  compare: ["review"],
  marking: ["review", "compare"],
  referee: ["review", "marking"],
  playground: ["credits", "game", "review"],
  contest: ["review", "marking", "referee", "playground"],
  lesson: ["game", "contest"],
};

/** The files that read the arguments and print. */
const COMMANDS = /^cli\/|^features\/(?:commands\.ts|.*\/cli\/|.*command\.ts)/;
/** The files that may do I/O. All others are logic. */
const WITH_IO = [
  COMMANDS,
  /^(?:platform|runner|site)\/|^lists\/(?:store|user_files)\.ts|^features\/services\.ts/,
  /^features\/\w+\/(?:routes\.ts|store\.ts|(?:store|server|client|runner|threads|pages)\/)/,
];
const IMPURE =
  /\b(?:Deno\.|console\.|Date\.now|new Date\(\)|performance\.|set(?:Timeout|Interval)|Math\.random|crypto\.)|@std\/random/;
const PRINTS = /console\.|terminal\/terminal\.ts/;
const DIFFERS_BY_SYSTEM = /Deno\.(?:version|build|internal)\b|\bWINDOWS\b/;
const IMPORT = /(?:^(?:im|ex)port (type )?[^;]*?from |import\()"(\.[^"]*)"/gm;

/** A path from `lib/`, with forward slashes. */
const inLib = (path) => relative(LIB, path).replaceAll("\\", "/");
const isLogic = (path) => !WITH_IO.some((pattern) => pattern.test(path));

function sourcesIn(folder) {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    // The starters are users' programs, which Gallows only writes out.
    if (isDirectory) return name === "starters" ? [] : sourcesIn(path);
    if (!/\.tsx?$/.test(name)) return [];
    const code = Deno.readTextFileSync(path).replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
    const imports = Array.from(code.matchAll(IMPORT), ([text, isType, target]) => ({
      from: inLib(path),
      to: inLib(join(dirname(path), target)),
      isType: !!isType,
      isLazy: text.startsWith("import("),
    }));
    return [{ path: inLib(path), code, imports: imports.filter(({ to }) => !to.startsWith("..")) }];
  });
}

const SOURCES = sourcesIn(LIB);
const IMPORTS = SOURCES.flatMap(({ imports }) => imports);

/** Asserts that `pattern` is found, and only in the files that are allowed it. */
function assertOnlyIn(pattern, isAllowed) {
  const paths = SOURCES.filter(({ code }) => pattern.test(code)).map(({ path }) => path);
  assertEquals(paths.filter((path) => !isAllowed(path)), []);
  assertGreater(paths.length, 0);
}

function mayImport(from, to) {
  const [[folder, feature], [targetFolder, targetFeature]] = [from.split("/"), to.split("/")];
  if (targetFolder !== "features") {
    return folder === "features" || SHARED.indexOf(targetFolder) <= SHARED.indexOf(folder);
  }
  // The two files in features/ itself list every feature's commands and services.
  return folder === "features" &&
    (feature.endsWith(".ts") || [feature, ...FEATURES[feature]].includes(targetFeature));
}

Deno.test("shared folders import no feature, and all imports go in one direction", () => {
  const folders = Array.from(Deno.readDirSync(LIB), ({ name }) => name);
  assertEquals(folders.sort(), [...SHARED, "features"].sort());
  assertEquals(IMPORTS.filter(({ from, to }) => !mayImport(from, to)), []);
  assertGreater(IMPORTS.length, 200);
  const order = Object.keys(FEATURES);
  for (const [name, others] of Object.entries(FEATURES)) {
    assert(others.every((other) => order.indexOf(other) < order.indexOf(name)), name);
  }
});

Deno.test("logic has no I/O, clock or unseeded randomness, and imports none", () => {
  assertOnlyIn(IMPURE, (path) => !isLogic(path));
  const ofLogic = IMPORTS.filter(({ from, isType }) => isLogic(from) && !isType);
  assertEquals(ofLogic.filter(({ to }) => !isLogic(to)), []);
  assertGreater(ofLogic.length, 200);
});

Deno.test("only the commands print", () => {
  assertOnlyIn(PRINTS, (path) => COMMANDS.test(path) || path.startsWith("platform/"));
});

Deno.test("only the commands see the arguments", () => {
  assertOnlyIn(/\bArguments\b/, (path) => COMMANDS.test(path));
});

Deno.test("only platform/ asks which Deno or which system this is", () => {
  assertOnlyIn(DIFFERS_BY_SYSTEM, (path) => path.startsWith("platform/"));
});

Deno.test("no files import each other in a circle", () => {
  const importsOf = Map.groupBy(IMPORTS.filter(({ isLazy }) => !isLazy), ({ from }) => from);
  const cleared = new Set();
  const visit = (path, trail) => {
    assert(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" imports "));
    if (cleared.has(path)) return;
    for (const { to } of importsOf.get(path) ?? []) visit(to, [...trail, path]);
    cleared.add(path);
  };
  for (const { path } of SOURCES) visit(path, []);
  assertGreater(importsOf.size, 200);
});

Deno.test("each type's name has one meaning", () => {
  const names = SOURCES.flatMap(({ code }) =>
    Array.from(code.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm), ([, name]) => name)
  );
  assertEquals(names.filter((name, at) => names.indexOf(name) < at), []);
  assertGreater(names.length, 200);
});
