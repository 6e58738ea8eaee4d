import { openStdin } from "../../platform/terminal/stdin.ts";
import { stdout } from "../../platform/terminal/terminal.ts";
import type { Link } from "../../runner/link.ts";

/** Whoever is at this program's own standard input and output. */
export function standardLink(): Link {
  return { read: openStdin().read, write: (text: string): void => stdout.print(text.slice(0, -1)) };
}
