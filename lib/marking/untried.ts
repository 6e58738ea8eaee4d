// Tells a student who handed in no solver from one whose solver this computer could not try.
import type { PlayedEntrant } from "../run/comparison.ts";
import { quote } from "../text/text.ts";

/** What is sure to be no solver. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|md|pptx?|odp|png|jpe?g|gif|heic|mp4|mov)$/i;
const MISSING_LIBRARY = /ModuleNotFoundError|ERR_MODULE_NOT_FOUND|Cannot find (?:module|package)/;
const FILES_NAMED = 5;

/** Why a hand-in played no game, where that is not for a fault in its code. */
export interface Untried {
  /** If so, the mark is 0. Otherwise it is left to the teacher. */
  isEmpty: boolean;
  message: string;
}

function listed(files: readonly string[]): string {
  const names = files.slice(0, FILES_NAMED).map((file) => quote(file));
  return [...names, ...files.length > FILES_NAMED ? ["…"] : []].join(", ");
}

/** `files` are all that the student handed in, and `losses` what could not be unpacked. */
export function whyUntried(
  { obstacle, run }: Pick<PlayedEntrant, "obstacle" | "run">,
  { files, losses }: Record<"files" | "losses", readonly string[]>,
): Untried | undefined {
  const untried = (cause: string): Untried => ({
    isEmpty: false,
    message: `The hand-in could not be tried: ${cause}`,
  });
  if (!obstacle) {
    const { message = "" } = run.fault ?? {};
    const lacksLibrary = run.games.length === 0 && MISSING_LIBRARY.test(message);
    return lacksLibrary ? untried(`it imports what is not here. ${message}`) : undefined;
  }
  if (obstacle.kind !== "noProgram") return untried(`${obstacle.cause}.`);
  if (losses.length > 0) return untried(`${losses[0]}.`);
  const others = files.filter((file) => !DOCUMENT.test(file));
  if (others.length > 0) return untried(`${obstacle.cause}. It has ${listed(others)}.`);
  const found = files.length > 0 ? `only ${listed(files)}` : "no file, and typed text is not run";
  return { isEmpty: true, message: `No program was handed in: there is ${found}.` };
}
