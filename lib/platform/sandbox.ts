// Runs other people's code under bubblewrap, where it sees the system's programs and little else.
import { dirname, join, resolve } from "@std/path";
import { quote } from "../text/text.ts";
import { UserError } from "../text/user_error.ts";
import { statOf } from "./files.ts";
import { isWithin } from "./folders.ts";
import { findProgram, type Program } from "./process/program.ts";
import { scratchPath } from "./scratch.ts";
import { selfCommand } from "./system.ts";

/** The parts of the system that compilers and interpreters need. */
const SYSTEM_FOLDER = /^(?:usr|s?bin|lib.*|opt|nix)$/;
const SYSTEM_SETTINGS = /^(?:alternatives|ld\.so\..*|java.*|python.*|localtime|passwd|group|ssl)$/;
const MIB = 1024 * 1024;
/** No file that a hand-in writes may be larger. */
const MAX_FILE_MIB = 1024;
const TMP_MIB = 512;

/** What a sandbox keeps from the programs in it. */
export interface SandboxLimits {
  /** Files and folders that must stay out of sight, even if they are among the system's. */
  hidden: readonly string[];
  /** For each process. */
  memoryMib: number;
}

function pathsIn(folder: string, wanted: RegExp): string[] {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name)
    .filter((name) => wanted.test(name)).map((name) => join(folder, name)).filter(statOf);
}

function realPaths(paths: readonly string[]): string[] {
  return paths.filter(statOf).map((path) => Deno.realPathSync(path));
}

function unavailable(cause: string): UserError {
  return new UserError(`--sandbox cannot be used, as ${cause}. Nothing was run.`);
}

/** Isolates programs. Each program gets its own sandbox with these settings. */
export class Sandbox {
  /** The real paths of all that is kept out of sight. */
  readonly hidden: readonly string[];
  readonly #bubblewrap: string;
  readonly #memoryMib: number;
  readonly #visible: readonly string[];
  /** The hidden paths that are inside visible folders. */
  readonly #covered: readonly string[];
  readonly #mounts: readonly string[];

  /**
   * Refuses if there can be no sandbox here. From now on, this program's PATH has only what can be
   * seen from inside, so that no tool is chosen from the home folder.
   */
  constructor({ hidden, memoryMib }: SandboxLimits) {
    const bubblewrap = Deno.build.os === "linux" && findProgram("bwrap");
    if (!bubblewrap) {
      throw unavailable(
        "it needs Linux with bubblewrap 0.7 or later (apt install bubblewrap), on PATH as bwrap",
      );
    }
    this.#bubblewrap = resolve(bubblewrap);
    this.#memoryMib = memoryMib;
    const system = [...pathsIn("/", SYSTEM_FOLDER), ...pathsIn("/etc", SYSTEM_SETTINGS)];
    this.#visible = realPaths(system);
    // An executable of Gallows has the built-in lists in it.
    const self = selfCommand().length === 1 ? selfCommand() : [];
    this.hidden = realPaths([...hidden, ...self]);
    const homes = realPaths([Deno.env.get("HOME") ?? "", ".", dirname(scratchPath())]);
    const secret = [...this.hidden, ...homes.filter((home) => !isWithin("/usr/bin", home))]
      .filter((path) => this.#visible.some((folder) => isWithin(path, folder)));
    this.#covered = [...new Set(secret)]
      .filter((path) => !secret.some((other) => other !== path && isWithin(path, other)));
    const tools = (Deno.env.get("PATH") ?? "").split(":")
      .filter((folder) => SYSTEM_FOLDER.test(folder.split("/")[1] ?? "") && this.#shows(folder));
    Deno.env.set("PATH", [...new Set([...tools, "/usr/bin", "/bin"])].join(":"));
    this.#mounts = [
      ...system.flatMap((path) =>
        Deno.lstatSync(path).isSymlink && dirname(path) === "/"
          ? ["--symlink", Deno.readLinkSync(path), path]
          : ["--ro-bind", path, path]
      ),
      ...this.#covered.flatMap((path) =>
        statOf(path)!.isDirectory ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]
      ),
    ];
    this.#check();
  }

  /** The program, confined. It may write in `folders`, and in a `/tmp` of its own. */
  confine({ command, cwd, env }: Program, folders: readonly string[]): Program {
    const limits = [`--data=${this.#memoryMib * MIB}`, `--fsize=${MAX_FILE_MIB * MIB}`, "--core=0"];
    return {
      command: [
        ...[this.#bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
        ...this.#mounts,
        ...["--proc", "/proc", "--dev", "/dev"],
        ...["/tmp", "/dev/shm"].flatMap((path) => ["--size", `${TMP_MIB * MIB}`, "--tmpfs", path]),
        ...folders.flatMap((folder) => ["--bind", folder, folder]),
        // What is written in these would be kept in memory, without a limit.
        ...["--remount-ro", "/dev", "--remount-ro", "/"],
        ...["--chdir", cwd ?? folders[0], "--", "prlimit", ...limits, "--", ...command],
      ],
      env: {
        PATH: Deno.env.get("PATH")!,
        HOME: "/tmp",
        LANG: "C.UTF-8",
        // Java would take its share of the whole machine's memory.
        ...command[0].startsWith("java") && { JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${this.#memoryMib}m` },
        ...env,
      },
      clearEnv: true,
    };
  }

  /** Removes the links under `folders` that would lead this program to what a hand-in may not see. */
  removeEscapingLinks(folders: readonly string[]): void {
    const isOwn = (link: string): boolean =>
      realPaths([link]).some((target) => folders.some((folder) => isWithin(target, folder)));
    const unread = [...folders];
    for (const folder of unread) {
      for (const { name, isDirectory, isSymlink } of [...Deno.readDirSync(folder)]) {
        const path = join(folder, name);
        if (isDirectory) unread.push(path);
        else if (isSymlink && !isOwn(path) && !this.#shows(path)) Deno.removeSync(path);
      }
    }
  }

  /** Whether what is at `path` can be seen from inside. */
  #shows(path: string): boolean {
    const isIn = (folders: readonly string[]): boolean =>
      realPaths([path]).some((real) => folders.some((folder) => isWithin(real, folder)));
    return isIn(this.#visible) && !isIn(this.#covered);
  }

  /** Containers and some distributions forbid the namespaces that bubblewrap needs. */
  #check(): void {
    const { command: [program, ...args], env } = this.confine({ command: ["true"], cwd: "/" }, []);
    const { success, stderr } = new Deno.Command(program, { args, env, clearEnv: true })
      .outputSync();
    if (success) return;
    const [cause] = new TextDecoder().decode(stderr).split("\n");
    throw unavailable(`bubblewrap does not work here: ${quote(cause, 200)}`);
  }
}
