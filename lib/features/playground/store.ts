// The words that the playground practises on.
import type { Challenge, Terms } from "../../core/run/terms.ts";
import { drawWords } from "../../core/word_list.ts";
import { identify } from "../../lists/store.ts";
import { normalise } from "../../text/casing.ts";
import { builtInTopics } from "../game/store.ts";

/** The share of a contest's dictionary that stands in for its unseen secrets. */
const HELD_BACK = 0.1;

/**
 * Splits a dictionary into practice secrets and the rest. It draws them at random, because the
 * dictionary may be what `--holdout` left, and the same split again would select no words.
 */
async function holdBack(
  words: readonly string[],
  { rules, skipDictionary }: Terms,
): Promise<Challenge> {
  const secrets = drawWords([...new Set(words)], Math.ceil(HELD_BACK * new Set(words).size), 1n);
  const held = new Set(secrets);
  const rest = words.filter((word) => !held.has(word));
  if (rest.length === 0) return playAll("practice", words, { rules, skipDictionary });
  const sent = { ...await identify("practice", rest), secrets: 0, holdout: null };
  const terms = {
    list: await identify("practice", secrets),
    dictionary: sent,
    rules,
    skipDictionary,
  };
  return { terms, secrets, dictionary: rest };
}

async function playAll(
  name: string,
  words: readonly string[],
  { rules, skipDictionary }: Pick<Terms, "rules" | "skipDictionary">,
): Promise<Challenge> {
  const terms = { list: await identify(name, words), dictionary: null, rules, skipDictionary };
  return { terms, secrets: words, dictionary: words };
}

/**
 * A challenge like the contest's, built only from the words that its players are sent. If they are
 * sent none, it uses the game's English topics.
 */
export function practiceChallenge(
  { terms, dictionary }: Omit<Challenge, "secrets">,
): Promise<Challenge> {
  if (terms.skipDictionary) {
    const words = builtInTopics("en").entries.map(({ text }) => normalise(text));
    return playAll("practice", words.filter((word) => /^\p{L}+$/u.test(word)), terms);
  }
  const hasSecrets = !terms.dictionary || terms.dictionary.secrets === terms.list.size;
  return hasSecrets ? playAll("practice", dictionary, terms) : holdBack(dictionary, terms);
}
