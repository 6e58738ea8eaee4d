// The data that `gallows play` embeds for the page's script, and the scrambling that hides answers.
import type { LanguageCode } from "../../../../text/languages.ts";
import { type GameList, unpackEntries } from "../../logic/setup.ts";
import type { GameSettings } from "../../logic/state.ts";
import { CATALOGUES } from "../../texts/languages.ts";

/** The drawings that a player can choose from. scene.tsx draws each. */
export const PICTURES = ["gallows", "flower", "snowman"] as const;
export type Picture = typeof PICTURES[number];

/** How a page starts. Players can change all of it but the words, unless the settings are locked. */
export interface PageOptions {
  /** The list's name, for the title screen. */
  name?: string;
  language: LanguageCode;
  picture: Picture;
  settings: Partial<GameSettings>;
  /** In decimal. Without a seed, each browser picks a random one. */
  seed?: string;
  /** Whether the browser's own language takes precedence over `language`. */
  followsBrowser?: boolean;
  /** Whether the page reports to a learning platform, which also keeps its progress. */
  scorm?: boolean;
}

/** A list with each entry as one line of tab-separated fields, which is shorter than JSON. */
export type PackedList = Omit<GameList, "entries"> & { entries: string };

/** Everything that differs between one page and another. */
export interface PageData extends PageOptions {
  /** By language. A language that has no list uses the list of the page's own language. */
  lists: Partial<Record<LanguageCode, PackedList>>;
}

/**
 * The data embedded in a page. Progress is stored under `id`, so the same data must keep its id.
 */
export interface GamePageData {
  id: string;
  /** {@link PageData}, scrambled. */
  scrambled: string;
  /** Whether the lists are the built-in topics. In `scrambled`, this would change the id. */
  isBuiltIn?: boolean;
}

export function packList({ entries, casing, dictionary, unplayed }: GameList): PackedList {
  const lines = entries.map(({ text, clue = "", topic = "" }) =>
    [text, clue, topic].map((field) => field.replace(/\s+/g, " ")).join("\t").trimEnd()
  );
  return { entries: lines.join("\n"), casing, dictionary, unplayed };
}

export function unpackList(packed: PackedList): GameList {
  return { ...packed, entries: unpackEntries(packed.entries) };
}

/** Packs and scrambles the options and lists, for embedding in a page. */
export function scramblePage(
  options: PageOptions,
  lists: ReadonlyMap<LanguageCode, GameList>,
): string {
  const packed = Array.from(lists, ([code, list]) => [code, packList(list)]);
  return scramble({ ...options, lists: Object.fromEntries(packed) } satisfies PageData);
}

/** The game's title: the list's name, or else the default title. */
export function titleOf({ name, language }: PageOptions): string {
  return name ?? CATALOGUES[language].title;
}

/** A 64-bit FNV-1a hash of `text`. Over plain HTTP, browsers do not offer SHA-256. */
export function fingerprintOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

// Scrambling keeps answers from being read at a glance in a page, a link or the browser's storage.
// It is not encryption: anyone who runs this code can read them.

/** XORs with a fixed sequence, so that decoding the Base64 shows nothing. It is its own inverse. */
function flip(bytes: Uint8Array): Uint8Array {
  let state = bytes.length;
  return bytes.map((byte) => {
    state = Math.imul(state, 1664525) + 1013904223 | 0;
    return byte ^ state >>> 24;
  });
}

// The Base64 of @std needs ArrayBuffer.transfer, which tablets before 2024 lack.

/** Scrambles bytes into Base64url text, which is safe in HTML and in a URL. */
export function scrambleBytes(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(flip(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The bytes that were scrambled. Throws if `text` is not valid Base64. */
export function unscrambleBytes(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return flip(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

/** A value's JSON, scrambled. */
export function scramble(value: unknown): string {
  return scrambleBytes(new TextEncoder().encode(JSON.stringify(value)));
}

/** The value that was scrambled, or undefined if `text` is damaged. */
export function unscramble(text: string): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(unscrambleBytes(text)));
  } catch {
    return undefined;
  }
}
