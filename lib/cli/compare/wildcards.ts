import { statOf } from "../../platform/files/files.ts";

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder || "."), ({ name }) => name).sort();
  } catch {
    return []; // It is no folder, or cannot be read.
  }
}

function matcher(pattern: string, ignoreCase: boolean): RegExp {
  const source = pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&").replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  // As in a shell, a wildcard does not find a hidden file.
  return new RegExp(
    `^${pattern.startsWith(".") ? "" : "(?!\\.)"}${source}$`,
    ignoreCase ? "isu" : "su",
  );
}

/**
 * The paths that a pattern with `*` and `?` matches, in order. Windows has no shell that does this
 * for a program. There `\` parts folders too, and case does not count.
 */
export function expandWildcards(pattern: string, windows: boolean): string[] {
  let paths = [""];
  // Each part keeps the separator that follows it.
  for (const part of pattern.split(windows ? /(?<=[/\\])/ : /(?<=\/)/)) {
    const name = part.replace(windows ? /[/\\]$/ : /\/$/, "");
    const wanted = /[*?]/.test(name) && matcher(name, windows);
    paths = paths.flatMap((folder) =>
      wanted
        ? namesIn(folder).filter((found) => wanted.test(found))
          .map((found) => folder + found + part.slice(name.length))
        : [folder + part]
    );
  }
  return paths.filter((path) => /[/\\]$/.test(path) ? statOf(path)?.isDirectory : statOf(path));
}
