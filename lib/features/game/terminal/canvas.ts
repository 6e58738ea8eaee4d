import { displayWidth } from "../../../text/columns.ts";
import { cellsOf } from "../logic/letters.ts";

/** What the terminal can show. */
export interface Display {
  columns: number;
  rows: number;
  colour: boolean;
}

const STYLE_CODES = {
  plain: "",
  title: "1;36",
  strong: "1",
  faint: "2",
  good: "1;32",
  bad: "1;31",
  hint: "36",
  warning: "38;5;208",
} as const;

/** The role of a piece of text, which decides its colour. */
export type TextStyle = keyof typeof STYLE_CODES;

/** Text that is never broken across lines. */
export type Piece = readonly [text: string, style: TextStyle];

/** The words of `text`, with any that is wider than `max` columns cut into pieces. */
function breakUp(text: string, max: number): string[] {
  return text.split(/\s+/).filter(Boolean)
    .flatMap((word) => displayWidth(word) <= max ? [word] : joinToFit(cellsOf(word), "", max));
}

/** Joins cells with `gap`, into as many pieces as it takes to keep each within `max` columns. */
export function joinToFit(cells: readonly string[], gap: string, max: number): string[] {
  const pieces: string[] = [];
  for (const cell of cells) {
    const fits = pieces.length > 0 && displayWidth(pieces.at(-1) + gap + cell) <= max;
    pieces.push(fits ? pieces.pop() + gap + cell : cell);
  }
  return pieces;
}

/** What to leave out of a screen that is too tall, first to last. */
const OPTIONAL_PARTS = ["title", "usedKeys", "picture", "labels", "detail", "board"] as const;

/** A kind of line that may be left out of a screen. */
export type OptionalPart = typeof OPTIONAL_PARTS[number];

/** Builds a screen's lines, wrapped to the terminal's width and reduced to fit its height. */
export class Canvas {
  readonly #lines: { text: string; part?: OptionalPart }[] = [];
  readonly #display: Display;

  constructor(display: Display) {
    this.#display = display;
  }

  /** How many columns a line may use. Writing in the last column would make some terminals wrap. */
  get width(): number {
    return this.#display.columns - 1;
  }

  paint(text: string, style: TextStyle): string {
    return this.#display.colour && style !== "plain"
      ? `\x1b[${STYLE_CODES[style]}m${text}\x1b[0m`
      : text;
  }

  /** Adds lines as they are. */
  add(...lines: string[]): void {
    for (const text of lines) this.#lines.push({ text });
  }

  /** Marks the lines that `draw` adds as optional. */
  optional(part: OptionalPart, draw: () => void): void {
    const start = this.#lines.length;
    draw();
    for (const line of this.#lines.slice(start)) line.part ??= part;
  }

  /** The lines that fit above the prompt. Empty lines are dropped first, then optional parts. */
  get lines(): string[] {
    const room = this.#display.rows - 1;
    let kept = this.#lines;
    for (const dropped of OPTIONAL_PARTS) {
      if (kept.filter(({ text }) => text !== "").length <= room) break;
      kept = kept.filter(({ part }) => part !== dropped);
    }
    let excess = kept.length - room;
    return kept.map(({ text }) => text).filter((text) => text !== "" || excess-- <= 0);
  }

  /** Adds pieces with `gap` between them, on as many lines as they need. */
  flow(pieces: readonly Piece[], gap = " ", indent = ""): void {
    const rows: Piece[][] = [];
    let used = Infinity;
    for (const [text, style] of pieces) {
      used += gap.length + displayWidth(text);
      if (used > this.width) {
        rows.push([]);
        used = indent.length + displayWidth(text);
      }
      // Adjacent pieces of one style are joined, so that no escape code splits a sentence.
      const row = rows.at(-1)!;
      row.push(row.at(-1)?.[1] === style ? [row.pop()![0] + gap + text, style] : [text, style]);
    }
    this.add(...rows.map((row) => indent + row.map((piece) => this.paint(...piece)).join(gap)));
  }

  /** Adds a sentence, broken at its spaces. */
  say(text: string, style: TextStyle = "plain", indent = ""): void {
    const words = breakUp(text, this.width - indent.length);
    this.flow(words.map((word) => [word, style]), " ", indent);
  }
}
