// Runs other people's code under bubblewrap, where it sees the system's programs and little else.
import { dirname, join, resolve } from "@std/path";
import { quote } from "../text/text.ts";
import { statOf } from "./files.ts";
import { isWithin, realPaths } from "./folders.ts";
import { findProgram, type Program } from "./process/program.ts";
import { scratchPath } from "./scratch.ts";

/** The parts of the system that compilers and interpreters need. */
const SYSTEM_FOLDER = /^(?:usr|s?bin|lib.*|opt|nix)$/;
const SYSTEM_SETTINGS = /^(?:alternatives|ld\.so\..*|java.*|python.*|localtime|passwd|group|ssl)$/;
const MIB = 1024 * 1024;
/** No file that a hand-in writes may be larger. */
const MAX_FILE_MIB = 1024;
const TMP_MIB = 512;

/** What a confined program may use. */
export interface Confinement {
  /** Its own folders. It starts in the first, unless it names another. */
  folders: readonly string[];
  /** For each process. */
  memoryMib: number;
}

function pathsIn(folder: string, wanted: RegExp): string[] {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name)
    .filter((name) => wanted.test(name)).map((name) => join(folder, name)).filter(statOf);
}

/** What would let bubblewrap work, judging by its error. */
function adviseOn(error: string): string {
  if (/RTM_NEWADDR|uid map/.test(error)) {
    return "On Ubuntu 24.04 and later, AppArmor stops it: install apparmor-profiles, and enable " +
      "its profile bwrap-userns-restrict";
  }
  return "It needs user namespaces. In Docker, start the container with --security-opt " +
    "seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined";
}

/** A bubblewrap that is known to work. */
export class Bubblewrap {
  readonly #program: string;
  readonly #visible: readonly string[];
  /** The hidden paths that are inside visible folders. */
  readonly #covered: readonly string[];
  readonly #mounts: readonly string[];
  /** A PATH with only what can be seen from inside. */
  readonly #toolPath: string;

  /**
   * Returns bubblewrap, or else why it cannot be used, followed by the fix. If it can, this
   * program's PATH is cut down to the sandbox's, so that no tool is chosen from the home folder.
   */
  static find(hidden: readonly string[]): Bubblewrap | string {
    if (Deno.build.os !== "linux") return "bubblewrap exists only for Linux";
    const program = findProgram("bwrap");
    if (!program) return "bubblewrap is not installed. Install it (apt install bubblewrap)";
    const bubblewrap = new Bubblewrap(resolve(program), hidden);
    const error = bubblewrap.#tryOut();
    if (error !== undefined) {
      return `bubblewrap fails here with ${quote(error, 200)}. ${adviseOn(error)}`;
    }
    Deno.env.set("PATH", bubblewrap.#toolPath);
    return bubblewrap;
  }

  private constructor(program: string, hidden: readonly string[]) {
    this.#program = program;
    const system = [...pathsIn("/", SYSTEM_FOLDER), ...pathsIn("/etc", SYSTEM_SETTINGS)];
    this.#visible = realPaths(system);
    const homes = realPaths([Deno.env.get("HOME") ?? "", ".", dirname(scratchPath())]);
    const secret = [...hidden, ...homes.filter((home) => !isWithin("/usr/bin", home))]
      .filter((path) => this.#visible.some((folder) => isWithin(path, folder)));
    this.#covered = [...new Set(secret)]
      .filter((path) => !secret.some((other) => other !== path && isWithin(path, other)));
    const tools = (Deno.env.get("PATH") ?? "").split(":")
      .filter((folder) => SYSTEM_FOLDER.test(folder.split("/")[1] ?? "") && this.shows(folder));
    this.#toolPath = [...new Set([...tools, "/usr/bin", "/bin"])].join(":");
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
  }

  /** The program, confined. It may write in its folders, and in a `/tmp` of its own. */
  confine({ command, cwd, env }: Program, { folders, memoryMib }: Confinement): Program {
    const limits = [`--data=${memoryMib * MIB}`, `--fsize=${MAX_FILE_MIB * MIB}`, "--core=0"];
    return {
      command: [
        ...[this.#program, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
        ...this.#mounts,
        ...["--proc", "/proc", "--dev", "/dev"],
        ...["/tmp", "/dev/shm"].flatMap((path) => ["--size", `${TMP_MIB * MIB}`, "--tmpfs", path]),
        ...folders.flatMap((folder) => ["--bind", folder, folder]),
        // What is written in these would be kept in memory, without a limit.
        ...["--remount-ro", "/dev", "--remount-ro", "/"],
        ...["--chdir", cwd ?? folders[0], "--", "prlimit", ...limits, "--", ...command],
      ],
      env: {
        PATH: this.#toolPath,
        HOME: "/tmp",
        LANG: "C.UTF-8",
        // Java would take its share of the whole machine's memory.
        ...command[0].startsWith("java") && { JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memoryMib}m` },
        ...env,
      },
      clearEnv: true,
    };
  }

  /** Whether what is at `path` can be seen from inside. */
  shows(path: string): boolean {
    const isIn = (folders: readonly string[]): boolean =>
      realPaths([path]).some((real) => folders.some((folder) => isWithin(real, folder)));
    return isIn(this.#visible) && !isIn(this.#covered);
  }

  /** Runs a program that does nothing, and returns the first line of the error if that fails. */
  #tryOut(): string | undefined {
    const { command: [program, ...args], env } = this
      .confine({ command: ["true"], cwd: "/" }, { folders: [], memoryMib: 64 });
    const { success, stderr } = new Deno.Command(program, { args, env, clearEnv: true })
      .outputSync();
    return success ? undefined : new TextDecoder().decode(stderr).split("\n")[0];
  }
}
