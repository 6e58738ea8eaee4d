// Distinguishes a student who handed in no solver from one whose solver could not run here.
import type { PlayedEntrant } from "../../core/run/comparison.ts";
import { quote } from "../../text/text.ts";

/** Files that are certainly not solvers. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|md|pptx?|odp|png|jpe?g|gif|heic|mp4|mov)$/i;
/** The errors with which languages and tools report a missing library or program. */
const MISSING_DEPENDENCY: readonly RegExp[] = [
  /ModuleNotFoundError/,
  /ERR_MODULE_NOT_FOUND|Cannot find (?:module|package)/,
  /error: package \S+ does not exist/,
  /fatal error: .*(?:No such file or directory|file not found)|cannot find -l/,
  /can't find crate|unresolved import|no required module provides/,
  // From a shell, and from make.
  /exit status 127\b|Error 127\b/,
];
const FILES_NAMED = 5;

/** Why a hand-in played no game, when the cause is not a fault in its code. */
export interface Untried {
  /** Whether no program was handed in. If so, the mark is 0. Otherwise the teacher decides it. */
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
    const isLacking = run.games.length === 0 &&
      MISSING_DEPENDENCY.some((lack) => lack.test(message));
    return isLacking ? untried(`it needs something that is not installed. ${message}`) : undefined;
  }
  if (obstacle.kind !== "noProgram") return untried(`${obstacle.cause}.`);
  if (losses.length > 0) return untried(`${losses[0]}.`);
  const others = files.filter((file) => !DOCUMENT.test(file));
  if (others.length > 0) return untried(`${obstacle.cause}. It has ${listed(others)}.`);
  const found = files.length > 0 ? `only ${listed(files)}` : "no file, and typed text is not run";
  return { isEmpty: true, message: `No program was handed in: there is ${found}.` };
}
