// Aligns text in a terminal, where a character is zero, one or two columns wide.
import stringWidth from "string-width";

/** How many columns a terminal gives `text`. */
export function displayWidth(text: string): number {
  return stringWidth(text);
}

/** A column of a text table. */
export interface TextColumn {
  title: string;
  align: "left" | "right";
}

/** Lines up printable cells under their titles, two spaces apart. */
export function makeTextTable(columns: readonly TextColumn[], rows: readonly string[][]): string {
  const lines = [columns.map(({ title }) => title), ...rows];
  const widths = columns.map((_, at) =>
    lines.reduce((widest, cells) => Math.max(widest, displayWidth(cells[at])), 0)
  );
  return lines.map((cells) =>
    cells.map((cell, at) => {
      const padding = " ".repeat(widths[at] - displayWidth(cell));
      return columns[at].align === "left" ? cell + padding : padding + cell;
    }).join("  ").trimEnd()
  ).join("\n");
}
