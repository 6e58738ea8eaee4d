/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Browser APIs that the pages share: storage, the clipboard, events and downloads.
import { useLayoutEffect, useState } from "preact/hooks";

/** The data that `makeFilePage` put in this page. */
export function readPageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")!.textContent!);
}

/** A value in the browser's storage. */
export interface Remembered {
  get(): string | null;
  set(value: string): void;
}

/**
 * The value stored under `key`. If storage is unavailable, reads give null and writes are ignored.
 */
export function storedValue(
  key: string,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): Remembered {
  return {
    get(): string | null {
      try {
        return globalThis[storage].getItem(key);
      } catch {
        return null;
      }
    },
    set(value: string): void {
      try {
        globalThis[storage].setItem(key, value);
      } catch { /* Storage is blocked or full. */ }
    },
  };
}

/** Copies `text`, which must be selected: over plain HTTP, only a selection can be copied. */
export async function copySelected(text: string): Promise<boolean> {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  return copied || document.execCommand("copy");
}

/** Plain replacements for the letters that Unicode normalisation does not decompose. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  ı: "i",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
  ŧ: "t",
  ŋ: "n",
  ə: "e",
  ς: "σ",
};

/** Removes accents, invisible characters and apostrophes, which differ between keyboards. */
function plainSpelling(text: string): string {
  return text.replace(/['‘’ʻʼ`´′"“”]/g, "").normalize("NFKD").toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "").replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Whether a name has every word that was typed, whatever their order, case, accents and dashes. */
export function matchesSearch(name: string, typed: string): boolean {
  const plain = plainSpelling(name).replace(/\p{Pd}/gu, "");
  return plainSpelling(typed).split(/[\s,\p{Pd}]+/u).every((word) => plain.includes(word));
}

/** The names that are not false or empty, for a `class`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Calls `handle` for each such event in the window, while the component is mounted. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, handle as EventListener);
    return () => removeEventListener(name, handle as EventListener);
  });
}

/** Whether a media query matches, now and after each change. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => void (media.onchange = null);
  }, [query]);
  return matches;
}

/** Downloads a file. The browser makes the name safe for its operating system. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
