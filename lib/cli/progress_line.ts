import { stderr } from "../platform/terminal/terminal.ts";
import { makeBar } from "../text/layout.ts";
import { counted, grouped } from "../text/text.ts";

/** A progress bar with its count, such as `▕███   ▏ 500 of 1,000 games`. */
export function progressLine(done: number, total: number, unit: string): string {
  return `▕${makeBar(done / total, 24)}▏ ${grouped(done)} of ${grouped(total)} ${unit}`;
}

/**
 * On a terminal, shows the games done, and their total if it is known, for as long as `work` takes.
 */
export async function withProgress<T>(
  games: () => [done: number, total: number | undefined],
  work: Promise<T>,
): Promise<T> {
  if (!stderr.canRedraw) return await work;
  const timer = setInterval(() => {
    const [done, total] = games();
    stderr.status(total ? progressLine(done, total, "games") : counted(done, "game"));
  }, 150);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    stderr.status("");
  }
}
