/** A bar that fills `share` (0 to 1) of `width` columns, to an eighth of a column. */
export function makeBar(share: number, width: number): string {
  const eighths = Math.round(8 * width * Math.min(1, Math.max(0, share || 0)));
  const tip = eighths % 8 === 0 ? "" : "▏▎▍▌▋▊▉"[eighths % 8 - 1];
  return ("█".repeat(Math.floor(eighths / 8)) + tip).padEnd(width);
}

/** A rounded difference with its sign: `+12`, `0`, `-7`. */
export function signed(value: number): string {
  const rounded = Math.round(value);
  return rounded > 0 ? `+${rounded}` : String(rounded + 0);
}

/** A time in the unit that suits it: `18 µs`, `2.5 ms`, `1.2 s`; `-` if none was measured. */
export function duration(ms: number): string {
  if (ms === 0) return "-";
  const [value, unit] = ms < 0.9995
    ? [ms * 1000, "µs"]
    : ms < 999.5
    ? [ms, "ms"]
    : [ms / 1000, "s"];
  return `${value.toFixed(value < 9.95 ? 1 : 0)} ${unit}`;
}
