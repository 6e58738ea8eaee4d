// The kinds of file that Gallows writes, and how it recognises each one again: by a marker that the
// writer puts in it, or by its fixed header. No other file is recognised.
import { canonicalPath, headOf } from "../platform/files.ts";

/** Enough for the header of a gradebook with many columns. */
const HEAD_BYTES = 4096;

/** A JSON object whose first fields have these names. Their values must be flat. */
function jsonStartingWith(...fields: string[]): RegExp {
  const value = String.raw`(?:"(?:[^"\\]|\\.)*"|[^,{[]+|\{[^{}]*\})`;
  return new RegExp(`^\\s*\\{\\s*"${fields.join(`":\\s*${value},\\s*"`)}":`);
}

/** A CSV header that starts so, with any of our separators in place of the commas. */
function csvStartingWith(header: string): RegExp {
  return new RegExp(`^${header.replaceAll(",", "[,;\\t]")}`);
}

/** A page with our `generator` tag. */
function pageOf(generator: string): RegExp {
  return new RegExp(`^<!DOCTYPE[^]*?<meta name="generator" content="Gallows ${generator}"`, "i");
}

/** A zip whose first entry has our label. */
function zipOf(label: string): RegExp {
  return new RegExp(`^PK[^]{0,500}Gallows ${label}`);
}

/** How each kind of file starts. */
const STARTS = {
  "run record": jsonStartingWith("format", "player"),
  "CSV of games": csvStartingWith("player,word,won,hits,misses,points,guesses"),
  "JUnit report": /^<\?xml[^>]*>\s*<testsuites name="gallows"/,
  "Markdown summary": /^\s*### Gallows/,
  "Gradescope result": /^\{\s*"score": [^,]+,\s*"extra_data": \{\s*"generator": "Gallows"/,
  "JSON review": jsonStartingWith("player", "list", "dictionary", "seed", "rules"),
  "review page": pageOf("review"),
  "JSON par report": jsonStartingWith("score", "points", "proven", "words", "list"),
  "JSON ranking": /^\{\s*"entries": \[\s*(?:\{\s*"rank": ?\w+,\s*"entry":|\], "rankedBy":)/,
  "CSV ranking": csvStartingWith("rank,(?:name,)?entry,player,"),
  "table of marks": csvStartingWith("name,id,mark,score,score_low,"),
  // A filled-in gradebook has all headings but the first in quotation marks, needed or not.
  "filled-in gradebook":
    /^(?:Student|LastName[,;]"FirstName")[,;]"ID"[,;]"|^(?=.*,"[^\s",\\]+",)[^",\n]+(?:,"[^"]*"){4,}\r?\n"?[^\d",\n]+\d+"?,/,
  "zip of feedback": zipOf("feedback"),
  "CSV of standings": csvStartingWith("name,(?:.*,)?state,rank,score,skill,"),
  "standings page": pageOf("standings"),
  "page of slips": pageOf("slips"),
  "roster": /^(?:#.*\s+)*(?:.*[,;\t])?"?token"?(?:[,;\t\r\n]|$)/i,
  "game page": pageOf("game"),
  "SCORM package": zipOf("SCORM"),
  "CSV of lesson results": csvStartingWith("pupil,word,result,try,misses,"),
} satisfies Record<string, RegExp>;

/** The name of a kind, as messages show it. */
export type FileKind = keyof typeof STARTS;

/** The kind of the file at `path`, if it is one of ours. */
export function fileKindOf(path: string): FileKind | undefined {
  const head = headOf(path, HEAD_BYTES);
  return (Object.keys(STARTS) as FileKind[]).find((kind) => STARTS[kind].test(head));
}

/** Whether nothing would be lost if `path` were replaced: it is missing, blank or a device. */
export function isEmptyFile(path: string): boolean {
  const head = headOf(path, HEAD_BYTES);
  return head.trim() === "" && head.length < HEAD_BYTES;
}

/** The names that a results folder gives to attempts, to lessons, and to a contest's or a class's files. */
const STORED_RESULT =
  /\/(?:\d{8}T\d{9}Z-[^/]*\.json|(?:contest|marking)-[\da-f]{12}\/[^/]+|lessons\/(?:[\d-]+\.jsonl|teacher\.key))$/;

/** Whether `path` is one of the files that Gallows keeps in a results folder. */
export function isStoredResult(path: string): boolean {
  return STORED_RESULT.test(canonicalPath(path).replaceAll("\\", "/"));
}
