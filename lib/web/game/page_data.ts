// What `gallows play` hands to the page's script, and how answers are kept from a glance.
import type { LanguageCode } from "../../i18n/languages.ts";
import type { GameList } from "../../play/setup.ts";
import type { GameSettings } from "../../play/state.ts";

/** The drawings that a player can choose from. scene.tsx draws each. */
export const PICTURES = ["gallows", "flower", "snowman"] as const;
export type Picture = typeof PICTURES[number];

/** How a page starts. Players can change all of it but the words. */
export interface PageOptions {
  /** The list's name, for the title screen. */
  name?: string;
  language: LanguageCode;
  picture: Picture;
  settings: Partial<GameSettings>;
  /** In decimal. Without one, each browser draws its own. */
  seed?: string;
}

/** A list with each entry as one line of tab-separated fields, which is shorter than JSON. */
export type PackedList = Omit<GameList, "entries"> & { entries: string };

/** Everything that differs between one page and another. */
export interface PageData extends PageOptions {
  /** By language. A language that has no list plays that of the page's own language. */
  lists: Partial<Record<LanguageCode, PackedList>>;
}

/** What a page holds. Its progress is stored under `id`, so that must stay for the same data. */
export interface GamePageData {
  id: string;
  /** {@link PageData}, scrambled. */
  scrambled: string;
}

/** Makes a list small. */
export function packList({ entries, casing, dictionary }: GameList): PackedList {
  const lines = entries.map(({ text, clue = "", topic = "" }) =>
    [text, clue, topic].map((field) => field.replace(/\s+/g, " ")).join("\t").trimEnd()
  );
  return { entries: lines.join("\n"), casing, dictionary };
}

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

// The Base64 of @std needs ArrayBuffer.transfer, which tablets before 2024 lack.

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
