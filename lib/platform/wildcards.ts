import { globToRegExp, join } from "@std/path";
import { statOf } from "./files.ts";
import { type FoundPath, linkStatOf, listFolder } from "./folders.ts";
import { WINDOWS } from "./system.ts";

function entriesOf(folder: string): FoundPath[] {
  try {
    return listFolder(folder || ".");
  } catch {
    return []; // It is no folder, or cannot be read.
  }
}

/** Only `*` and `?` are special, and as in a shell they do not find a hidden file. */
function matcher(pattern: string, caseInsensitive: boolean): (name: string) => boolean {
  // Brackets and braces are common in the names of hand-ins. In a class, each stands for itself.
  const glob = pattern.replace(/[[{}]/g, "[$&]");
  const wanted = globToRegExp(glob, { extended: false, globstar: false, caseInsensitive });
  return (name) => wanted.test(name) && (pattern.startsWith(".") || !name.startsWith("."));
}

/**
 * The paths that a pattern with `*` and `?` matches, in order. Windows has no shell that does this
 * for a program. There `\` parts folders too, and case does not count.
 */
export function expandWildcards(pattern: string, windows: boolean = WINDOWS): FoundPath[] {
  let found: FoundPath[] = [{ shown: "", path: "" }];
  // Each part keeps the separator that follows it.
  for (const part of pattern.split(windows ? /(?<=[/\\])/ : /(?<=\/)/)) {
    const name = part.replace(windows ? /[/\\]$/ : /\/$/, "");
    const wanted = /[*?]/.test(name) && matcher(name, windows);
    const end = part.slice(name.length);
    found = found.flatMap(({ shown, path }) =>
      wanted
        ? entriesOf(path).filter((entry) => wanted(entry.shown)).map((entry) => ({
          shown: shown + entry.shown + end,
          path: (entry.path === join(path, entry.shown) ? path + entry.shown : entry.path) + end,
        }))
        : [{ shown: shown + part, path: path + part }]
    );
  }
  return found.filter(({ path }) =>
    /[/\\]$/.test(path) ? statOf(path)?.isDirectory : linkStatOf(path)
  );
}
