import { displayWidth } from "../../../text/columns.ts";
import { cellsOf } from "../logic/letters.ts";

/** What the terminal can show. */
export interface Display {
  columns: number;
  rows: number;
  colour: boolean;
}

const INKS = {
  plain: "",
  title: "1;36",
  strong: "1",
  faint: "2",
  good: "1;32",
  bad: "1;31",
  hint: "36",
  warning: "38;5;208",
} as const;

/** What a piece of text is, which decides its colour. */
export type Ink = keyof typeof INKS;

/** Text that is never broken across lines. */
export type Piece = readonly [text: string, ink: Ink];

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
const SPARE_PARTS = ["title", "usedKeys", "picture", "labels", "detail", "board"] as const;

/** A kind of line that a screen can do without. */
export type SparePart = typeof SPARE_PARTS[number];

/** Builds a screen's lines, wrapped to the terminal's width and thinned to its height. */
export class Canvas {
  readonly #lines: { text: string; part?: SparePart }[] = [];
  readonly #display: Display;

  constructor(display: Display) {
    this.#display = display;
  }

  /** How many columns a line may use. The last one would make some terminals wrap. */
  get width(): number {
    return this.#display.columns - 1;
  }

  paint(text: string, ink: Ink): string {
    return this.#display.colour && ink !== "plain" ? `\x1b[${INKS[ink]}m${text}\x1b[0m` : text;
  }

  /** Adds lines as they are. */
  add(...lines: string[]): void {
    for (const text of lines) this.#lines.push({ text });
  }

  /** Marks the lines that `draw` adds as ones that may be left out. */
  spare(part: SparePart, draw: () => void): void {
    const start = this.#lines.length;
    draw();
    for (const line of this.#lines.slice(start)) line.part ??= part;
  }

  /** The lines, less what must go to leave a row for the prompt: empty lines, then spare ones. */
  get lines(): string[] {
    const room = this.#display.rows - 1;
    let kept = this.#lines;
    for (const spare of SPARE_PARTS) {
      if (kept.filter(({ text }) => text !== "").length <= room) break;
      kept = kept.filter(({ part }) => part !== spare);
    }
    let excess = kept.length - room;
    return kept.map(({ text }) => text).filter((text) => text !== "" || excess-- <= 0);
  }

  /** Adds pieces with `gap` between them, on as many lines as they need. */
  flow(pieces: readonly Piece[], gap = " ", indent = ""): void {
    const rows: Piece[][] = [];
    let used = Infinity;
    for (const [text, ink] of pieces) {
      used += gap.length + displayWidth(text);
      if (used > this.width) {
        rows.push([]);
        used = indent.length + displayWidth(text);
      }
      // Neighbours in one ink are painted together, so that a sentence stays whole in the output.
      const row = rows.at(-1)!;
      row.push(row.at(-1)?.[1] === ink ? [row.pop()![0] + gap + text, ink] : [text, ink]);
    }
    this.add(...rows.map((row) => indent + row.map((piece) => this.paint(...piece)).join(gap)));
  }

  /** Adds a sentence, broken at its spaces. */
  say(text: string, ink: Ink = "plain", indent = ""): void {
    const words = breakUp(text, this.width - indent.length);
    this.flow(words.map((word) => [word, ink]), " ", indent);
  }
}
