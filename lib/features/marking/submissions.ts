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
}

/** All that one student handed in. Text typed into the school's system is not among the files. */
export interface Submission extends Student {
  files: SubmittedFile[];
}

/** The systems whose downloads and gradebooks are known. */
export type SchoolSystem = "Moodle" | "Canvas";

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
  /(?:^|\/)(?:__MACOSX|Thumbs\.db|desktop\.ini|\.DS_Store|\._[^/]*|\.git|__pycache__|\.?venv)(?:\/|$)/i;

/** Moodle's name for a folder, or its prefix for a file. An unnamed group has no number either. */
const MOODLE = /^([^/]*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_\/?|\/|$)(.*)$/s;

const CANVAS =
  /^(?:(?:LATE_)?anon_([a-z\d]+)|([^/\s]*?)_(?:LATE_)?(\d+))_(?:\d+_(.+)|(?:text|link)\.html)$/isu;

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

/**
 * The claims, if the names follow Moodle's or Canvas's pattern. Any file could match Canvas's by
 * chance, so at least half must.
 */
function schoolClaims(paths: readonly string[]): [SchoolSystem, Claim[]] | undefined {
  const moodle = paths.flatMap((path) => moodleClaim(path) ?? []);
  if (moodle.length > 0) return ["Moodle", moodle];
  const canvas = paths.flatMap((path) => canvasClaim(path) ?? []);
  const countOf = (paths: readonly string[]): number => new Set(paths.map(topOf)).size;
  const isMost = 2 * countOf(canvas.map(({ path }) => path)) >= countOf(paths);
  // `hw_3_1001_ann.py` and `hw_3_1002_bo.py` are two students' third homework.
  const isOneTask = countOf(paths) > 1 &&
    canvas.every(({ name, id }) =>
      /^\d\d?$/.test(id) && name + id === canvas[0].name + canvas[0].id
    );
  return isMost && !isOneTask && canvas.length > 0 ? ["Canvas", canvas] : undefined;
}

/** The folder that contains the whole class, with its `/`, or "" if there is none. */
function wrapperOf(paths: readonly string[], isZip: boolean): string {
  const wrapper = `${topOf(paths[0] ?? "")}/`;
  if (schoolClaims(paths) || !paths.every((path) => path.startsWith(wrapper))) return "";
  const inner = paths.map((path) => path.slice(wrapper.length));
  return isZip || schoolClaims(inner) ? wrapper : "";
}

/**
 * Sorts the paths of a download's files, and of its empty folders, which end in `/`. `isProgram`
 * says whether a file could be a hand-in by itself.
 */
export function sortDownload(
  all: readonly string[],
  isProgram: (path: string) => boolean,
  isZip: boolean,
): SortedDownload {
  const kept = all.filter((path) => !isJunk(path) && !path.startsWith(".")).sort();
  const wrapper = wrapperOf(kept, isZip);
  const paths = kept.map((path) => path.slice(wrapper.length))
    .filter((path) => /^[^.]/.test(path));
  const [system, claims] = schoolClaims(paths) ??
    [undefined, plainClaims(paths, (path) => isProgram(wrapper + path))];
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

/** What people add to a file's name to keep an earlier one: `solver_v2.py`, `solver (1).py`. */
const VERSION = /[-_ (]{0,3}(?:v?\d{1,3}|new|old|final|fixed|copy)\)?(?=\.[^./]+$)/i;

/** Those of `paths` whose names differ from `path` only by a version. */
export function otherVersions(path: string, paths: readonly string[]): string[] {
  const plain = (path: string): string => path.replace(RESUBMITTED, "").replace(VERSION, "");
  return paths.filter((other) => other !== path && plain(other) === plain(path));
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
