// Chooses the paths of feedback pages, in a zip or in a folder that may contain earlier pages.
import { join } from "@std/path";
import { fileKindOf } from "../../cli/file_kinds.ts";
import { checkExtraOutput, fileStem } from "../../cli/outputs.ts";
import {
  canonicalPath,
  checkWritable,
  extensionOf,
  fileError,
  makeFolder,
  readStored,
  statOf,
  stemOf,
} from "../../platform/files.ts";
import { listFolder } from "../../platform/folders.ts";
import { quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";

/** Whose page it is. */
export interface PageOwner {
  name: string;
  /**
   * Identifies the hand-in or round, so that the page never replaces another's of the same name.
   */
  subject?: string;
  /** The name to use if `name` is already taken. */
  longName?: string;
  /** The student's participant number in the Moodle assignment. */
  moodleId?: string;
}

/** The subfolder that the pages of an earlier round are moved to. */
const EARLIER = "earlier";

/** Whether a --feedback path names a zip, rather than a folder. */
export function isZipName(path: string): boolean {
  return extensionOf(path) === "zip" && !statOf(path)?.isDirectory;
}

/** Creates the folder if needed, and checks in advance that pages can be written there. */
export function prepareFeedbackFolder(folder: string): void {
  if (statOf(folder)?.isDirectory === false) {
    throw new UserError(`--feedback ${quote(folder, 200)} is a file. Name a folder.`);
  }
  makeFolder(folder, "make the folder");
  checkWritable(join(folder, `gallows-${Deno.pid}.html`), "replace");
}

/** Checks a --feedback folder or zip in advance. A zip must not be one of the `otherFiles`. */
export function prepareFeedback(path: string, force: boolean, otherFiles: readonly string[]): void {
  if (isZipName(path)) {
    checkExtraOutput({ role: "--feedback", path, kind: "zip of feedback", force }, otherFiles);
  } else prepareFeedbackFolder(path);
}

/**
 * A file name for each page. Pages are sent to other machines, so the names are valid on any
 * system, and differ in more than case.
 */
function choosePageNames(
  owners: readonly PageOwner[],
  isFree: (name: string, owner: PageOwner) => boolean,
): string[] {
  const taken = new Set<string>();
  return owners.map((owner) => {
    const stems = [...new Set([owner.name, owner.longName ?? owner.name])]
      .map((name) => fileStem(name.trim(), true));
    for (let at = 0;; at++) {
      const name = `${stems[at] ?? `${stems[0]}-${at - stems.length + 2}`}.html`;
      const key = name.normalize("NFC").toUpperCase();
      if (taken.has(key) || !isFree(name, owner)) continue;
      taken.add(key);
      return name;
    }
  });
}

/** Whether the review page at `path` records a subject other than `subject`. */
export function isOfOtherSubject(path: string, subject: string): boolean {
  const own = /<div id="still" data-subject="(\w+)"/.exec(readStored(path, "the page"));
  return own !== null && own[1] !== subject;
}

/** A path in `folder` for each page. A page may replace its earlier version, but no other file. */
export function choosePagePaths(folder: string, owners: readonly PageOwner[]): string[] {
  const isFree = (name: string, { subject }: PageOwner): boolean => {
    const path = join(folder, name);
    if (!statOf(path)) return true;
    if (fileKindOf(path) !== "review page") return false;
    return !subject || !isOfOtherSubject(path, subject);
  };
  return choosePageNames(owners, isFree).map((name) => join(folder, name));
}

/** A path in a zip for each page. A Moodle participant's page goes where Moodle looks for it. */
export function chooseZipPaths(owners: readonly PageOwner[]): string[] {
  const names = choosePageNames(owners, () => true);
  return owners.map(({ moodleId }, at) =>
    moodleId ? moodleFeedbackPath(stemOf(names[at]), moodleId) : names[at]
  );
}

/** The review pages in `folder`, other than the `current` ones. */
export function otherPages(folder: string, current: readonly string[]): string[] {
  const keyOf = (path: string): string =>
    `${statOf(path)?.ino || canonicalPath(path).toUpperCase()}`;
  const kept = new Set(current.map(keyOf));
  return listFolder(folder, false).map(({ path }) => path)
    .filter((path) => !kept.has(keyOf(path)) && fileKindOf(path) === "review page");
}

/** Moves pages to a subfolder, so that they are not mistaken for current ones. Returns its path. */
export function moveToEarlierFolder(folder: string, pages: readonly string[]): string {
  const aside = join(folder, EARLIER);
  makeFolder(aside, "make the folder");
  const owners = pages.map((path) => ({ name: stemOf(path) }));
  choosePageNames(owners, (name) => !statOf(join(aside, name))).forEach((name, at) => {
    try {
      Deno.renameSync(pages[at], join(aside, name));
    } catch (error) {
      throw fileError("move", pages[at], error);
    }
  });
  return aside;
}

/** Where in a zip Moodle looks for a student's feedback. It splits the name at its underscores. */
function moodleFeedbackPath(stem: string, id: string): string {
  return `${stem.replaceAll("_", " ")}_${id}_assignsubmission_file/feedback.html`;
}
