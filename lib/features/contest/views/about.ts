// Public descriptions of a contest. None names the seed, or a list that contains unseen words.
import type { Rules } from "../../../core/rules.ts";
import type { Terms } from "../../../core/run/terms.ts";
import { counted, printable } from "../../../text/text.ts";
import type { RankBy, Settings } from "../round/settings.ts";
import type { PlayerState } from "../round/standings.ts";

/** A sentence or two each on the game, the score and the ranking. */
export interface ContestAbout {
  game: string;
  score: string;
  ranking: string;
}

/** The display name of each state. */
export const STATE_NAMES: Record<PlayerState, string> = {
  "playing": "playing",
  "judging": "being judged",
  "finished": "finished",
  "unfinished": "no finished run",
  "not-started": "not started",
};

const RANKING_RULES: Record<RankBy, string> = {
  best: "The best finished run counts.",
  last: "The last finished run counts.",
  skill: "The finished run with the best skill counts: its score with the luck taken out.",
};

/** Hides the list's name if the secrets are unseen, since a player could work them out from it. */
export function publicListName({ list, dictionary }: Terms): string {
  return dictionary ? "a secret list" : printable(list.name);
}

function describeGame({ terms, count }: Settings): string {
  const { dictionary, skipDictionary, rules } = terms;
  const sent = skipDictionary
    ? ", without seeing any list"
    : dictionary && `, with a dictionary of ${counted(dictionary.size, "word")} to learn from`;
  return `Hangman for programs: guess ${counted(count, "word")} from ${publicListName(terms)}` +
    `${sent ?? ""}. ${counted(rules.maxMisses, "life", "lives")} a word, ` +
    `${rules.lettersOnly ? "letters only" : "letters or whole words"}.`;
}

function describeScoring({ scoring, maxMisses }: Rules): string {
  switch (scoring) {
    case "points":
      return "1000 × the mean points of a word. A win earns 2 for each distinct letter, " +
        `plus ${maxMisses}, less 1 a guess; a loss, 1 for each letter found.`;
    case "wins":
      return "1000 × the share of words won.";
    case "misses":
      return "−1000 × the mean misses of a word, so nearer to 0 is better.";
  }
}

/** What the game is, what a score is, and which run counts. */
export function describeContest(settings: Settings): ContestAbout {
  const { attempts, ranking, terms } = settings;
  const limit = attempts === null ? "" : `${counted(attempts, "attempt")} each. `;
  return {
    game: describeGame(settings),
    score: describeScoring(terms.rules),
    ranking: limit + RANKING_RULES[ranking],
  };
}
