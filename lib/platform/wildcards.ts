import { globToRegExp } from "@std/path";
import { statOf } from "./files.ts";
import { WINDOWS } from "./system.ts";

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder || "."), ({ name }) => name).sort();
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
export function expandWildcards(pattern: string, windows: boolean = WINDOWS): string[] {
  let paths = [""];
  // Each part keeps the separator that follows it.
  for (const part of pattern.split(windows ? /(?<=[/\\])/ : /(?<=\/)/)) {
    const name = part.replace(windows ? /[/\\]$/ : /\/$/, "");
    const wanted = /[*?]/.test(name) && matcher(name, windows);
    paths = paths.flatMap((folder) =>
      wanted
        ? namesIn(folder).filter(wanted)
          .map((found) => folder + found + part.slice(name.length))
        : [folder + part]
    );
  }
  return paths.filter((path) => /[/\\]$/.test(path) ? statOf(path)?.isDirectory : statOf(path));
}
