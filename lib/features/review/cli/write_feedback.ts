// `--feedback`: a review page for each of many runs.
import type { Challenge } from "../../../core/run/terms.ts";
import { sha256 } from "../../../platform/crypto.ts";
import { replaceFile } from "../../../platform/files.ts";
import { warn } from "../../../platform/terminal/terminal.ts";
import { counted } from "../../../text/text.ts";
import type { Review } from "../judging/results.ts";
import { makeReviewHtml } from "../pages/page.tsx";
import type { Remarks } from "../pages/page_data.ts";
import { EXPORTED_POSITIONS } from "../report/json.ts";
import {
  choosePagePaths,
  chooseZipPaths,
  type PageOwner,
  prepareFeedbackFolder,
} from "../store.ts";
import type { ReviewRequest } from "../threads/reviewer.ts";
import { withReviewer } from "./print_review.ts";

/** A run that gets a page. Its `name` is the page's title too. */
export interface FeedbackEntry extends ReviewRequest, PageOwner, Remarks {
  /** Whether its reader is a student, who must not learn where the words came from. */
  forStudent?: boolean;
}

/** An id that distinguishes pages with the same name, without revealing the hand-in's path. */
export async function subjectOf(path: string): Promise<string> {
  return (await sha256(new TextEncoder().encode(path))).slice(0, 16);
}

/** Removes what only the teacher may see: the seed, the lists' names and the implausible flag. */
function withoutSecrets({ run, skill, ...review }: Review): Review {
  const { list, dictionary, skipDictionary } = run;
  return {
    ...review,
    skill: { ...skill, implausible: false, evidence: null },
    run: {
      ...run,
      seed: null,
      list: dictionary || skipDictionary ? { ...list, name: "a secret list" } : list,
      dictionary: dictionary && { ...dictionary, name: `of ${counted(dictionary.size, "word")}` },
    },
  };
}

/** Makes the pages one at a time, until `signal` is aborted. Returns how many were made. */
function makePages(
  challenge: Challenge,
  entries: readonly FeedbackEntry[],
  signal: AbortSignal,
  take: (page: string, at: number) => unknown,
): Promise<number> {
  let made = 0;
  const label = (): string => `Review ${made + 1} of ${entries.length}`;
  return withReviewer(challenge, { signal, label }, async (reviewer) => {
    for (const entry of entries) {
      const review = await reviewer.review(entry);
      if (!review) break;
      const named = { ...review, run: { ...review.run, player: entry.name } };
      const shown = entry.forStudent ? withoutSecrets(named) : named;
      await take(await makeReviewHtml(shown, EXPORTED_POSITIONS, entry), made++);
    }
    return made;
  });
}

/**
 * Writes a page for each entry in a folder, until `signal` is aborted. Returns the paths written.
 */
export async function writeFeedback(
  folder: string,
  challenge: Challenge,
  entries: readonly FeedbackEntry[],
  signal: AbortSignal,
): Promise<string[]> {
  prepareFeedbackFolder(folder);
  const paths = choosePagePaths(folder, entries);
  const made = await makePages(
    challenge,
    entries,
    signal,
    (page, at) => replaceFile(paths[at], page),
  );
  return paths.slice(0, made);
}

/**
 * Writes a zip of all the pages, or nothing if `signal` is aborted. Returns the paths in the zip.
 */
export async function writeFeedbackZip(
  path: string,
  challenge: Challenge,
  entries: readonly FeedbackEntry[],
  signal: AbortSignal,
): Promise<string[]> {
  const paths = chooseZipPaths(entries);
  const pages = new Map<string, string>();
  await makePages(challenge, entries, signal, (page, at) => pages.set(paths[at], page));
  if (signal.aborted || pages.size === 0) return [];
  const { makeFeedbackZip } = await import("../../../platform/zip.ts");
  await replaceFile(path, makeFeedbackZip(pages));
  const unknown = entries.filter(({ moodleId }) => !moodleId).length;
  if (unknown > 0) {
    warn(
      `Moodle cannot hand back ${counted(unknown, "page")} in ${path}, because the student's ` +
        "participant number is unknown. Moodle's download and its --gradebook file have it.",
    );
  }
  return paths;
}
