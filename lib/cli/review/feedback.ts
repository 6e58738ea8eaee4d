// For `--feedback DIR`: a folder with a review page for each of several runs.
import { join } from "@std/path";
import { checkWritable, headOf, replaceFile, statOf } from "../../platform/files/files.ts";
import { makeFolder } from "../../platform/files/make_folder.ts";
import type { Challenge } from "../../run/terms.ts";
import { fileStem } from "../../storage/save_score_data.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { makeReviewHtml, PAGE_MARK } from "../../web/review/page.ts";
import { type ReviewerOptions, type ReviewRequest, withReviewer } from "./reviewer.ts";

/** A run that gets a page. */
export interface FeedbackEntry extends ReviewRequest {
  /** Whose page it is: its title, and the start of its file's name. */
  name: string;
}

/** Makes the folder if need be, and finds out now whether pages could be written there later. */
export function prepareFeedbackFolder(folder: string): void {
  if (statOf(folder)?.isDirectory === false) {
    throw new UserError(`--feedback ${quote(folder, 200)} is a file. Name a folder.`);
  }
  makeFolder(folder, "make the folder");
  checkWritable(join(folder, `gallows-${Deno.pid}.html`), "replace");
}

/** An earlier review may be replaced, but no other file. */
function mayWrite(path: string): boolean {
  return !statOf(path) || headOf(path).includes(PAGE_MARK);
}

/**
 * A path in `folder` for each name. Pages get passed on, so the names are valid on any system, and
 * differ in more than case.
 */
export function choosePagePaths(folder: string, names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const stem = fileStem(name.trim(), true);
    for (let number = 1;; number++) {
      const path = join(folder, `${stem}${number > 1 ? `-${number}` : ""}.html`);
      const key = path.normalize("NFC").toUpperCase();
      if (taken.has(key) || !mayWrite(path)) continue;
      taken.add(key);
      return path;
    }
  });
}

/** Writes a page for each entry, and returns their paths: fewer, if the signal came first. */
export function writeFeedback(
  folder: string,
  challenge: Challenge,
  entries: readonly FeedbackEntry[],
  options: ReviewerOptions,
): Promise<string[]> {
  prepareFeedbackFolder(folder);
  const paths = choosePagePaths(folder, entries.map(({ name }) => name));
  return withReviewer(challenge, options, async (reviewer) => {
    for (const [at, entry] of entries.entries()) {
      const review = await reviewer.review(entry, `Review ${at + 1} of ${entries.length}`);
      if (!review) return paths.slice(0, at);
      const named = { ...review, run: { ...review.run, player: entry.name } };
      await replaceFile(paths[at], makeReviewHtml(named));
    }
    return paths;
  });
}
