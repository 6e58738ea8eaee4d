// A whole game in a link. The data is in the URL's fragment, which browsers never send to a server.
import { deflateSync, inflateSync } from "fflate";
import * as v from "valibot";
import { MAX_WORD_LETTERS } from "../../../../core/word_list.ts";
import { isGuessable } from "../../../../lists/entry.ts";
import { LANGUAGE_CODES } from "../../../../text/languages.ts";
import { shorten } from "../../../../text/text.ts";
import { LEVELS } from "../../logic/progress.ts";
import { type GameList, unpackEntries } from "../../logic/setup.ts";
import { ACCENT_RULES, MAX_ATTEMPTS } from "../../logic/state.ts";
import {
  packList,
  type PageData,
  type PageOptions,
  PICTURES,
  scrambleBytes,
  unscrambleBytes,
} from "./page_data.ts";

export const LIST_MARK = "#list=";
/** Browsers take longer addresses, but mail programs and learning platforms cut them. */
export const MAX_LINK_LENGTH = 32_000;
/** A link's data is cut off at this size when it is decompressed, and then counts as damaged. */
const MAX_UNPACKED_BYTES = 1 << 20;
const LINK_FORMAT = 1;

const integer = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Anyone can write a link, so all of it is checked. */
const LINKED_GAME = v.object({
  format: v.literal(LINK_FORMAT),
  name: v.optional(v.string()),
  language: v.picklist(LANGUAGE_CODES),
  picture: v.picklist(PICTURES),
  seed: v.optional(v.pipe(v.string(), v.regex(/^-?\d{1,40}$/))),
  settings: v.object({
    attempts: v.optional(integer(0, MAX_ATTEMPTS)),
    level: v.optional(v.picklist(LEVELS)),
    showClues: v.optional(v.boolean()),
    accents: v.optional(v.picklist(ACCENT_RULES)),
    count: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
    locked: v.optional(v.boolean()),
  }),
  casing: v.picklist(["standard", "turkish"]),
  entries: v.pipe(
    v.string(),
    v.check((lines) =>
      unpackEntries(lines).every(({ text }) =>
        isGuessable(text) && shorten(text, MAX_WORD_LETTERS) === text
      )
    ),
  ),
});

/** The URL fragment that makes a game page play this list. */
export function makeListLink(options: PageOptions, list: GameList): string {
  const json = JSON.stringify({ format: LINK_FORMAT, ...options, ...packList(list) });
  return LIST_MARK + scrambleBytes(deflateSync(new TextEncoder().encode(json), { level: 9 }));
}

/** The game in a link's `hash`, or undefined if the link is damaged. */
export function parseListLink(hash: string): PageData | undefined {
  const [packed] = /^[\w-]*/.exec(hash.slice(LIST_MARK.length, MAX_LINK_LENGTH))!;
  try {
    const bytes = inflateSync(unscrambleBytes(packed), { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    const json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const { format: _, entries, casing, ...options } = v.parse(LINKED_GAME, JSON.parse(json));
    return { ...options, lists: { [options.language]: { entries, casing } } };
  } catch {
    return undefined;
  }
}
