import { displayWidth } from "../text/text.ts";

/** What the terminal can show. */
export interface Display {
  columns: number;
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

/** The words of `text`, with any that is longer than `max` letters cut into pieces. */
export function breakUp(text: string, max: number): string[] {
  return text.match(new RegExp(`\\S{1,${Math.max(1, max)}}`, "gu")) ?? [];
}

/** Builds a screen's lines, wrapped to the terminal's width. */
export class Canvas {
  readonly lines: string[] = [];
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
    this.lines.push(...lines);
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
