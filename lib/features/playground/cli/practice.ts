// Builds the playground's practice settings, for a standalone playground or a contest.
import { basename } from "@std/path";
import { HIRSIPUUTIN_RULES, type Rules } from "../../../core/rules.ts";
import type { Challenge, Timeouts } from "../../../core/run/terms.ts";
import type { ChallengeRequest } from "../../../runner/load_challenge.ts";
import { commandLine } from "../../../text/shell.ts";
import { MAX_PRACTICE_WORDS, type Practice } from "../setup.ts";
import { practiceChallenge } from "../store.ts";

/** Enough for a score to mean something, and quick on a slow computer. */
export const PRACTICE_WORDS = 200;

/** The initial number of words and seed, and the time limits. */
export interface PracticeOptions {
  /** 0 is the whole list. */
  count?: number;
  seed: bigint;
  timeouts: Timeouts;
  /** The list and options on the command line, if a student could use the same ones. */
  request?: ChallengeRequest;
}

/**
 * The `gallows` command for these terms. Paths are cut to file names, since folders will differ.
 */
function commandFor(request: ChallengeRequest, rules: Rules): string {
  const { source, column, encoding, dictionary, holdout } = request;
  const usual = HIRSIPUUTIN_RULES;
  const options = {
    column,
    encoding,
    dictionary: dictionary && basename(dictionary),
    holdout,
    lives: rules.maxMisses !== usual.maxMisses && rules.maxMisses,
    scoring: rules.scoring !== usual.scoring && rules.scoring,
  };
  return commandLine([
    ...["gallows", basename(source)],
    ...Object.entries(options).flatMap(([name, value]) => value ? [`--${name}`, `${value}`] : []),
    ...rules.lettersOnly ? ["--letters-only"] : [],
  ], "any");
}

/** All that the page needs to know of a challenge. */
export function makePractice(challenge: Challenge, options: PracticeOptions): Practice {
  const { terms, secrets, dictionary } = challenge;
  const { count = Math.min(PRACTICE_WORDS, secrets.length), seed, timeouts, request } = options;
  return {
    terms,
    dictionary,
    unseen: terms.dictionary && secrets,
    count: Math.min(count || secrets.length, MAX_PRACTICE_WORDS),
    seed: seed.toString(),
    timeouts,
    command: request ? commandFor(request, terms.rules) : null,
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
