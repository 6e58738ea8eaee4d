// Markdown for a CI job's summary, in which users' text stays text.
import { escape } from "@std/html/entities";
import type { TextColumn } from "./columns.ts";
import { printable } from "./text.ts";

/**
 * The start of a mention or a reference on GitHub or GitLab: `@name`, `#1`, `GH-1`, `!1`, `~label`,
 * `%milestone`, `$1`, `&1`. Both sites search the rendered text, so a backslash does not escape
 * these.
 */
const REFERENCE_MARK = /[@#!~%$&](?=[\p{L}\p{N}_.])|[~%](?=")|\bGH-(?=\d)/giu;

/** An invisible character that, unlike a zero-width space, does not allow a line break. */
const WORD_JOINER = "\u2060";

function withoutReferences(text: string): string {
  return printable(text).replace(REFERENCE_MARK, `$&${WORD_JOINER}`);
}

/** Keeps text from becoming markup, HTML, a link, a mention or another cell. */
export function literal(text: string): string {
  return withoutReferences(text).replace(/[\\`*_[\]#!|~$@]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[&<>]/g, (character) => escape(character));
}

/** A block that is shown as it is. */
export function preformatted(text: string): string {
  return `<pre>${text.split("\n").map((line) => escape(withoutReferences(line))).join("\n")}</pre>`;
}

/** A table whose cells are plain text. */
export function makeTable(columns: readonly TextColumn[], rows: readonly string[][]): string {
  return [
    columns.map(({ title }) => title),
    columns.map(({ align }) => align === "left" ? ":--" : "--:"),
    ...rows.map((cells) => cells.map((cell) => literal(cell.trim()))),
  ].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A section with a heading. It starts with a newline, since it is appended to a job summary. */
export function makeSection(title: string, played: string, blocks: readonly string[]): string {
  const all = [`### ${literal(title)}`, `${literal(played)}.`, ...blocks];
  return `\n${all.filter((block) => block !== "").join("\n\n")}\n`;
}
