import { fileError } from "./files.ts";

/** Makes a folder, and any above it, unless it is there. `action` completes "cannot …". */
export function makeFolder(path: string, action: string): void {
  try {
    Deno.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(action, path, error);
  }
}
