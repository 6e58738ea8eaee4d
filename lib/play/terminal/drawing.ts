const PICTURE = [
  "   _______",
  "  |/      |",
  "  |       O",
  "  |      /|\\",
  "  |      / \\",
  " _|__________",
];

/** For each character of the picture, the step that draws it, in hexadecimal. */
const DRAWN_AT = [
  "   2222222",
  "  13      4",
  "  1       5",
  "  1      768",
  "  1      9 a",
  " 010000000000",
];

/** The gallows after `stage` of its steps. At 0 there is only the ground. */
export function drawGallows(stage: number): string[] {
  return PICTURE.map((row, y) =>
    [...row].map((stroke, x) => {
      const bare = y === PICTURE.length - 1 && x > 0 ? "_" : " ";
      return parseInt(DRAWN_AT[y][x], 16) <= stage ? stroke : bare;
    }).join("").trimEnd()
  );
}

/** How much of the allowance is used, such as `[=======>            ]`. */
export function drawBar(share: number, width = 20): string {
  const used = Math.min(width, Math.ceil(share * width));
  return `[${(used === width ? "" : used > 0 ? ">" : "").padStart(used, "=").padEnd(width)}]`;
}
