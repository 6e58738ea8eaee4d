/**
 * Builds the lists from their sources in memory, and compares them with those in `wordlists/`.
 * It writes nothing, because saved runs and seeds rely on the lists never changing.
 */
import { type Lexicon, lookUpEnglish, lookUpFinnish, lookUpGerman } from "./dictionaries.ts";
import { fetchPackage, type ReadWords } from "./npm_package.ts";
import { BuildError, runScript } from "./run_tool.ts";
import { makeScreen } from "./screen.ts";

const LIST_SIZE = 10_000;
const OFFENSIVE_WORDS_PACKAGE = "naughty-words@1.2.0";

interface Language {
  code: string;
  frequencyPackage: string;
  shape: RegExp;
  lookUp(words: string[], readWords: ReadWords): Promise<Lexicon>;
}

const LANGUAGES: Language[] = [
  {
    code: "fi",
    frequencyPackage: "@zxcvbn-ts/language-fi@3.0.2",
    shape: /^[a-zåäö]{3,}$/,
    lookUp: lookUpFinnish,
  },
  {
    code: "de",
    frequencyPackage: "@zxcvbn-ts/language-de@4.1.1",
    shape: /^[a-zäöüß]{3,}$/,
    lookUp: async (words, readWords) => lookUpGerman(words, await readWords("src/firstnames.json")),
  },
  {
    code: "en",
    frequencyPackage: "@zxcvbn-ts/language-en@4.1.1",
    shape: /^[a-z]{3,}$/,
    lookUp: lookUpEnglish,
  },
];

/** A word without a vowel is an abbreviation or a noise, whatever the dictionary says. */
const VOWEL = /[aeiouyåäöü]/;

async function buildList(
  { code, frequencyPackage, shape, lookUp }: Language,
  offensive: string[],
  scratch: string,
): Promise<string[]> {
  const readWords = await fetchPackage(frequencyPackage, scratch);
  const candidates = [...new Set(await readWords("src/commonWords.json"))]
    .filter((word) => shape.test(word) && VOWEL.test(word));
  const lexicon = await lookUp(candidates, readWords);
  const exclusions = await Deno.readTextFile(new URL(`exclusions/${code}.txt`, import.meta.url));
  const screen = makeScreen(offensive, exclusions);
  const words = candidates.filter((word) => {
    const bases = lexicon.get(word);
    return bases !== undefined && screen(word, bases);
  });
  if (words.length < LIST_SIZE) {
    throw new BuildError(
      `Only ${words.length} of ${LIST_SIZE} words are left for ${code}. ` +
        `Look for a pattern that is too wide in exclusions/${code}.txt.`,
    );
  }
  return words.slice(0, LIST_SIZE);
}

await runScript(async () => {
  const scratch = await Deno.makeTempDir({ prefix: "gallows-wordlists-" });
  try {
    const readOffensive = await fetchPackage(OFFENSIVE_WORDS_PACKAGE, scratch);
    let passed = true;
    for (const language of LANGUAGES) {
      const offensive = await readOffensive(`${language.code}.json`);
      const built = await buildList(language, offensive, scratch);
      const path = `wordlists/${language.code}.txt`;
      const kept = (await Deno.readTextFile(new URL(`../../${path}`, import.meta.url))).split("\n");
      const at = built.findIndex((word, line) => word !== kept[line]);
      if (at < 0) console.log(`${path}: reproduced`);
      else {
        console.log(
          `${path}, line ${at + 1}: has "${kept[at]}", but the build gave "${built[at]}"`,
        );
        passed = false;
      }
    }
    return passed;
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
});
