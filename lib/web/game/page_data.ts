// What `gallows play` hands to the page's script.
import type { Entry, GameList } from "../../play/setup.ts";
import type { Settings } from "../../play/state.ts";

/** The drawings that a player can choose from. scene.svg has a group for each. */
export const PICTURES = ["gallows", "flower", "snowman"] as const;
export type Picture = typeof PICTURES[number];

/** How a page starts. Players can change all of it but the words. */
export interface PageOptions {
  /** The list's name, for the title screen. */
  name?: string;
  language: string;
  picture: Picture;
  settings: Partial<Settings>;
  /** In decimal. Without one, each browser draws its own. */
  seed?: string;
}

/** A list with each entry as one line of tab-separated fields, which is shorter than JSON. */
export type PackedList = Omit<GameList, "entries"> & { entries: string };

/** Everything that differs between one page and another. */
export interface PageData extends PageOptions {
  /** By language. A language that has no list plays that of the page's own language. */
  lists: Record<string, PackedList | undefined>;
}

/** Makes a list small. */
export function packList({ entries, casing, dictionary }: GameList): PackedList {
  const lines = entries.map(({ text, clue = "", topic = "" }) =>
    [text, clue, topic].map((field) => field.replace(/\s+/g, " ")).join("\t").trimEnd()
  );
  return { entries: lines.join("\n"), casing, dictionary };
}

/** Reads lines of a word, a clue and a topic, with tabs between them. */
export function unpackEntries(lines: string): Entry[] {
  return lines.split("\n").map((line) => {
    const [text, clue, topic] = line.split("\t");
    return { text, clue: clue || undefined, topic };
  });
}
