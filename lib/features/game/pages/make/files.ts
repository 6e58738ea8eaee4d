// Reads the teacher's file and builds the game's file. Nothing here uses the network.
import { decodeList, type ListText } from "../../../../lists/list_file.ts";
import type { GameList } from "../../logic/setup.ts";
import { CATALOGUES } from "../../texts/languages.ts";
import {
  fingerprintOf,
  type GamePageData,
  type PageOptions,
  scramblePage,
  titleOf,
} from "../play/page_data.ts";

/** No class's word list is larger than this, and a larger file would stall the page. */
export const MAX_FILE_MIB = 8;

/** Decodes a file as the command does. Throws a `ListError` if it cannot, or needs `encoding`. */
export async function decodeFile(file: File, encoding?: string): Promise<ListText> {
  return decodeList(new Uint8Array(await file.arrayBuffer()), file.name, encoding);
}

/** The game of this list as one file. `template` can be any game page. */
export function fillGamePage(template: string, options: PageOptions, list: GameList): string {
  const page = new DOMParser().parseFromString(template, "text/html");
  const scrambled = scramblePage(options, new Map([[options.language, list]]));
  const data: GamePageData = { id: fingerprintOf(scrambled), scrambled };
  page.title = titleOf(options);
  page.documentElement.lang = options.language;
  page.querySelector("noscript")!.textContent = CATALOGUES[options.language].page.needsScript;
  page.getElementById("data")!.textContent = JSON.stringify(data);
  return `<!DOCTYPE html>\n${page.documentElement.outerHTML}\n`;
}
