import { grouped } from "../game/text.ts";
import { stderr } from "../io/terminal.ts";
import { makeBar } from "../report/layout.ts";

/** A line that says how far something is, such as `▕███   ▏ 500 of 1,000 games`. */
export function progressLine(done: number, total: number, unit: string): string {
  return `▕${makeBar(done / total, 24)}▏ ${grouped(done)} of ${grouped(total)} ${unit}`;
}

/** On a terminal, shows how many games are `done` for as long as `work` takes. */
export async function withProgress<T>(
  done: () => number,
  total: number,
  work: Promise<T>,
): Promise<T> {
  if (!stderr.canRedraw) return await work;
  const timer = setInterval(() => stderr.status(progressLine(done(), total, "games")), 150);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    stderr.status("");
  }
}
