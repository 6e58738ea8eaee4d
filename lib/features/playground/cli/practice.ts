// Builds the playground's practice settings, for a standalone playground or a contest.
import { listFilesOf } from "../../../cli/options.ts";
import { HIRSIPUUTIN_RULES } from "../../../core/rules.ts";
import type { Challenge, Terms, Timeouts } from "../../../core/run/terms.ts";
import { makeWordFile } from "../../../lists/solver_words.ts";
import { BUILT_IN_LISTS } from "../../../lists/store.ts";
import { statOf } from "../../../platform/files.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import { commandLine } from "../../../text/shell.ts";
import { MAX_PRACTICE_WORDS, type Practice } from "../setup.ts";
import { practiceChallenge } from "../store.ts";

/** Enough for a score to mean something, and quick on a slow computer. */
export const PRACTICE_WORDS = 200;
/** The names under which a teacher's own words are downloaded. */
const [LIST_FILE, SECRETS_FILE] = ["words.txt", "hidden.txt"];

/** The initial number of words and seed, and the time limits. */
export interface PracticeOptions {
  /** 0 is the whole list. */
  count?: number;
  seed: bigint;
  timeouts: Timeouts;
  /** The list and options on the command line, if they give the practice words. */
  request?: ChallengeRequest;
}

/** How a command names a challenge's words. */
interface ListArguments {
  source: string;
  dictionary?: string;
  holdout?: number;
  /** The files that a student must download for it. */
  files: Practice["listFiles"];
}

/** Names built-in lists as the request does. Any other words are offered as files. */
function listArgumentsFor(challenge: Challenge, request?: ChallengeRequest): ListArguments {
  const isBuiltIn = (name: string): boolean =>
    BUILT_IN_LISTS.includes(name) && !statOf(name)?.isFile;
  if (request && listFilesOf(request).every(isBuiltIn)) return { ...request, files: {} };
  const files = { [LIST_FILE]: makeWordFile(challenge.dictionary, LIST_FILE) };
  if (!challenge.terms.dictionary) return { source: LIST_FILE, files };
  return {
    source: SECRETS_FILE,
    dictionary: LIST_FILE,
    files: { ...files, [SECRETS_FILE]: makeWordFile(challenge.secrets, SECRETS_FILE) },
  };
}

/** The `gallows` command for these terms. */
function commandFor({ source, dictionary, holdout }: ListArguments, terms: Terms): string {
  const [{ rules }, usual] = [terms, HIRSIPUUTIN_RULES];
  const options = {
    dictionary: !terms.skipDictionary && dictionary,
    holdout,
    lives: rules.maxMisses !== usual.maxMisses && rules.maxMisses,
    scoring: rules.scoring !== usual.scoring && rules.scoring,
  };
  return commandLine([
    ...["gallows", source],
    ...Object.entries(options).flatMap(([name, value]) => value ? [`--${name}`, `${value}`] : []),
    ...rules.lettersOnly ? ["--letters-only"] : [],
    ...terms.skipDictionary ? ["--skip-dictionary"] : [],
  ], "any");
}

/** All that the page needs to know of a challenge. */
export function makePractice(challenge: Challenge, options: PracticeOptions): Practice {
  const { terms, secrets, dictionary } = challenge;
  const { count = Math.min(PRACTICE_WORDS, secrets.length), seed, timeouts, request } = options;
  const lists = listArgumentsFor(challenge, request);
  return {
    terms,
    dictionary,
    unseen: terms.dictionary && secrets,
    count: Math.min(count || secrets.length, MAX_PRACTICE_WORDS),
    seed: seed.toString(),
    timeouts,
    command: commandFor(lists, terms),
    listFiles: lists.files,
  };
}

/** The practice for a contest. Nothing in it depends on the secrets, or on the contest's seed. */
export async function makeContestPractice(
  { terms, dictionary, timeouts }: Omit<Challenge, "secrets"> & { timeouts: Timeouts },
  request: ChallengeRequest,
): Promise<Practice> {
  const challenge = await practiceChallenge({ terms, dictionary });
  // Avoid seeds that an organiser might also choose, such as 1, which could draw the contest's
  // words.
  const seed = BigInt(`0x${challenge.terms.list.sha256.slice(0, 8)}`) % 900_000n + 100_000n;
  const isPublic = !terms.dictionary && !terms.skipDictionary;
  return makePractice(challenge, { seed, timeouts, request: isPublic ? request : undefined });
}
