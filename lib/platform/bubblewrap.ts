// Runs other people's code under bubblewrap, where it sees the system's programs and little else.
import { dirname, join, resolve } from "@std/path";
import { quote } from "../text/text.ts";
import { statOf } from "./files.ts";
import { isWithin, realPaths } from "./folders.ts";
import { findProgram, type Program } from "./process/program.ts";
import { diskUsageOf, processesInSandbox } from "./process/usage.ts";
import { scratchPath } from "./scratch.ts";

/** The parts of the system that compilers and interpreters need. */
const SYSTEM_FOLDER = /^(?:usr|s?bin|lib.*|opt|nix)$/;
const SYSTEM_SETTINGS = /^(?:alternatives|ld\.so\..*|java.*|python.*|localtime|passwd|group|ssl)$/;
const MIB = 1024 * 1024;
/** What may be written in each folder that is in memory. */
const WRITE_MIB = 256;
/** What a step of a build may write on the disk. */
const BUILD_MIB = 1024;
/** Folders are taken to be no larger than this, even if they cannot be measured. */
const MOST_MIB = 4096;
const MAX_PROCESSES = 512;

/** Where a solver's real folders are, read-only. */
const ORIGINALS = "/.originals";
/** Takes a working directory, the folders to copy, `--`, and a command. */
const COPY_AND_RUN = `start=$1; shift
until [ "$1" = -- ]; do cp -a "${ORIGINALS}$1/." "$1" || exit 126; shift; done
shift; cd "$start" && exec "$@"`;
/**
 * Before 0.7, bubblewrap cannot limit a tmpfs, so this mounts them for it. It takes a folder, their
 * sizes, and a command.
 */
const MOUNT_AND_RUN = `at=0
for mib in $1; do
  mkdir -p "$0/$at" && mount -n -t tmpfs -o "size=\${mib}m" tmpfs "$0/$at" || exit 126
  at=$((at + 1))
done
shift; exec "$@"`;

/** What a confined program may use. */
export interface Confinement {
  /** Its own folders. It starts in the first, unless it names another. */
  folders: readonly string[];
  /** For each process. */
  memoryMib: number;
}

interface MemoryFolder {
  path: string;
  mib: number;
}

/** How a program's own folders appear in its sandbox. */
interface Layout {
  inMemory?: readonly MemoryFolder[];
  /** Bubblewrap's options for the others. */
  mounts?: readonly string[];
  cwd: string;
  /** A command that prepares them, and then runs its other arguments. */
  prefix?: readonly string[];
}

function isFolder(path: string): boolean {
  return !!statOf(path)?.isDirectory;
}

/** Before Linux 5.14, a limit on processes would count all the user's other programs too. */
function countsProcessesApart(): boolean {
  const [major, minor] = Deno.osRelease().split(".").map(Number);
  return major > 5 || major === 5 && minor >= 14;
}

/** The system's own limit does not apply to root, so the processes are also counted. */
function findProcessExcess(pid: number): Promise<string | undefined> {
  const isOver = processesInSandbox(pid) > MAX_PROCESSES;
  return Promise.resolve(isOver ? `it started over ${MAX_PROCESSES} processes` : undefined);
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
  readonly #hasSizeOption: boolean;
  #mountPoint: string | undefined;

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
    const help = new Deno.Command(program, { args: ["--help"] }).outputSync().stdout;
    this.#hasSizeOption = new TextDecoder().decode(help).includes("--size");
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
        isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]
      ),
    ];
  }

  /**
   * A solver, confined. It gets a copy of its folders in memory, so nothing that it writes reaches
   * the disk or a later run.
   */
  async confineSolver(program: Program, confinement: Confinement): Promise<Program> {
    const { folders } = confinement;
    const ownMib = Math.ceil(await diskUsageOf(folders) / 1024);
    const inMemory = folders.map((path) => ({ path, mib: Math.min(ownMib, MOST_MIB) + WRITE_MIB }));
    const mounts = folders.flatMap((folder) => ["--ro-bind", folder, ORIGINALS + folder]);
    const copying = ["sh", "-c", COPY_AND_RUN, "sh", program.cwd ?? folders[0], ...folders, "--"];
    return this.#confine(program, confinement, { inMemory, mounts, cwd: "/", prefix: copying });
  }

  /** A step of a build, confined. What it writes must last, so its folders are the real ones. */
  async confineBuild(program: Program, confinement: Confinement): Promise<Program> {
    const { folders } = confinement;
    const mounts = folders.flatMap((folder) => ["--bind", folder, folder]);
    const confined = this.#confine(program, confinement, {
      mounts,
      cwd: program.cwd ?? folders[0],
    });
    const mostKib = Math.min(await diskUsageOf(folders), MOST_MIB * 1024) + BUILD_MIB * 1024;
    const findExcess = async (pid: number): Promise<string | undefined> =>
      await diskUsageOf(folders) > mostKib
        ? `it wrote over ${BUILD_MIB} MiB`
        : await findProcessExcess(pid);
    return { ...confined, isolation: { findExcess } };
  }

  #confine({ command, env }: Program, { memoryMib }: Confinement, layout: Layout): Program {
    const { inMemory = [], mounts = [], cwd, prefix = [] } = layout;
    const limits = [`--data=${memoryMib * MIB}`, `--fsize=${BUILD_MIB * MIB}`, "--core=0"];
    if (countsProcessesApart()) limits.push(`--nproc=${MAX_PROCESSES}`);
    const temporary = ["/tmp", "/dev/shm"].map((path) => ({ path, mib: WRITE_MIB }));
    const [outside, tmpfs] = this.#mountInMemory([...temporary, ...inMemory]);
    return {
      command: [
        ...[...outside, this.#program, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
        ...[...this.#mounts, "--proc", "/proc", "--dev", "/dev", ...tmpfs, ...mounts],
        // What is written in these would be kept in memory, without a limit.
        ...["/dev", "/", ...this.#covered.filter(isFolder)].flatMap((
          path,
        ) => ["--remount-ro", path]),
        ...["--chdir", cwd, "--", ...prefix, "prlimit", ...limits, "--", ...command],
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
      isolation: { findExcess: findProcessExcess },
    };
  }

  /** What goes before bubblewrap and among its options, for folders in memory of a limited size. */
  #mountInMemory(folders: readonly MemoryFolder[]): [outside: string[], options: string[]] {
    if (this.#hasSizeOption) {
      return [[], folders.flatMap(({ path, mib }) => ["--size", `${mib * MIB}`, "--tmpfs", path])];
    }
    const root = this.#mountPoint ??= scratchPath();
    Deno.mkdirSync(root, { recursive: true });
    const sizes = folders.map(({ mib }) => mib).join(" ");
    return [
      ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT_AND_RUN, root, sizes],
      folders.flatMap(({ path }, at) => ["--bind", join(root, `${at}`), path]),
    ];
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
      .#confine({ command: ["true"] }, { folders: [], memoryMib: 64 }, { cwd: "/" });
    try {
      const { success, stderr } = new Deno.Command(program, { args, env, clearEnv: true })
        .outputSync();
      return success ? undefined : new TextDecoder().decode(stderr).split("\n")[0];
    } catch (error) {
      return (error as Error).message;
    }
  }
}
