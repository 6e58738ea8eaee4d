import { describePlan } from "../../../core/run/planning.ts";
import { stderr, warn } from "../../../platform/terminal/terminal.ts";
import { counted, quote } from "../../../text/text.ts";
import { UserError } from "../../../text/user_error.ts";
import { roundKey } from "../store/round_folder.ts";
import { findContests, latestContest, type StoredContest } from "../store/stored_contests.ts";

function listContests(contests: readonly StoredContest[], shown?: StoredContest): string {
  return contests.map((contest, at) => {
    const { folder: { name }, setup: { terms, seed, count }, attempts } = contest;
    const plan = describePlan({ ...terms, seed, words: [], unrevealed: count });
    const round = name === null ? "" : `round ${name}: `;
    const remark = counted(attempts.length, "attempt") + (contest === shown ? ", shown" : "");
    return `  --contest ${at + 1}  ${round}${plan} (${remark})`;
  }).join("\n");
}

/** The contest with that `number` in the list, or of that `round`, or else the one that was played last. */
export function chooseContest(
  results: string,
  round: string | null,
  number?: number,
): StoredContest {
  const contests = findContests(results, warn);
  if (contests.length === 0) {
    throw new UserError(
      `${quote(results, 200)} contains no results. Name the server's --results folder.`,
    );
  }
  if (number !== undefined) {
    if (number <= contests.length) return contests[number - 1];
    throw new UserError(
      `--contest needs a whole number from 1 to ${contests.length}, not "${number}".`,
    );
  }

  const matching = contests.filter(({ folder }) => !round || folder.name === roundKey(round));
  const chosen = latestContest(matching);
  if (!chosen) {
    throw new UserError(
      `${quote(results, 200)} has no round ${quote(round!)}. It contains:\n${
        listContests(contests)
      }`,
    );
  }
  if (matching.length > 1) {
    const count = counted(contests.length, "contest");
    stderr.print(`${results} contains ${count}. Choose with --round NAME, or:`);
    stderr.print(listContests(contests, chosen));
  }
  return chosen;
}
