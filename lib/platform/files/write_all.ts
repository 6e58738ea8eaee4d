/**
 * Writes all of `bytes`: one `writeSync` may take only a part, even to a file. (The npm bridge
 * lacks `@std/io`.)
 */
export function writeAllSync(
  file: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  let written = file.writeSync(bytes);
  while (written < bytes.length) written += file.writeSync(bytes.subarray(written));
}
