/** Checks the spelling of `wordlists/topics/` with the dictionaries of the list build. */
import { lookUpFinnish, readDictionary, spellFinnish } from "./dictionaries.ts";
import { runScript } from "./run_tool.ts";
import { readTopics, type TopicEntry, wordsIn } from "./topics.ts";

/** Makes the set of right spellings, which need only cover the words given. */
type Speller = (words: string[]) => Promise<Set<string>>;

const SPELLERS = new Map<string, Speller>([
  ["en", () => readDictionary("american-english", "wamerican")],
  ["de", () => readDictionary("ngerman", "wngerman")],
  ["fi", spellFinnish],
]);

/** Base forms that Voikko reads as inflected: four plurals by nature, and a form of "kannel". */
const OTHER_BASE_FORMS = ["aivot", "kasvot", "revontulet", "sakset", "kantele"];

/** A capitalised word may be known in lower case: wngerman has "spiegel", and so no "Spiegel". */
async function findMisspelt(entries: TopicEntry[], speller: Speller): Promise<string[]> {
  const words = [...new Set(entries.flatMap((entry) => Object.values(entry).flatMap(wordsIn)))];
  const right = await speller(words);
  return words.filter((word) => !right.has(word) && !right.has(word.toLowerCase()))
    .map((word) => `"${word}" is not in the dictionary`);
}

/** Of the three dictionaries, only the Finnish one knows base forms. */
async function findInflected(entries: TopicEntry[]): Promise<string[]> {
  const words = entries.map(({ word }) => word).filter((word) => !OTHER_BASE_FORMS.includes(word));
  const bases = await lookUpFinnish(words);
  return words.filter((word) => !bases.get(word)?.includes(word))
    .map((word) => `"${word}" is not a base form`);
}

await runScript(async () => {
  let passed = true;
  for (const [code, speller] of SPELLERS) {
    const entries = await readTopics(code);
    const problems = await findMisspelt(entries, speller);
    if (code === "fi") problems.push(...await findInflected(entries));
    if (problems.length > 0) passed = false;
    for (const line of [...problems, `${entries.length} entries checked`]) {
      console.log(`wordlists/topics/${code}.tsv: ${line}`);
    }
  }
  return passed;
});
