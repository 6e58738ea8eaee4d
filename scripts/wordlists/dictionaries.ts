import { BuildError, runTool } from "./run_tool.ts";

/** The words that a dictionary accepts, each with the base forms that it may be built from. */
export type Lexicon = Map<string, string[]>;

/** Voikko's word classes for names, abbreviations, interjections and bare prefixes. */
const UNWANTED_CLASSES = new Set([
  "etunimi",
  "sukunimi",
  "paikannimi",
  "nimi",
  "lyhenne",
  "huudahdussana",
  "etuliite",
]);

function runVoikko(flags: string[], words: string[]): Promise<string> {
  return runTool("voikkospell", [...flags, "-d", "fi"], {
    provider: "the Debian packages libvoikko-dev and voikko-fi",
    input: words.join("\n") + "\n",
  });
}

/** The words that Voikko finds rightly spelt, names included. */
export async function spellFinnish(words: string[]): Promise<Set<string>> {
  const output = await runVoikko([], words);
  return new Set(Array.from(output.matchAll(/^C: (.+)$/gm), ([, word]) => word));
}

/** Accepts the words that Voikko can read as ordinary Finnish. */
export async function lookUpFinnish(words: string[]): Promise<Lexicon> {
  const output = await runVoikko(["-m"], words);
  const lexicon: Lexicon = new Map();
  // The attributes of one reading come in alphabetical order, so these two are adjacent.
  const readings = output.matchAll(/^A\((.+)\):\d+:BASEFORM=(.+)\n.+:CLASS=(.+)$/gm);
  for (const [, word, base, wordClass] of readings) {
    if (UNWANTED_CLASSES.has(wordClass)) continue;
    lexicon.set(word, [...lexicon.get(word) ?? [], base.toLowerCase()]);
  }
  return lexicon;
}

/**
 * Accepts the words that wngerman has in lower case or capitalised. It capitalises nouns and names
 * alike, so a word that exists only capitalised is refused when it is a first name or its genitive.
 */
export async function lookUpGerman(words: string[], firstNames: string[]): Promise<Lexicon> {
  const entries = await readDictionary("ngerman", "wngerman");
  const names = new Set(firstNames.flatMap((name) => [name, `${name}s`]));
  const isNoun = (word: string): boolean =>
    entries.has(word[0].toUpperCase() + word.slice(1)) && !names.has(word);
  const known = words.filter((word) => entries.has(word) || isNoun(word));
  return new Map(known.map((word) => [word, stripEndings(word, ["e", "en", "n", "s", "es"])]));
}

/** Accepts the words that wamerican has in lower case, which leaves out most names. */
export async function lookUpEnglish(words: string[]): Promise<Lexicon> {
  const entries = await readDictionary("american-english", "wamerican");
  const known = words.filter((word) => entries.has(word));
  return new Map(known.map((word) => [word, stripEndings(word, ["s", "es", "d", "ed", "ing"])]));
}

/** Guesses at base forms, for dictionaries that have no morphology. */
function stripEndings(word: string, endings: string[]): string[] {
  return endings
    .filter((ending) => word.endsWith(ending))
    .map((ending) => word.slice(0, -ending.length));
}

/** The words of a file in /usr/share/dict. */
export async function readDictionary(name: string, debianPackage: string): Promise<Set<string>> {
  const path = `/usr/share/dict/${name}`;
  try {
    return new Set((await Deno.readTextFile(path)).normalize("NFC").split("\n"));
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new BuildError(`Cannot find ${path}. Install the Debian package ${debianPackage}.`);
  }
}
