import { statOf } from "../../platform/files/files.ts";
import { warn } from "../../platform/terminal/terminal.ts";
import type { Plan } from "../../run/run.ts";
import { type Challenge, findMismatch, type Mismatch, type Terms } from "../../run/terms.ts";
import { BUILT_IN_LISTS, identify } from "../../storage/load_word_list.ts";
import { counted, grouped, quote } from "../../text/text.ts";
import { UserError } from "../../text/user_error.ts";
import { type Halves, holdOut } from "../../words/holdout.ts";
import type { WordList } from "../../words/word_list.ts";
import { inGroup } from "../command.ts";
import type { Arguments, Option } from "../options/arguments.ts";
import { rulesOf } from "../options/rule_options.ts";
import type { SavedRun } from "./saved_run.ts";
import { openSecondList, openWordList } from "./word_list.ts";

/** For the commands that can keep the secrets from the solver. */
export const UNSEEN_OPTIONS: readonly Option[] = inGroup("Unseen words", [
  { name: "dictionary", value: "FILE", help: "send this list, and keep WORDS secret" },
  {
    name: "holdout",
    value: "FRACTION",
    help: "keep this share of WORDS secret, and send the rest",
  },
]);

type Lists = Omit<Challenge, "terms"> & Pick<Terms, "list"> & { sent: Terms["dictionary"] };

const FIXES: Record<Mismatch["kind"], string> = {
  list: "Give that list, or record the run again.",
  dictionary: "Give the same --dictionary or --holdout, or record the run again.",
  rules: "Give the same rules, or record the run again.",
  skipDictionary: "Do the same, or record the run again.",
  words: "Record it with the same --count and --seed.",
};

/** The list in two, as `--holdout` and `gallows split` make it. Neither half may be empty. */
export function splitList({ identity, words }: WordList, fraction: number): Halves {
  const halves = holdOut(words, fraction);
  if (halves.secrets.length > 0 && halves.dictionary.length > 0) return halves;
  const [left, fix] = halves.secrets.length === 0
    ? ["secret", "larger"]
    : ["dictionary", "smaller"];
  throw new UserError(
    `--holdout ${fraction} leaves no ${left} of the ${counted(words.length, "word")} in ` +
      `${identity.name}. Use a ${fix} share, or a longer list.`,
  );
}

async function withHoldout(list: WordList, holdout: number): Promise<Lists> {
  const halves = splitList(list, holdout);
  const { name } = list.identity;
  const sent = { ...await identify(name, halves.dictionary), secrets: 0, holdout };
  return { ...halves, list: await identify(name, halves.secrets), sent };
}

function withDictionary({ identity, words }: WordList, dictionary: WordList): Lists {
  const lists = { list: identity, secrets: words, dictionary: dictionary.words };
  if (dictionary.identity.sha256 === identity.sha256) return { ...lists, sent: null };
  const known = new Set(dictionary.words);
  const secrets = words.filter((word) => known.has(word)).length;
  if (secrets > 0) {
    warn(
      `the dictionary ${dictionary.identity.name} holds ${grouped(secrets)} of the ` +
        `${counted(words.length, "secret")}, so ${
          secrets === 1 ? "that is" : "those are"
        } not unseen.`,
    );
  }
  return { ...lists, sent: { ...dictionary.identity, secrets, holdout: null } };
}

/** A record has only its dictionary's name, which finds it if it is here or built in. */
function dictionaryOf({ path, run }: SavedRun): string | undefined {
  const name = run.dictionary?.name;
  if (name === undefined || BUILT_IN_LISTS.includes(name) || statOf(name)?.isFile) return name;
  throw new UserError(
    `${path} was played with the dictionary ${quote(name)}. Give that list with --dictionary.`,
  );
}

async function loadLists(list: WordList, args: Arguments, saved?: SavedRun): Promise<Lists> {
  const implied = args.has("dictionary") || args.has("holdout") ? undefined : saved;
  const holdout = args.fraction("holdout") ?? implied?.run.dictionary?.holdout;
  if (holdout && implied?.run.list.sha256 === list.identity.sha256) {
    throw new UserError(
      `${list.identity.name} is only the held-out part of what ${implied.path} was played on. ` +
        `Give the whole list, ${implied.run.list.name}, or the other part with --dictionary.`,
    );
  }
  if (holdout) return await withHoldout(list, holdout);
  const source = args.text("dictionary") ?? (implied && dictionaryOf(implied));
  return withDictionary(list, source === undefined ? list : await openSecondList(source, args));
}

/**
 * Loads the lists and chooses the rules, once for a command. A `saved` run supplies the terms that
 * the options leave open, and is refused if the result is not what it was played on.
 */
export async function loadChallenge(
  source: string,
  args: Arguments,
  saved?: SavedRun,
): Promise<Challenge> {
  args.exclude("holdout", ["dictionary"], "the words that are not held out are the dictionary");
  args.exclude("dictionary", ["skip-dictionary"], "one sends a list, and the other sends none");
  const rules = rulesOf(args, saved?.run.rules);
  const skipDictionary = args.has("skip-dictionary") || (saved?.run.skipDictionary ?? false);
  const opened = await openWordList(source, args);
  const { list, sent, ...words } = await loadLists(opened, args, saved);
  const terms = { list, dictionary: sent, rules, skipDictionary };
  const challenge = { ...words, terms, misreadHashes: opened.misreadHashes };
  if (saved) checkPlayedOn(challenge, saved);
  return challenge;
}

/** Refuses a saved run that was played on other terms than `wanted`, or other words. */
export function checkComparable({ path, run }: SavedRun, wanted: Terms | Plan): void {
  const mismatch = findMismatch(run, wanted);
  if (!mismatch) return;
  throw new UserError(`${path} was played ${mismatch.reason}. ${FIXES[mismatch.kind]}`);
}

/** Refuses a saved run that was not played on this challenge. */
export function checkPlayedOn({ terms, secrets, misreadHashes }: Challenge, saved: SavedRun): void {
  if (misreadHashes?.includes(saved.run.list.sha256)) {
    throw new UserError(
      `${saved.path} was made by Gallows 1.0, which misread ${terms.list.name}: it played other ` +
        "words than the file means. gallows inspect shows how it is read now. Record the run again.",
    );
  }
  checkComparable(saved, terms);
  const listed = new Set(secrets);
  const stray = saved.run.words.find((word) => !listed.has(word));
  if (stray === undefined) return;
  throw new UserError(
    `${saved.path} has ${quote(stray)}, which ${terms.list.name} does not. Record the run again.`,
  );
}
