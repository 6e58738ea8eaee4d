// Keeps answers from being read at a glance in a page, a link or the browser's storage. It is no
// encryption: whoever runs this code can read them.

/** Flips bits by a fixed sequence, so that a Base64 decoder alone shows nothing. Undoes itself. */
function flip(bytes: Uint8Array): Uint8Array {
  let state = bytes.length;
  return bytes.map((byte) => {
    state = Math.imul(state, 1664525) + 1013904223 | 0;
    return byte ^ state >>> 24;
  });
}

/** A value as text of only letters, digits, `-` and `_`, which is safe in HTML and in an address. */
export function scramble(value: unknown): string {
  const bytes = flip(new TextEncoder().encode(JSON.stringify(value)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The value that was scrambled, or undefined if `text` is damaged. */
export function unscramble(text: string): unknown {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = flip(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
