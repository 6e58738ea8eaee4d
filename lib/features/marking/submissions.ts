// Works out from the names in a school's download which student each file belongs to.

/** A student's file. Both paths have `/` between their parts. */
export interface SubmittedFile {
  /** Where it is in the download. */
  path: string;
  /** Where it belongs in the student's own folder, under the name that they gave it. */
  restored: string;
}

/** Somebody who is to be marked. */
export interface Student {
  name: string;
  /** Their id in the school's system. Empty if the files did not come from such a system. */
  id: string;
  late: boolean;
  /** Set if `id` is known to be one person's. In Moodle's download, it may be a group's. */
  isPerson?: boolean;
}

/** All that one student handed in. Text typed into the school's system is not among the files. */
export interface Submission extends Student {
  files: SubmittedFile[];
}

/** The systems whose downloads are known. */
export type SchoolSystem = "Moodle" | "Canvas" | "Blackboard";

/** What can be asked about a download's files, by their paths. */
export interface DownloadFiles {
  /** Whether the file could be a hand-in by itself. */
  isProgram(path: string): boolean;
  /** The text of a small file, or "" if it cannot be read. */
  readText(path: string): string;
}

/** A download, sorted by student. */
export interface SortedDownload {
  system?: SchoolSystem;
  submissions: Submission[];
  /** The files and folders that belong to no one. */
  strays: string[];
}

/**
 * The owner that a path names. If `restored` is unset, the path is not a file that they handed in.
 */
type Claim = Student & { path: string; restored?: string };

/** What file managers, archivers and tools leave behind. */
const JUNK =
  /(?:^|\/)(?:__MACOSX|Thumbs\.db|desktop\.ini|\.DS_Store|\._(?!\d+_assignsubmission_)[^/]*|\.git|__pycache__|\.?venv)(?:\/|$)/i;

/** Hidden folders in which tools keep programs, or copies of them. */
const TOOL_FOLDER = /^\.(?:ipynb_checkpoints|github|history|idea|vscode|\w*cache|Trash[^/]*)\//;

/** Moodle's name for a folder, or its prefix for a file. An unnamed group has no number either. */
const MOODLE = /^([^/]*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_\/?|\/|$)(.*)$/s;

const CANVAS =
  /^(?:(?:LATE_)?anon_([a-z\d]+)|([^/\s]*?)_(?:LATE_)?(\d+))_(?:\d+_(.+)|(?:text|link)\.html)$/isu;

/**
 * `Title_username_attempt_TIME`, then the file's name, or `.txt` for the attempt's receipt. The word
 * `attempt` is in the course's language.
 */
const BLACKBOARD = /^([^/]+?_[^/]+?)_\p{L}+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/su;

/** A receipt starts with `Name: Ann Lee (alee)`. */
const RECEIPT_NAME = /^[^:\n]+: *(.+) \((.+)\)\s*$/;

/** A receipt lists each file in two indented lines: its original name, and its name in the zip. */
const RECEIPT_FILE = /^[\t ]+[^:\s][^:\n]*: (.+)\r?\n[\t ]+[^:\s][^:\n]*: (.+)/gm;

/** What Canvas puts before the extension of a file that is handed in again. */
const RESUBMITTED = /(?<=[^/])-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^./]+$|$)/;

/** A solver opens these by name, and that name may really end in a number. */
const DATA_FILE = /\.(?:txt|json|[ct]sv|dat|bin|pkl|pickle|np[yz]|pth?|gz)$/i;

/** Whether a path is of no use to anyone's solver. */
export function isJunk(path: string): boolean {
  return JUNK.test(path);
}

function topOf(path: string): string {
  return path.split("/", 1)[0];
}

function moodleClaim(path: string): Claim | undefined {
  const [, name, id = "", plugin, rest] = MOODLE.exec(path) ?? [];
  if (name === undefined) return undefined;
  return { name, id, late: false, path, restored: plugin === "file" && rest || undefined };
}

function canvasClaim(path: string): Claim | undefined {
  const [whole, anonymousId, name = "anon", id = anonymousId, restored] = CANVAS.exec(path) ?? [];
  if (!whole || /\p{Lu}/u.test(name)) return undefined;
  const late = /^(?:_?late)_/i.test(path.slice(anonymousId ? 0 : name.length));
  return { name: name || id, id, late, path, restored };
}

function canvasClaims(paths: readonly string[]): Claim[] {
  const claims = paths.flatMap((path) => canvasClaim(path) ?? []);
  // `hw_3_1001_ann.py` and `hw_3_1002_bo.py` are two students' third homework.
  const isOneTask = countTops(paths) > 1 &&
    claims.every(({ name, id }) =>
      /^\d\d?$/.test(id) && name + id === claims[0].name + claims[0].id
    );
  return isOneTask ? [] : claims;
}

/**
 * A student's last attempt is their hand-in. Its receipt has their name, and the names of their
 * files, which Blackboard may have changed.
 */
function blackboardClaims(paths: readonly string[], readText: (path: string) => string): Claim[] {
  const files = paths.flatMap((path) => {
    const [, owner, time, file] = BLACKBOARD.exec(path) ?? [];
    return owner ? [{ path, owner, time, file }] : [];
  });
  const byOwner = Map.groupBy(files, ({ owner }) => owner);
  // The title and the username may both have underscores, but everyone has the same title.
  let title = files[0]?.owner.replace(/[^_]*$/, "") ?? "";
  while (!files.every(({ owner }) => owner.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return [...byOwner].flatMap(([owner, own]) => {
    const last = own.map(({ time }) => time).sort().at(-1);
    const receiptPath = own.find(({ time, file }) => time === last && !file)?.path;
    const receipt = receiptPath ? readText(receiptPath) : "";
    const [, name, username] = RECEIPT_NAME.exec(receipt.split("\n", 1)[0]) ?? [];
    const id = owner.endsWith(`_${username}`) ? username : owner.slice(title.length);
    const originals = new Map(
      Array.from(receipt.matchAll(RECEIPT_FILE), ([, original, path]) => [path, original]),
    );
    return own.map(({ path, time, file }) => {
      const restored = time === last && file ? originals.get(path) ?? file : undefined;
      return { name: name ?? id, id, late: false, path, restored };
    });
  });
}

/** Removes Canvas's resubmission suffixes, unless two files would then have the same name. */
function withoutResubmissionSuffixes(files: readonly SubmittedFile[]): SubmittedFile[] {
  const byName = Map.groupBy(files, ({ restored }) => restored.replace(RESUBMITTED, ""));
  return [...byName].flatMap(([restored, same]) => {
    const [file] = same;
    if (same.length > 1 || file.restored === restored) return same;
    return [{ ...file, restored }, ...DATA_FILE.test(restored) ? same : []];
  });
}

/**
 * Each top-level folder or program is a student's. Any other file is theirs if it has the same
 * stem.
 */
function plainClaims(paths: readonly string[], isProgram: (path: string) => boolean): Claim[] {
  const byTop = Map.groupBy(paths, topOf);
  const isFolder = (top: string): boolean => byTop.get(top)![0] !== top;
  const stemOf = (top: string): string =>
    isFolder(top) ? top : top.replace(/(?<=.)(?:\.tar)?\.[^.]*$/, "");
  return [...Map.groupBy(byTop.keys(), stemOf)].flatMap(([stem, tops]) => {
    const owners = tops.filter((top) => isFolder(top) || isProgram(top));
    // ann.py and ann.js may be two people's.
    return (owners.length === 1 ? tops : owners).flatMap((top) =>
      byTop.get(top)!.map((path) => ({
        name: owners.length === 1 ? stem : top,
        id: "",
        late: false,
        path,
        restored: isFolder(top) ? path.slice(top.length + 1) : path,
      }))
    );
  });
}

/** How many files and folders at the top level these paths are in. */
function countTops(paths: readonly string[]): number {
  return new Set(paths.map(topOf)).size;
}

/**
 * The system whose pattern the most names follow, and its claims. One name can follow any pattern
 * by chance, so they must be at least as many as the other folders and programs.
 */
function schoolClaims(
  paths: readonly string[],
  files: DownloadFiles,
): [SchoolSystem, Claim[]] | undefined {
  const readings: [SchoolSystem, Claim[]][] = [
    ["Blackboard", blackboardClaims(paths, files.readText)],
    ["Moodle", paths.flatMap((path) => moodleClaim(path) ?? [])],
    ["Canvas", canvasClaims(paths)],
  ];
  const counts = readings.map(([, claims]) => countTops(claims.map(({ path }) => path)));
  const count = Math.max(...counts);
  const best = readings[counts.indexOf(count)];
  const claimed = new Set(best[1].map(({ path }) => path));
  const others = paths.filter((path) =>
    !claimed.has(path) && (path.includes("/") || files.isProgram(path))
  );
  return count > 0 && count >= countTops(others) ? best : undefined;
}

/** The same files, by their paths inside `folder`. */
function filesInside(folder: string, { isProgram, readText }: DownloadFiles): DownloadFiles {
  return {
    isProgram: (path) => isProgram(folder + path),
    readText: (path) => readText(folder + path),
  };
}

/**
 * The paths inside `folder`, without the hidden files and folders at its top level. A student's
 * name may start with a dot too, so those are kept that have a program or a school's pattern.
 */
function visibleInside(folder: string, paths: readonly string[], files: DownloadFiles): string[] {
  const inner = paths.map((path) => path.slice(folder.length)).filter((path) => path !== "");
  const isHandedIn = (path: string): boolean =>
    [MOODLE, CANVAS, BLACKBOARD].some((pattern) => pattern.test(path)) ||
    !path.endsWith("/") && !TOOL_FOLDER.test(path) && files.isProgram(folder + path);
  const students = new Set(inner.filter((path) => path[0] === "." && isHandedIn(path)).map(topOf));
  return inner.filter((path) => path[0] !== "." || students.has(topOf(path)));
}

/** The folder that contains the whole class, with its `/`, or "" if there is none. */
function wrapperOf(paths: readonly string[], files: DownloadFiles, isZip: boolean): string {
  const wrapper = `${topOf(paths[0] ?? "")}/`;
  if (!paths.every((path) => path.startsWith(wrapper)) || schoolClaims(paths, files)) return "";
  const inner = visibleInside(wrapper, paths, files);
  return isZip || schoolClaims(inner, filesInside(wrapper, files)) ? wrapper : "";
}

/** Sorts the paths of a download's files, and of its empty folders, which end in `/`. */
export function sortDownload(
  all: readonly string[],
  files: DownloadFiles,
  isZip: boolean,
): SortedDownload {
  const kept = visibleInside("", all.filter((path) => !isJunk(path)).sort(), files);
  const wrapper = wrapperOf(kept, files, isZip);
  const [paths, inner] = [visibleInside(wrapper, kept, files), filesInside(wrapper, files)];
  const [system, claims] = schoolClaims(paths, inner) ??
    [undefined, plainClaims(paths, inner.isProgram)];
  const byStudent = Map.groupBy(claims, ({ name, id }) => `${id}/${name}`);
  const submissions = Array.from(byStudent.values(), (own): Submission => {
    const files = own.flatMap(({ path, restored }) =>
      restored && !restored.endsWith("/") ? [{ path: wrapper + path, restored }] : []
    );
    return {
      name: own[0].name.normalize("NFC"),
      id: own[0].id,
      late: own.some(({ late }) => late),
      files: system === "Canvas" ? withoutResubmissionSuffixes(files) : files,
    };
  });
  const claimed = new Set(claims.map(({ path }) => path));
  const strays = new Set(paths.filter((path) => !claimed.has(path)).map(topOf));
  return { system, submissions, strays: [...strays] };
}

/** The name of each student's row. Students who share a name also get their id. */
export function distinctNames(students: readonly Student[]): string[] {
  const keyOf = ({ name }: Student): string => name.toLowerCase();
  const byName = Map.groupBy(students, keyOf);
  return students.map((student) => {
    const { name, id } = student;
    return id && byName.get(keyOf(student))!.length > 1 ? `${name} (${id})` : name;
  });
}
