import type { ListProblem, ListWarning } from "../../../words/notices.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { fi } from "./fi.ts";

/** What `gallows play` says outside the game, in one language. `file` is the list's path. */
export interface Messages {
  /** Begins each warning. */
  warning: string;
  listWarning(warning: ListWarning, file: string): string;
  listProblem(problem: ListProblem, file: string): string;
  noSuchFile(file: string): string;

  wrotePage(path: string): string;
  scanOrOpen: string;
  forProjector(address: string): string;
  otherAddresses(addresses: string): string;
  onlyThisMachine: string;
  noNetwork: string;
  howToStop: string;
}

/** By the codes of the game's languages. */
export const MESSAGES: Record<string, Messages> = { de, en, fi };
