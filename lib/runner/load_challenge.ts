// Loads the lists that a solver is to play on, and decides the run's terms.
import { basename, dirname, join } from "@std/path";
import { HIRSIPUUTIN_RULES, type Rules } from "../core/rules.ts";
import { checkPlayedOn, type SavedRun } from "../core/run/planning.ts";
import type { Challenge, Terms } from "../core/run/terms.ts";
import { splitList, type WordList } from "../core/word_list.ts";
import { ListError } from "../lists/notices.ts";
import {
  BUILT_IN_LISTS,
  identify,
  loadWordList,
  readListText,
  wordListOf,
} from "../lists/store.ts";
import { statOf } from "../platform/files.ts";
import { counted, grouped, quote } from "../text/text.ts";
import { UserError, type Warn } from "../text/user_error.ts";
import { splitReference } from "./records.ts";

/** The lists and the rules, as the user named them. */
export interface ChallengeRequest {
  /** A file, or a built-in list. */
  source: string;
  column?: string;
  /** Kept only so that a suggested command can repeat it. */
  encoding?: string;
  /** What the solver is sent in place of that list. */
  dictionary?: string;
  /** The share of the list to keep from the solver. */
  holdout?: number;
  /** Only the rules that the user set. */
  rules: Partial<Rules>;
  skipDictionary: boolean;
}

type Lists = Omit<Challenge, "terms"> & Pick<Terms, "list"> & { sent: Terms["dictionary"] };

async function withHoldout(list: WordList, holdout: number): Promise<Lists> {
  const halves = splitList(list, holdout);
  const { name } = list.identity;
  const sent = { ...await identify(name, halves.dictionary), secrets: 0, holdout };
  return { ...halves, list: await identify(name, halves.secrets), sent };
}

function withDictionary({ identity, words }: WordList, dictionary: WordList, warn: Warn): Lists {
  const lists = { list: identity, secrets: words, dictionary: dictionary.words };
  if (dictionary.identity.sha256 === identity.sha256) return { ...lists, sent: null };
  const known = new Set(dictionary.words);
  const secrets = words.filter((word) => known.has(word)).length;
  if (secrets > 0) {
    warn(
      `the dictionary ${dictionary.identity.name} holds ${grouped(secrets)} of the ` +
        `${counted(words.length, "secret")}, ` +
        `so ${secrets === 1 ? "that is" : "those are"} not unseen.`,
    );
  }
  return { ...lists, sent: { ...dictionary.identity, secrets, holdout: null } };
}

/**
 * Finds a list from its name, which is all that a record has. It may be built in, in the working
 * directory, beside the record, or in exactly one subfolder of the working directory.
 */
function findNamedList(name: string, { path }: SavedRun): string | undefined {
  if (BUILT_IN_LISTS.includes(name)) return name;
  const file = basename(name);
  const isFile = (path: string): boolean => !!statOf(path)?.isFile;
  const near = [file, join(dirname(splitReference(path)[0]), file)].find(isFile);
  if (near) return near;
  const below = Array.from(Deno.readDirSync("."), ({ name }) => join(name, file)).filter(isFile);
  return below.length === 1 ? below[0] : undefined;
}

/** The path or built-in name of the list that a saved run was played on. */
export function listSourceOf(saved: SavedRun): string {
  const { name } = saved.run.list;
  const source = findNamedList(name, saved);
  if (source) return source;
  throw new UserError(
    `${saved.path} was played on ${quote(name)}, which is neither in this folder nor beside ` +
      "the record. Give that list before the record.",
  );
}

/** The path or built-in name of a saved run's dictionary, if it had one. */
function dictionaryOf(saved: SavedRun): string | undefined {
  const name = saved.run.dictionary?.name;
  const source = name && findNamedList(name, saved);
  if (name === undefined || source) return source;
  throw new UserError(
    `${saved.path} was played with the dictionary ${quote(name)}. ` +
      "Give that list with --dictionary.",
  );
}

/** A column that was chosen applies to the dictionary only if that has such a column. */
async function loadDictionary(
  source: string,
  column: string | undefined,
  warn: Warn,
): Promise<WordList> {
  const file = await readListText(source);
  try {
    return await wordListOf(file, source, column, warn);
  } catch (error) {
    if (!(error instanceof ListError && error.problem.kind === "noSuchColumn")) throw error;
    return await wordListOf(file, source, undefined, warn);
  }
}

async function loadLists(
  list: WordList,
  request: ChallengeRequest,
  warn: Warn,
  saved?: SavedRun,
): Promise<Lists> {
  const implied = request.dictionary || request.holdout ? undefined : saved;
  const holdout = request.holdout ?? implied?.run.dictionary?.holdout;
  if (holdout && implied?.run.list.sha256 === list.identity.sha256) {
    throw new UserError(
      `${list.identity.name} is only the held-out part of what ${implied.path} was played on. ` +
        `Give the whole list, ${implied.run.list.name}, or the other part with --dictionary.`,
    );
  }
  if (holdout) return await withHoldout(list, holdout);
  const source = request.dictionary ?? (implied && dictionaryOf(implied));
  const sent = source === undefined ? list : await loadDictionary(source, request.column, warn);
  return withDictionary(list, sent, warn);
}

/**
 * Loads the lists and chooses the rules, once per command. A `saved` run supplies the terms that
 * the request leaves open. It is refused if the resulting terms differ from its own.
 */
export async function loadChallenge(
  request: ChallengeRequest,
  warn: Warn,
  saved?: SavedRun,
): Promise<Challenge> {
  const rules: Rules = {
    ...saved?.run.rules ?? HIRSIPUUTIN_RULES,
    ...request.rules,
    wrongWord: "miss",
  };
  const skipDictionary = request.skipDictionary || (saved?.run.skipDictionary ?? false);
  const opened = await loadWordList(request.source, request.column, warn);
  const { list, sent, ...words } = await loadLists(opened, request, warn, saved);
  const terms = { list, dictionary: sent, rules, skipDictionary };
  const challenge = { ...words, terms };
  if (saved) checkPlayedOn(challenge, saved);
  return challenge;
}
