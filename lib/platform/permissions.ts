// Lets a process of this program give up all that it may do, before it runs a solver's code.
import { join } from "@std/path";
import type { Program } from "./process/program.ts";
import { IS_COMPILED, selfCommand, WINDOWS } from "./system.ts";

const PERMISSIONS = ["read", "write", "net", "env", "sys", "run", "ffi"] as const;
/** Deno keeps the first three on disk without asking. A worker would have them anew. */
const REMOVED_GLOBALS = ["localStorage", "sessionStorage", "caches", "Worker"];
/** The variables that name the folders where Deno keeps them. */
const TEMPORARY_FOLDERS = ["TMPDIR", "TMP", "TEMP"];
const HOME_FOLDERS = ["HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "USERPROFILE"];
/** Without these, the executable may not start. */
const SYSTEM_VARIABLES = ["SystemRoot", "LD_LIBRARY_PATH"];
/** With these, Deno finds the packages that the source imports. */
const SOURCE_VARIABLES = [...HOME_FOLDERS, "DENO_DIR", "NPM_CONFIG_REGISTRY"];

/** This program with `args`, with none of the user's variables and no folder to store things in. */
export function bareSelf(...args: string[]): Program {
  // No folder can be made inside a file.
  const nowhere = join(Deno.execPath(), "nowhere");
  const blocked = [...TEMPORARY_FOLDERS, ...IS_COMPILED ? HOME_FOLDERS : []];
  const kept = [...SYSTEM_VARIABLES, ...IS_COMPILED ? [] : SOURCE_VARIABLES];
  const variables = [
    ...blocked.map((name) => [name, nowhere]),
    ...kept.map((name) => [name, Deno.env.get(name)]).filter(([, value]) => value),
  ];
  const env = { ...Object.fromEntries(variables), NO_COLOR: "1", DENO_NO_PROMPT: "1" };
  // From source, importing an npm package would download it, whatever the permissions.
  const command = selfCommand(...args).toSpliced(2, 0, ...IS_COMPILED ? [] : ["--cached-only"]);
  return { command, env, clearEnv: true };
}

/** Leaves this process with its standard streams and nothing else. It cannot be undone. */
export async function giveUpPermissions(): Promise<void> {
  // Node's Worker is out of reach for removal, but it cannot be constructed without its base class.
  const { Worker } = await import("node:worker_threads");
  Object.preventExtensions(Object.setPrototypeOf(Worker, null));
  const sinceDeno2 = Deno.version.deno.startsWith("1.") ? [] : ["import"] as const;
  for (const name of [...PERMISSIONS, ...sinceDeno2]) Deno.permissions.revokeSync({ name });
  for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(globalThis, name);
  // Deno's internals, which are under a symbol, would give those back.
  const named = Object.entries(Object.getOwnPropertyDescriptors(Deno))
    .map(([name, member]) => [name, { ...member, configurable: true }]);
  Object.defineProperty(globalThis, "Deno", {
    value: Object.create(null, Object.fromEntries(named)),
  });
}

/** What a path is called among the files in a solver's memory, which are laid out as on Unix. */
export function pathInMemory(path: string): string {
  return WINDOWS ? path.replace(/^[a-z]:|^\\(?=\\)/i, "").replaceAll("\\", "/") : path;
}
