// Runs Gallows from the outside: the executable that GALLOWS_BIN names, or else the source.
import { assert } from "@std/assert";
import { delay } from "@std/async/delay";
import { fromFileUrl, join, resolve } from "@std/path";
import { findProgram } from "../../lib/platform/process/program.ts";
import { commandLine } from "../../lib/text/shell.ts";
import { PERMISSIONS, ROOT } from "../../scripts/build.ts";

export const WINDOWS = Deno.build.os === "windows";
const executable = Deno.env.get("GALLOWS_BIN");
export const GALLOWS = executable
  ? [resolve(executable)]
  : [Deno.execPath(), "run", "--quiet", ...PERMISSIONS, join(ROOT, "main.ts")];

export const WORDS = "talo kissa päivä yö sauna järvi lumi metsä öljy ikkuna pöytä kello".split(
  " ",
);

export function fixture(name) {
  return fromFileUrl(new URL(`../fixtures/${name}`, import.meta.url));
}

/** The command of a solver that behaves as `mode` says. */
export function fake(mode, ...args) {
  return [Deno.execPath(), "run", "-A", "--no-config", fixture("fake_solver.js"), mode, ...args];
}

export function hasProgram(name) {
  return !WINDOWS && findProgram(name) !== undefined;
}

export function isAlive(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${pid}`] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}

/** Waits until `probe` gives something, and returns that. */
export async function until(probe, what = String(probe)) {
  for (let tries = 0; tries < 1500; tries++) {
    const found = await probe();
    if (found) return found;
    await delay(20);
  }
  assert(false, `Gave up waiting for ${what}`);
}

/** A folder with `words.txt` in it, to run commands in. */
export class Sandbox {
  dir = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "gallows-test-" }));
  #running = new Set();

  constructor() {
    this.write("words.txt", `${WORDS.join("\n")}\n`);
  }

  path = (name) => join(this.dir, name);
  read = (name) => Deno.readTextFileSync(this.path(name));
  json = (name) => JSON.parse(this.read(name));
  files = (folder = ".") => [...Deno.readDirSync(this.path(folder))].map((e) => e.name).sort();

  write(name, content, mode?) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(this.path(name), bytes, { mode });
  }

  /** Starts any command. Its output so far is in `stdout` and `stderr`. */
  spawn([program, ...args], { env = {}, input = undefined } = {}) {
    const child = new Deno.Command(program, {
      args,
      cwd: this.dir,
      env: { PYTHONUNBUFFERED: "", NO_COLOR: "1", LC_ALL: "C.UTF-8", LANGUAGE: "", ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const writer = child.stdin.getWriter();
    const type = (text) => writer.write(new TextEncoder().encode(text)).catch(() => {});
    const endInput = () => writer.close().catch(() => {});
    const started = { child, stdout: "", stderr: "", type, endInput, finished: undefined };
    const collect = async (name) => {
      for await (const text of child[name].pipeThrough(new TextDecoderStream())) {
        started[name] = (started[name] + text).slice(-20_000_000);
      }
    };
    if (input !== undefined) type(input).then(endInput);
    this.#running.add(started);
    started.finished = Promise.all([child.status, collect("stdout"), collect("stderr")])
      .then(async ([{ code }]) => {
        this.#running.delete(started);
        await endInput();
        return { code, stdout: started.stdout, stderr: started.stderr };
      });
    return started;
  }

  start = (args, options = {}) => this.spawn([...GALLOWS, ...args], options);
  run = (args, options = {}) => this.start(args, { input: "", ...options }).finished;

  async close() {
    for (const { child, finished } of this.#running) {
      try {
        child.kill("SIGTERM");
      } catch { /* It has just ended. */ }
      await finished;
    }
    Deno.removeSync(this.dir, { recursive: true });
  }
}

/** A test that gets a fresh sandbox. */
export function sandboxTest(name, body, { ignore = false } = {}) {
  Deno.test({ name, ignore }, async (context) => {
    const box = new Sandbox();
    try {
      await body(box, context);
    } finally {
      await box.close();
    }
  });
}

/** Asserts a refusal: exit code 2, nothing on stdout, the message, and no stack trace. */
export function assertRefused({ code, stdout, stderr }, message) {
  assert(code === 2 && stdout === "" && message.test(stderr), `exit ${code}: ${stdout}${stderr}`);
  assert(!/\n\s+at /.test(stderr), stderr);
}

/** A line for `sh`. */
export function shellLine(args) {
  return commandLine(args, "posix");
}
