// What other people's code runs in: bubblewrap where it works, and otherwise the built-in runtimes.
import { join } from "@std/path";
import { Bubblewrap } from "./bubblewrap.ts";
import { isWithin, realPaths } from "./folders.ts";
import { IS_COMPILED } from "./system.ts";

/** Isolates programs. Each program gets its own sandbox with these settings. */
export class Sandbox {
  /** The real paths of all that is kept out of sight. */
  readonly hidden: readonly string[];
  /** Without it, only the built-in runtimes may run anything. */
  readonly bubblewrap?: Bubblewrap;
  /** Why there is no bubblewrap, followed by the fix. */
  readonly whyNoBubblewrap?: string;

  /** The files and folders in `hidden` stay out of sight, even if they are among the system's. */
  constructor(hidden: readonly string[]) {
    // An executable of Gallows has the built-in lists in it.
    const self = IS_COMPILED ? [Deno.execPath()] : [];
    this.hidden = realPaths([...hidden, ...self]);
    const found = Bubblewrap.find(this.hidden);
    if (typeof found === "string") this.whyNoBubblewrap = found;
    else this.bubblewrap = found;
  }

  /** Removes the links under `folders` that would lead this program to what a hand-in may not see. */
  removeEscapingLinks(folders: readonly string[]): void {
    const isAllowed = (link: string): boolean =>
      realPaths([link]).some((target) => folders.some((folder) => isWithin(target, folder))) ||
      !!this.bubblewrap?.shows(link);
    const unread = [...folders];
    for (const folder of unread) {
      for (const { name, isDirectory, isSymlink } of [...Deno.readDirSync(folder)]) {
        const path = join(folder, name);
        if (isDirectory) unread.push(path);
        else if (isSymlink && !isAllowed(path)) Deno.removeSync(path);
      }
    }
  }
}
