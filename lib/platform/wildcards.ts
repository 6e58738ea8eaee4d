import { globToRegExp, join } from "@std/path";
import { statOf } from "./files.ts";
import { type FoundPath, linkStatOf, listFolder } from "./folders.ts";
import { WINDOWS } from "./system.ts";

function entriesOf(folder: string): FoundPath[] {
  try {
    return listFolder(folder || ".");
  } catch {
    return []; // It is not a folder, or cannot be read.
  }
}

/** Only `*` and `?` are special, and as in a shell they do not find a hidden file. */
function matcher(pattern: string, caseInsensitive: boolean): (name: string) => boolean {
  // Brackets and braces are common in hand-ins' names. A character class makes them literal.
  const glob = pattern.replace(/[[{}]/g, "[$&]");
  const wanted = globToRegExp(glob, { extended: false, globstar: false, caseInsensitive });
  return (name) => wanted.test(name) && (pattern.startsWith(".") || !name.startsWith("."));
}

/**
 * The paths that a pattern with `*` and `?` matches, sorted. Windows shells do not expand wildcards
 * for a program. On Windows, `\` is also a separator, and case is ignored.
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
