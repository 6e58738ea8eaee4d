import { delay } from "@std/async/delay";

const RETRY_MS = 25;
const MAX_TRIES = 400;

/**
 * Writes a file, and tries again for some seconds while there is no descriptor for it. Connections
 * can take nearly all of them before the listener frees its reserve.
 */
export async function retryWrite(write: () => Promise<void>): Promise<void> {
  for (let tries = 1;; tries++) {
    try {
      return await write();
    } catch (error) {
      if (tries === MAX_TRIES || !/too many files are open/.test(String(error))) throw error;
      await delay(RETRY_MS);
    }
  }
}
