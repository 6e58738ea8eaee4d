// Decides whether a run shows a student's solver at play. If not, the mark is left to the teacher.
import { wasComputing } from "../../core/protocol/fault.ts";
import type { PlayedEntrant } from "../../core/run/comparison.ts";
import { describeSourceError, type Run } from "../../core/run/run.ts";
import { counted, grouped, quote, shorten } from "../../text/text.ts";

/** The reasons of a hand-in that never really played. `--unplayable` gives these a mark. */
const UNPLAYABLE = ["no solver", "did not build", "crashed", "timed out", "no guesses"] as const;

/** Why a mark can be left to the teacher. docs/marking.md explains each. */
export const REFERRAL_REASONS = [
  ...UNPLAYABLE,
  "cannot run",
  "not all tried",
  "too slow",
  "time limit",
  "stray output",
  "skipped code",
  "implausible",
] as const;

/** Why a hand-in's mark is left to the teacher. */
export interface Referral {
  reason: typeof REFERRAL_REASONS[number];
  /** The particulars, in a line. */
  detail: string;
}

/** Whether the hand-in never really played, for a reason that is in the hand-in itself. */
export function isUnplayable({ reason }: Referral): boolean {
  return UNPLAYABLE.some((unplayable) => unplayable === reason);
}

/** Whether the result depends on this computer, so that it may differ when it is tried again. */
export function dependsOnComputer({ reason }: Referral): boolean {
  return reason === "cannot run" || reason === "not all tried";
}

/** The errors that show that this computer lacks or forbids something. */
const LACKS: readonly RegExp[] = [
  /ModuleNotFoundError|ERR_MODULE_NOT_FOUND|Cannot find (?:module|package)/,
  /error: package \S+ does not exist|UnsupportedClassVersionError/,
  /fatal error: .*(?:No such file or directory|file not found)|cannot find -l/,
  /can't find crate|unresolved import|no required module provides|failed to (?:get|download) `/,
  // From a shell and from make: a program is missing, or was built for another system.
  /exit status 12[67]\b|Error 127\b|Exec format error/,
  /MemoryError|bad_alloc|out of memory|No space left on device|Too many open files/i,
  /name resolution|Network is unreachable|EAI_AGAIN|UnknownHostException|no display name/,
  // A limit of the teacher's, a sandbox that failed to start, or the system's own kill.
  /did not build: it (?:took|wrote) over|it started over \d+ processes|^\s*bwrap: |exit status 137\b/,
];
const MISSING_FILE = /FileNotFound|NoSuchFile|ENOENT/;
/** Files that are certainly not solvers. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|md|pptx?|odp|png|jpe?g|gif|heic|mp4|mov)$/i;
/** Source in a language that Gallows runs only through a Makefile or a run script. */
const OTHER_LANGUAGE =
  /\.(?:cs|vb|fs|kt|scala|swift|dart|rb|php|pl|lua|r|jl|m|hs|ml|exs?|rkt|pas|zig|sb3)$/i;
const FILES_NAMED = 5;
/** If a smaller share of a run's lines are guesses, it is no solver. */
const LEAST_GUESSES = 0.25;

function listed(files: readonly string[]): string {
  const names = files.slice(0, FILES_NAMED).map((file) => quote(file));
  return [...names, ...files.length > FILES_NAMED ? ["…"] : []].join(", ");
}

/** The line of a fault's message that names the error, with the place that a traceback gives. */
function errorIn(message: string): string {
  const [headline, ...lines] = message.split("\n\n")[0].split("\n");
  const output = lines.filter((line) => /^ {2}(?![<>] )/.test(line)).map((line) => line.trim());
  const error = output.find((line) => /\berror(?:\[\w+\])?:/.test(line)) ??
    output.findLast((line) => /^(?:Exception in .*|[\w.]*(?:Error|Exception)\b)/.test(line));
  const [, file, line] =
    [...output.join("\n").matchAll(/^File "([^"…/][^"]*)", line (\d+)/gm)].at(-1) ?? [];
  return (file ? `${file}, line ${line}: ` : "") + (error ?? output.at(-1) ?? headline);
}

/** The line of an error that is this computer's doing. `files` are those that were handed in. */
function lackIn(errors: string, files: readonly string[]): string | undefined {
  const names = files.map((path) => path.split("/").at(-1)!.toLowerCase());
  const missesOwnFile = (line: string): boolean =>
    MISSING_FILE.test(line) &&
    line.toLowerCase().split(/[\\/'"]| \(|: /).some((part) => names.includes(part));
  return errors.split("\n").findLast((line) =>
    LACKS.some((lack) => lack.test(line)) || missesOwnFile(line)
  )?.trim();
}

/** Finds a hangman game for people, and a solver that prints more than its guesses. */
function referralOfOutput({ games, words }: Run): Referral | undefined {
  const alphabet = new Set(words.join(""));
  const lines = games.flatMap(({ guesses }) => guesses);
  const others = lines.filter((line) =>
    line === "" || [...line.replace(/[\p{L}\p{M}]/gu, "")].some((other) => !alphabet.has(other))
  );
  const sentence = others.find((line) => /\s/.test(line));
  const share = others.length / lines.length;
  if (others.length === 0 || sentence === undefined && share < LEAST_GUESSES) return undefined;
  return {
    reason: 1 - share < LEAST_GUESSES ? "no guesses" : "stray output",
    detail: `${grouped(others.length)} of its ${counted(lines.length, "line")} of output were no ` +
      `letter or word, such as ${quote(sentence ?? others[0])}.`,
  };
}

/** Why this run cannot be marked, if it cannot. `files` are those that were handed in. */
export function referralOfRun(
  { run, obstacle, neverStarted }: Pick<PlayedEntrant, "run" | "obstacle" | "neverStarted">,
  files: readonly string[],
): Referral | undefined {
  const { fault, games, timeLimitReached } = run;
  if (obstacle) {
    const reason = obstacle.kind === "noProgram" ? "no solver" : "cannot run";
    return { reason, detail: `${obstacle.cause.replace(/^./, (first) => first.toUpperCase())}.` };
  }
  const needed = run.skipped?.filter(({ isNeeded }) => isNeeded).map(describeSourceError) ?? [];
  const lack = lackIn([...needed, fault?.message].join("\n"), files);
  if (lack) return { reason: "cannot run", detail: shorten(lack, 200) };
  if (timeLimitReached) {
    const finished = `${grouped(games.length)} of ${counted(run.words.length, "game")}`;
    return { reason: "time limit", detail: `It finished ${finished} in ${timeLimitReached} s.` };
  }
  if (!fault || games.length > 0) {
    return needed.length > 0
      ? {
        reason: "skipped code",
        detail: `The solver depends on a statement that failed, at ${needed[0]}`,
      }
      : referralOfOutput(run);
  }
  if (fault.kind === "timeout" || fault.kind === "not-reading") {
    const headline = fault.message.split("\n")[0].replace(/ \(.*\)\.$/, ".");
    // Advice on options is given once, for the whole class.
    const fix = /^Likely fix: .*/m.exec(fault.message)?.[0].replace(/ If it only needs .*/, "");
    const detail = fix ? `${headline} ${fix}` : headline;
    // A faster computer might have finished it.
    return { reason: wasComputing(fault) ? "too slow" : "timed out", detail };
  }
  if (neverStarted) return { reason: "did not build", detail: errorIn(fault.message) };
  if (fault.error) {
    return { reason: "crashed", detail: describeSourceError(fault.error).split("\n")[0] };
  }
  return fault.phase === "name" && fault.message.includes("(exit status 0)")
    ? { reason: "no solver", detail: "The program ends without playing." }
    : { reason: "crashed", detail: errorIn(fault.message) };
}

/** What a student handed in. */
export interface HandedIn {
  files: readonly string[];
  /** Why a part of it could not be unpacked, if any could not. */
  unopened?: string;
}

/**
 * Takes account of the files that could not be tried, since the solver may be among them.
 * `referral` is the result of those that were, and `hasOwnBuild` says if a build file was obeyed.
 */
export function referralOfFiles(
  referral: Referral | undefined,
  { files, unopened }: HandedIn,
  hasOwnBuild: boolean,
): Referral | undefined {
  if (referral && !isUnplayable(referral)) return referral;
  const unknown = hasOwnBuild ? [] : files.filter((file) => OTHER_LANGUAGE.test(file));
  const detail = unopened
    ? `${unopened.replace(/^./, (first) => first.toUpperCase())}.`
    : unknown.length > 0 &&
      `Gallows needs a Makefile or a script called "run" for ${listed(unknown)}.`;
  return detail ? { reason: referral ? "cannot run" : "not all tried", detail } : referral;
}

/** The referral of a hand-in in which no program or function was found. */
export function referralOfEmpty(files: readonly string[], call: string): Referral {
  const others = files.filter((file) => !DOCUMENT.test(file) && !/\.(?:zip|ipynb)$/i.test(file));
  const found = files.length > 0
    ? `only ${listed(others.length > 0 ? others : files)}`
    : "no file, and typed text is not run";
  return {
    reason: others.length > 0 ? "cannot run" : "no solver",
    detail: `No program and no function called ${call} was found: there is ${found}.`,
  };
}
